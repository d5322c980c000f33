package hangman_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/hangman/hangman"
)

func errorOf[T any](_ T, err error) error { return err }

var refusalReasons = []error{
	hangman.ErrNotLetter, hangman.ErrNoKey, hangman.ErrNotOneLetter, hangman.ErrWrongLength, hangman.ErrLastLife,
}

// Programs may rely on these texts. They come from the catalog, so rewording that can break them.
func TestErrorStringsNeverChange(t *testing.T) {
	newGame := func(word string, options ...hangman.Option) error { return errorOf(hangman.New(word, options...)) }
	restore := func(fields string) error { return errorOf(hangman.Restore([]byte("{" + fields + "}"))) }
	const saved = `"version":1,"name":"a","word":"cat","lives":7,`
	for _, c := range []struct {
		err  error
		want string
	}{
		{hangman.ErrNotLetter, "not a letter"},
		{hangman.ErrNoKey, "not in this game's alphabet"},
		{hangman.ErrNotOneLetter, "not exactly one letter"},
		{hangman.ErrWrongLength, "not as long as the word"},
		{hangman.ErrLastLife, "uncovering a letter costs a life, and only one is left"},

		{newGame("cat", hangman.WithLives(0)), "lives must be from 1 to 12, not 0"},
		{newGame(""), "the word has no letter to guess"},
		{newGame("Cat <{{.x}}>\x1b"), `some characters of 'Cat <{{.x}}>\x1b' not a-z`},
		{newGame("caf\xe9", in("fr")), "the word is not UTF-8 text"},
		{newGame("a\x1bb", in("fr")), "the word has a control character in it"},
		{newGame(strings.Repeat("a", 201)), "the word is longer than the limit of 200 letters"},
		{
			newGame("кот", in("fr")),
			`the word has no letter to guess: none of its letters has a key in the language "fr"`,
		},
		{hangman.CheckName("a b"), `the name "a b" must be 1 to 64 letters (a-z, A-Z), digits, _ or -`},
		{
			hangman.CheckName(strings.Repeat("é", 71)),
			`the name "` + strings.Repeat("é", 70) + `" must be 1 to 64 letters (a-z, A-Z), digits, _ or -`,
		},
		{errorOf(hangman.NewAlphabet("xx_YY")), `unknown language "xx_YY"; use a code such as en, fr, es or hi`},
		{json.Unmarshal([]byte(`["a","b"]`), new(hangman.Letter)), "a missed letter must be an array of one string"},

		{
			restore(`"version":1000`),
			"the saved game has format version 1000, and this release reads up to 1; upgrade to open it",
		},
		{restore(``), "the saved game is damaged: it has no format version"},
		{restore(`"version":`), "the saved game is damaged: invalid character '}' looking for beginning of value"},
		{restore(saved + `"state":"odd"`), `the saved game is damaged: unknown state "odd"`},
		{
			restore(saved + `"state":"won","turns_left":8`),
			"the saved game is damaged: its guesses, turns and state do not agree",
		},
	} {
		if c.err == nil || c.err.Error() != c.want {
			t.Errorf("got  %v\nwant %s", c.err, c.want)
		}
	}
}

func TestARefusedMoveHasItsTextAndOneReason(t *testing.T) {
	classic := must(hangman.New("cat", hangman.WithLives(1)))
	french := must(hangman.New("chat", in("fr"), hangman.WithWholeWords()))
	for _, c := range []struct {
		err, reason error
		want        string
	}{
		{errorOf(classic.MakeMove("A")), hangman.ErrNoKey, "guess 'A' not a-z"},
		{errorOf(classic.MakeMove("a1")), hangman.ErrNotOneLetter, "guess 'a1' not a-z"},
		{errorOf(classic.MakeMove("ab")), hangman.ErrNotOneLetter, "guess 'ab' is not exactly one letter"},
		{errorOf(classic.Reveal()), hangman.ErrLastLife, hangman.ErrLastLife.Error()},
		{errorOf(french.MakeMove("1")), hangman.ErrNotLetter, "guess '1' is not a letter"},
		{errorOf(french.MakeMove("ж")), hangman.ErrNoKey, "guess 'ж' is not in this game's alphabet"},
		{errorOf(french.MakeMove("chien")), hangman.ErrWrongLength, "guess 'chien' is not as long as the word"},
	} {
		if c.err == nil || c.err.Error() != c.want {
			t.Errorf("got  %v\nwant %s", c.err, c.want)
		}
		for _, reason := range refusalReasons {
			if got := errors.Is(c.err, reason); got != errors.Is(c.reason, reason) {
				t.Errorf("errors.Is(%q, %q) is %v", c.err, reason, got)
			}
		}
	}
}

func TestADamagedSaveKeepsItsCause(t *testing.T) {
	_, err := hangman.Restore([]byte("{"))
	if !errors.As(err, new(*json.SyntaxError)) {
		t.Errorf("got %#v", err)
	}
}
