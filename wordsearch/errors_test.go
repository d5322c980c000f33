package wordsearch_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/hangman/hangman/wordsearch"
)

func errorOf[T any](_ T, err error) error { return err }

// Programs may rely on these texts. They come from the catalog, so rewording that can break them.
func TestErrorStringsNeverChange(t *testing.T) {
	type options = wordsearch.Options
	hide := func(words string, o options) error {
		return errorOf(wordsearch.Make(t.Context(), strings.Fields(words), o))
	}
	copies := func(n int) error {
		return errorOf(wordsearch.MakeCopies(t.Context(), []string{"a"}, options{Rows: 1, Columns: 1}, n))
	}
	grid := func(text string) error { return errorOf(wordsearch.ParseGrid(text)) }
	shape := func(text string) error { return errorOf(wordsearch.ParseShape(text)) }
	for _, c := range []struct {
		err  error
		want string
	}{
		{hide("", options{}), "there are no words to hide"},
		{hide("cat 123", options{}), `"123" has no letter to hide`},
		{
			hide(strings.Repeat("cat ", wordsearch.MaxWords+1), options{}),
			"the words are too many or too long for one puzzle; it holds at most 2000",
		},
		{hide("cat", options{Rows: 3, Columns: 1000}), "a grid has 1 to 100 cells a side, not 1000x3"},
		{hide("cat", options{Level: "evil"}), `"evil" is no level; use easy, medium or hard`},
		{hide("cat", options{Directions: []wordsearch.Direction{8}}), "unknown direction"},
		{hide("cat", options{Message: "<1>"}), `the message "<1>" has no letter to hide`},

		{copies(0), "the number of copies must be from 1 to 500, not 0"},
		{copies(2), "found only 1 different grids of this size; use a larger one"},
		{errorOf(wordsearch.Random(0, 1)), "a square has 1 to 100 cells a side, not 0"},
		{
			errorOf(wordsearch.ParseDirections("x")),
			`"x" is no direction; use all, or some of n, ne, e, se, s, sw, w and nw`,
		},

		{grid("\n"), "the grid is empty; write one row of letters a line"},
		{grid("ab\nc"), "line 2 has 1 letters, but the first row has 2; make every row as long"},
		{grid("ab\nc1"), `line 2 has "1", which is no letter; write a dot for an empty cell`},
		{grid(strings.Repeat("a\n", wordsearch.MaxSide+1)), "the grid is larger than 100x100"},
		{grid(strings.Repeat("a", 100*wordsearch.MaxSide)), "line 1 is too long; a grid has at most 100 columns"},

		{shape(" "), "the mask is blank; draw the shape with # in text, or dark on light in an image"},
		{
			shape(strings.Repeat("#", 11*wordsearch.MaxSide)),
			"the mask has more than 1000 rows or columns; draw it smaller",
		},
	} {
		if c.err == nil || c.err.Error() != c.want {
			t.Errorf("got  %v\nwant %s", c.err, c.want)
		}
	}
}

func TestAFitErrorHasItsTextAndItsFields(t *testing.T) {
	for _, c := range []struct {
		words, message, missing, want string
	}{
		{"horse", "", "horse", `"horse" has 5 letters and cannot fit a 3x2 grid`},
		{"horse sheep", "", "horse sheep", `found no room for "horse", "sheep" in a 3x2 grid`},
		{"cat", "goodbye", "", "the message does not fit a 3x2 grid with the words"},
	} {
		o := wordsearch.Options{Rows: 2, Columns: 3, Message: c.message}
		_, err := wordsearch.Make(t.Context(), strings.Fields(c.words), o)
		fit, ok := errors.AsType[*wordsearch.FitError](err)
		if !ok || err.Error() != c.want || !slices.Equal(fit.Missing, strings.Fields(c.missing)) {
			t.Errorf("got  %v (%#v)\nwant %s", err, fit, c.want)
		}
	}
}

func TestSolvingStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := wordsearch.SolveContext(ctx, wordsearch.Grid{{"O", "X"}}, []string{"ox"}, wordsearch.Options{})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
