package hangman_test

import (
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hangman/hangman"
)

func TestKeys(t *testing.T) {
	for lang, want := range map[string]string{
		"en-GB":       "abcdefghijklmnopqrstuvwxyz",
		"fr_FR.UTF-8": "abcdefghijklmnopqrstuvwxyz",
		"es":          "abcdefghijklmnñopqrstuvwxyz",
		"no":          "abcdefghijklmnopqrstuvwxyzæøå",
		"tr":          "abcçdefgğhıijklmnoöprsştuüvyz",
		"el":          "αβγδεζηθικλμνξοπρστυφχψω",
	} {
		if got := strings.Join(must(hangman.NewAlphabet(lang)).Keys(), ""); got != want {
			t.Errorf("%s: got %s, want %s", lang, got, want)
		}
	}
	if _, err := hangman.NewAlphabet("french"); err == nil {
		t.Error("accepted an unknown language")
	}
}

func TestStrictAndExtend(t *testing.T) {
	strict := must(hangman.NewAlphabet("fr")).Strict().Extend([]string{"piñata"})
	g := play(must(hangman.New("élèveñ", hangman.WithAlphabet(strict))), "e É n")
	if got := g.Tally().Board(); got != "é _ _ _ e _" {
		t.Errorf("got %s", got)
	}
	if keys := must(hangman.NewAlphabet("en")).Extend([]string{"café", "Þing", "猫"}).Keys(); !slices.Equal(keys[26:], []string{"þ", "猫"}) {
		t.Errorf("got %v", keys)
	}
}

// Every secret made of a language's CLDR letters, in either case, hides them
// all, can be won on the keyboard, and survives being saved.
func TestEveryLanguageCanBeWon(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for row := range strings.Lines(string(must(os.ReadFile("languages.tsv")))) {
		lang, groups, _ := strings.Cut(strings.TrimSpace(row), "\t")
		letters := []rune(strings.ReplaceAll(groups, " ", ""))
		if len(letters) == 0 {
			continue
		}
		random.Shuffle(len(letters), func(i, j int) { letters[i], letters[j] = letters[j], letters[i] })
		word := strings.Join(strings.Split(string(letters[:min(90, len(letters))]), ""), "-")
		plain := must(hangman.NewAlphabet(lang))
		for _, a := range []hangman.Alphabet{plain, plain.Strict()} {
			g := must(hangman.New(word+" "+a.Upper(word), hangman.WithAlphabet(a), hangman.WithLives(12)))
			if shown := g.Tally().Board(); slices.ContainsFunc(hangman.Split(shown), hangman.IsLetter) {
				t.Errorf("%s: letters show at the start: %s", lang, shown)
			}
			for _, key := range a.Keys() {
				if next := must(g.MakeMove(key)); next.State() != hangman.BadGuess {
					g = next
				}
			}
			if g.State() != hangman.Won || !reflect.DeepEqual(must(hangman.Restore(must(g.Save()))), g) {
				t.Errorf("%s: not won, or not restored: %v", lang, g)
			}
		}
	}
}

func TestDetect(t *testing.T) {
	for words, want := range map[string]string{
		"cat dog": "en", "élève chat": "fr", "niño gato": "es", "Fuß Bär": "de", "ılık kedi": "tr", "KEDİ": "tr",
		"bjørn": "da", "räv får": "sv", "żółw": "pl", "кот дом": "ru", "їжак кіт": "uk", "γάτα": "el", "किताब": "hi",
		"tea milk bun jam café": "en", "猫 狗": "zh", "ねこ 犬": "ja", "고양이": "ko", strings.Repeat("cat ", 200) + "jalapeño": "en",
	} {
		if got := hangman.DetectLanguage(strings.Fields(words)); got != want {
			t.Errorf("list %.20q: got %s, want %s", words, got, want)
		}
	}
	for secret, want := range map[string]string{"niño": "en", "їжак": "ru", "שלום": "he", "食べ物": "ja", "123": "en"} {
		if got := hangman.DetectScript(secret); got != want {
			t.Errorf("secret %q: got %s, want %s", secret, got, want)
		}
	}
}

func TestALigatureMayBeTypedAsTwoLetters(t *testing.T) {
	for _, c := range []struct {
		lang, word, guess string
		wins              bool
	}{{"fr", "cœur", "coeur", true}, {"de", "Straße", "STRASSE", true}, {"de", "Straße", "strosse", false}, {"da", "æble", "aeble", false}} {
		g := must(hangman.New(c.word, hangman.WithAlphabet(must(hangman.NewAlphabet(c.lang))), hangman.WithWholeWords()))
		if g, _ = g.MakeMove(c.guess); (g.State() == hangman.Won) != c.wins || g.TurnsLeft() != hangman.DefaultLives {
			t.Errorf("%s for %s: got %v", c.guess, c.word, g)
		}
	}
}
