package typeset_test

import (
	"testing"

	"github.com/hangman/hangman/internal/print/typeset"
)

func TestTheLatinPartSetsTextAsTheWholeFontDoes(t *testing.T) {
	const latin = "Żółw, élève – “Fuß” (4)"
	for _, whole := range []*typeset.Font{typeset.Regular(), typeset.Bold()} {
		part := whole.Least(latin)
		if len(part.Data) > len(whole.Data)/10 {
			t.Errorf("the part has %d bytes of %d", len(part.Data), len(whole.Data))
		}
		got := typeset.Fonts{part}.Set(latin)
		want := typeset.Fonts{whole}.Set(latin)
		if got.Width != want.Width || got.Missing != "" {
			t.Errorf("got a width of %g, missing %q; want %g", got.Width, got.Missing, want.Width)
		}
		if whole.Least("cat γάτα") != whole {
			t.Error("Greek needs the whole font")
		}
	}
}
