package solver_test

import (
	"errors"
	"testing"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/solver"
)

func errorOf[T any](_ T, err error) error { return err }

// Programs may rely on these texts. They come from the catalog, so rewording that can break them.
func TestErrorStringsNeverChange(t *testing.T) {
	_, english := builtin("en/short")
	parse := func(pattern, missed string, lives int) error {
		return errorOf(solver.Parse(pattern, missed, lives, english))
	}
	position := solver.Position{Board: []string{"c", hangman.Blank, "t"}, Lives: 7}
	for _, c := range []struct {
		err  error
		want string
	}{
		{errorOf(solver.ParseLevel("genius")), `"genius" is no level of bot; use easy, medium or hard`},
		{parse("cat", "", 7), "the pattern needs a _ for each hidden letter, as in _a__a_, and at most 200 letters"},
		{parse("ж_", "", 7), `the pattern has "ж", which is not in the list's alphabet`},
		{parse("c_t", "1", 7), `the missed "1" is no letter of the list's alphabet`},
		{parse("c_t", "t", 7), `"t" cannot have been missed: the pattern shows it at place 3`},
		{parse("c_t", "xyz", 2), "3 misses have already lost a game of 2 lives"},
		{parse("c_t", "x", 1), "1 misses have already lost a game of 1 lives"},
		{parse("c_t", "abdefghijklmnopqrsuvwxyz", 26), "the pattern has a blank, but every letter has been guessed"},
		{errorOf(position.Answer("a", 4)), "the places are 1 to 3"},
		{errorOf(position.Answer("a", 1)), "place 1 already has 'c'"},
	} {
		if c.err == nil || c.err.Error() != c.want {
			t.Errorf("got  %v\nwant %s", c.err, c.want)
		}
	}
}

func TestScoreNamesASecretThatCannotBePlayed(t *testing.T) {
	_, err := solver.New(builtin("en/short")).Score([]string{"cat", "123"}, 7, nil)
	const cause = "the word has no letter to guess"
	if err == nil || err.Error() != `"123": `+cause || errors.Unwrap(err).Error() != cause {
		t.Errorf("got %v", err)
	}
}
