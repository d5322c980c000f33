package hangman_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hangman/hangman"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func in(lang string) hangman.Option { return hangman.WithAlphabet(must(hangman.NewAlphabet(lang))) }

func play(g hangman.Game, guesses string) hangman.Game {
	for guess := range strings.FieldsSeq(guesses) {
		g, _ = g.MakeMove(guess)
	}
	return g
}

func TestNew(t *testing.T) {
	g := must(hangman.New("wibble", hangman.WithName("Wibble")))
	got := fmt.Sprintln(g.Name(), g.State(), g.TurnsLeft(), g.Letters(), g.Used())
	if want := "Wibble initializing 7 [w i b b l e] []\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := string(must(json.Marshal(g.Tally()))); !strings.HasSuffix(got, `"guesses":[]}`) {
		t.Errorf("no guesses should be an empty array: %s", got)
	}
}

func TestRandomName(t *testing.T) {
	pattern, seen := regexp.MustCompile(`^[a-zA-Z0-9_-]{4,10}$`), map[string]bool{}
	for range 1000 {
		name := hangman.RandomName()
		if !pattern.MatchString(name) || seen[name] {
			t.Fatalf("bad or repeated name %q", name)
		}
		seen[name] = true
	}
}

func TestNewRefuses(t *testing.T) {
	for _, c := range []struct {
		word   string
		option hangman.Option
		want   string
	}{
		{"José", hangman.WithLives(7), "some characters of 'José' not a-z"},
		{"", hangman.WithLives(7), "no letter to guess"},
		{"123", in("en"), "no letter to guess"},
		{"кот", in("en"), "none of its letters has a key"},
		{"a\x1b[2J", in("en"), "control character"},
		{"a\xff", in("en"), "not UTF-8"},
		{strings.Repeat("a", 201), in("en"), "200 letters"},
		{"cat", hangman.WithLives(0), "1 to 12"},
		{"cat", hangman.WithLives(13), "1 to 12"},
		{"cat", hangman.WithName(""), "1 to 64"},
		{"cat", hangman.WithName("a/b"), "1 to 64"},
		{"cat", hangman.WithName(strings.Repeat("a", 65)), "1 to 64"},
	} {
		if _, err := hangman.New(c.word, c.option); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("New(%q): got %v, want %q", c.word, err, c.want)
		}
	}
}

func TestMoves(t *testing.T) {
	for _, c := range []struct{ lang, word, guesses, want string }{
		{"", "wibble", "a", "_ _ _ _ _ _ bad_guess 6"},
		{"", "wibble", "b b", "_ _ b b _ _ already_used 7"},
		{"", "wibble", "w i b l e z", "w i b b l e won 7"},
		{"", "fox", "o a b c d e g h f", "[f] o [x] lost 0"},
		{"fr", "élève", "e", "é _ è _ e good_guess 7"},
		{"fr", "e\u0301le\u0300ve", "È", "é _ è _ e good_guess 7"},
		{"fr", "cœur", "o", "_ œ _ _ good_guess 7"},
		{"fr", "élève", "ELEVE", "é l è v e won 7"},
		{"es", "niño", "n", "n _ _ _ good_guess 7"},
		{"es", "niño", "Ñ", "_ _ ñ _ good_guess 7"},
		{"tr", "ılık", "I", "ı _ ı _ good_guess 7"},
		{"tr", "ılık", "i", "_ _ _ _ bad_guess 6"},
		{"tr", "İzmir", "i", "İ _ _ i _ good_guess 7"},
		{"de", "Fuß", "", "_ _ _ initializing 7"},
		{"de", "Fuß", "f u ß", "F u ß won 7"},
		{"en", "Fuß", "f u s", "F u ß won 7"},
		{"nb", "blåbær", "a", "_ _ _ _ _ _ bad_guess 6"},
		{"el", "Σκύλος", "σ υ", "Σ _ ύ _ _ ς good_guess 7"},
		{"he", "מים", "מ", "מ _ ם good_guess 7"},
		{"hi", "किताब", "क", "कि _ _ good_guess 7"},
		{"hi", "क्षमा", "क", "क्ष _ good_guess 7"},
		{"vi", "tiếng", "ê", "_ _ ế _ _ good_guess 7"},
		{"ro", "şarpe", "ș", "ş _ _ _ _ good_guess 7"},
		{"ko", "고양이", "ㅇ", "_ 양 이 good_guess 7"},
		{"en", "Alaska", "a", "A _ a _ _ a good_guess 7"},
		{"en", "yo-yo", "", "_ _ - _ _ initializing 7"},
		{"en", "R2 d_ж", "", "_ 2   _   ж initializing 7"},
		{"en", "cat", "7 ж z z Z", "_ _ _ already_used 6"},
		{"en", "cat", "dog DOG horse", "_ _ _ already_used 6"},
		{"en", "ice cream", "icecream", "i c e   c r e a m won 7"},
	} {
		options := []hangman.Option{hangman.WithWholeWords()}
		if c.lang != "" {
			options = append(options, in(c.lang))
		}
		tally := play(must(hangman.New(c.word, options...)), c.guesses).Tally()
		if got := fmt.Sprint(tally.Board(), " ", tally.State, " ", tally.TurnsLeft); got != c.want {
			t.Errorf("%s %q after %q: got %q, want %q", c.lang, c.word, c.guesses, got, c.want)
		}
	}
}

func TestRefusedMoves(t *testing.T) {
	if _, err := must(hangman.New("wibble")).MakeMove("B"); err == nil || err.Error() != "guess 'B' not a-z" {
		t.Errorf("got %v", err)
	}
	g := must(hangman.New("cat", in("en"), hangman.WithWholeWords()))
	for guess, want := range map[string]error{
		"7": hangman.ErrNotLetter, "777": hangman.ErrNotLetter, "\t": hangman.ErrNotOneLetter,
		"ж": hangman.ErrNoKey, "horse": hangman.ErrWrongLength, strings.Repeat("a", 1<<20): hangman.ErrNotOneLetter,
	} {
		if next, err := g.MakeMove(guess); !errors.Is(err, want) || !reflect.DeepEqual(next, g) {
			t.Errorf("%.10q: got %v, %v; want %v", guess, next, err, want)
		}
	}
}

func TestGamesAreValues(t *testing.T) {
	start := play(must(hangman.New("cat")), "x y z")
	if a, b := play(start, "a"), play(start, "b"); fmt.Sprint(start.Used(), a.Used(), b.Used()) != "[x y z] [a x y z] [b x y z]" {
		t.Errorf("moves share state: %v %v %v", start.Used(), a.Used(), b.Used())
	}
	won := play(start, "c a t")
	if after, err := won.MakeMove("7"); err != nil || !reflect.DeepEqual(after, won) || !reflect.DeepEqual(won.Resign(), won) {
		t.Errorf("a finished game changed: %v, %v", after, err)
	}
}

func TestReveal(t *testing.T) {
	g := must(must(hangman.New("banana", hangman.WithLives(2))).Reveal())
	if g.Tally().Board() != "b _ _ _ _ _" || g.TurnsLeft() != 1 {
		t.Errorf("got %v", g)
	}
	if _, err := g.Reveal(); !errors.Is(err, hangman.ErrLastLife) {
		t.Errorf("got %v", err)
	}
}

func TestSecretDoesNotLeak(t *testing.T) {
	g := must(hangman.New("ююю", in("ru")))
	outputs := []string{string(must(json.Marshal([]any{g, &g})))}
	for _, verb := range []string{"%v", "%+v", "%#v", "%s", "%q", "%d"} {
		outputs = append(outputs, fmt.Sprintf(verb, g), fmt.Sprintf(verb, struct{ game hangman.Game }{g}))
	}
	other := must(hangman.New("яяя", in("ru")))
	keyboard := strings.Count(fmt.Sprintf("%v", struct{ game hangman.Game }{other}), "ю")
	for _, out := range outputs {
		if strings.Count(out, "ю") > keyboard {
			t.Errorf("the secret shows in %s", out)
		}
	}
}

func TestRestore(t *testing.T) {
	g := must(hangman.Restore(must(os.ReadFile("testdata/game-v1.json"))))
	if g = play(g, "l v"); g.String() != "fixture: é l è v e (won, 3 left)" || !slices.Contains(g.Alphabet().Keys(), "þ") {
		t.Errorf("got %v with keys %v", g, g.Alphabet().Keys())
	}
	for data, want := range map[string]string{
		`{"version":2,"word":7}`: "version 2",
		`{}`:                     "no format version",
		`{"vers`:                 "damaged",
		`{"version":1,"name":"x","word":"cat","lives":3,"state":"bad_guess","turns_left":0}`: "do not agree",
	} {
		if _, err := hangman.Restore([]byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", data, err, want)
		}
	}
}
