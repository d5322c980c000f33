package message

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"unicode"
)

var spanish, _ = Find("es")

func check(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPluralsFollowTheNumber(t *testing.T) {
	check(t, English.Text("game.seconds", "n", 1), "1 second")
	check(t, English.Text("game.seconds", "n", 0), "0 seconds")
	check(t, spanish.Text("game.seconds", "n", 1), "1 segundo")
	check(t, spanish.Text("game.seconds", "n", 2), "2 segundos")
	check(t, spanish.Text("game.seconds", "n", 1_000_000), "1.000.000 de segundos")
}

func TestNumbersSentencesAndDirectionFollowTheLanguage(t *testing.T) {
	in := func(tag string) *Locale { l, _ := Find(tag); return l }
	check(t, English.Text("game.seconds", "n", 63072), "63072 seconds")
	check(t, English.Decimal(1234.56, 1), "1234.6")
	check(t, in("de").Decimal(96, 1), "96,0")
	check(t, in("ar").Decimal(96, 1), "96.0")
	check(t, strings.TrimLeftFunc(in("de").Text("sheet.seed", "seed", 123456), unicode.IsLetter), " 123456")
	check(t, in("ja").Sentence(errors.New("だめ")), "だめ。")
	check(t, in("tr").Sentence(errors.New("ipucu yok")), "İpucu yok.")
	check(t, in("ar").Direction()+in("ja").Direction(), "rtlltr")
	pair := []string{"A", "B"}
	check(t, in("es").List(pair)+in("ja").List(pair)+in("ar").List(pair), "A, BA、BA، B")
}

func TestAnErrorStringIsTheSameForEveryNumber(t *testing.T) {
	check(t, Error("game.seconds", "n", 1).Error(), "1 seconds")
}

func localeOf(tag, file string) *Locale {
	return newLocale(tag, func() []byte { return []byte(file) }, nil)
}

func TestMissingAndBrokenTextsFallBack(t *testing.T) {
	partial := localeOf("pl", `{
		"action.hint": "Podpowiedź", "action.start": "{{.unknown}}", "action.next": "{{", "action.skip": "",
		"action.end": 7, "game.seconds": {"few": "", "other": "{{.n}} s"}
	}`)
	check(t, partial.Text("action.end"), "End the match")
	check(t, partial.Text("action.hint"), "Podpowiedź")
	check(t, partial.Text("action.resign"), "Give up")
	check(t, partial.Text("action.start"), "Start")
	check(t, partial.Text("action.next"), "Next word")
	check(t, partial.Text("action.skip"), "Skip this word")
	check(t, partial.Text("game.seconds", "n", 3), "3 s")
	check(t, partial.Texts()["action.skip"]["other"], "Skip this word")

	damaged := localeOf("fr", `{"action.hint": `)
	check(t, damaged.Text("action.hint"), "Hint")
}

func TestACallersMistakeNeverPanics(t *testing.T) {
	var none *Locale
	check(t, none.Text("action.hint"), "Hint")
	check(t, spanish.Text("no.such.text"), "no.such.text")
	check(t, spanish.Text("game.word"), "game.word")
	check(t, spanish.Text("game.word", "number"), "game.word")
	check(t, spanish.Text("game.seconds", "n", "many"), "game.seconds")
	check(t, spanish.Named("theme", "tiger"), "tiger")
}

func TestUsersTextIsNoTemplate(t *testing.T) {
	check(t, spanish.Text("status.winner", "name", "{{.name}} <b> 100%s"), "¡{{.name}} <b> 100%s gana la partida!")
}

type marked struct{ error }

func (m marked) Unwrap() error { return m.error }

func TestErrorsAreRenderedThroughTheirLayers(t *testing.T) {
	empty := Error("read.empty")
	const inSpanish = "la lista está vacía; escribe una palabra por línea"
	missing := &fs.PathError{Op: "open", Path: "a.txt", Err: errors.New("permission denied")}
	for _, c := range []struct {
		err  error
		want string
	}{
		{marked{empty}, inSpanish},
		{At("a.txt", marked{empty}), "a.txt: " + inSpanish},
		{Then(empty, New("advice.use_size", "size", 9)), inSpanish + "; usa --size 9 o mayor"},
		{errors.Join(empty, errors.New("other")), inSpanish + "\nother"},
		{Explain(errors.New("unexpected EOF"), New("read.empty")), inSpanish},
		{fmt.Errorf("%w, %w", errors.New("a"), errors.New("b")), "a, b"},
		{missing, "open a.txt: permiso denegado"},
		{New("name.bot", "level", Named{"name.level", "easy"}), "Bot (fácil)"},
		{OneOf([]string{"a", "b", "c"}), "a, b o c"},
	} {
		check(t, spanish.Render(c.err), c.want)
	}
	check(t, spanish.Sentence(Error("match.not_your_turn")), "No te toca.")
}

func TestCausesCanBeTested(t *testing.T) {
	err := Then(At("a.txt", Explain(syscall.ENOENT, New("read.empty"))), New("advice.use_count"))
	if !errors.Is(err, syscall.ENOENT) || !strings.HasPrefix(err.Error(), "a.txt: "+syscall.ENOENT.Error()) {
		t.Errorf("the cause is lost in %v", err)
	}
}

func TestAcceptLanguage(t *testing.T) {
	for header, want := range map[string]string{
		"":                         "en",
		"es":                       "es",
		"es-419,en;q=0.8":          "es",
		"ES_mx":                    "es",
		"en-GB,es;q=0.9":           "en",
		"en;q=0.2, es;q=0.7":       "es",
		"es;q=0":                   "en",
		"eu,es;q=0.9,en;q=0.8":     "es",
		"xx-nonsense-tag-1-2-3,es": "es",
		"*":                        "en",
		"en-XA":                    "en-XA",
		strings.Repeat("a,", 9999): "en",
	} {
		if got := Accepted(header).Tag(); got != want {
			t.Errorf("%.40q gives %s, want %s", header, got, want)
		}
	}
}

func TestThePseudoLocaleHasNoPlainLetter(t *testing.T) {
	plain := regexp.MustCompile(`[A-Za-z]`)
	for id, forms := range Pseudo.Texts() {
		for _, template := range forms {
			if plain.MatchString(placeholder.ReplaceAllString(template, "")) {
				t.Errorf("%s is %q", id, template)
			}
		}
	}
	check(t, Pseudo.Text("name.team", "number", 1), "Ťéáḿ 1")
}
