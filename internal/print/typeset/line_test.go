package typeset_test

import (
	"slices"
	"testing"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/hangman/hangman/internal/print/typeset"
)

// monospaced has no Hebrew or Arabic, and its letters are all as wide.
func monospaced(t *testing.T) *typeset.Font {
	t.Helper()
	font, err := typeset.Parse(gomono.TTF)
	if err != nil {
		t.Fatal(err)
	}
	return font
}

func TestWrap(t *testing.T) {
	fonts := typeset.Fonts{monospaced(t)}
	sevenLetters := fonts.Set("1234567").Width + 0.01
	for text, want := range map[string][]string{
		"cat dog":          {"cat dog"},
		"cat dog hen":      {"cat dog", "hen"},
		"cat horse ox":     {"cat", "horse", "ox"},
		"a hippopotamus b": {"a", "hippopo", "tamus b"},
		"ox cat\u00a0dog":  {"ox", "cat\u00a0dog"},
		"horse\u2003sheep": {"horse", "sheep"},
	} {
		if got := fonts.Wrap(text, sevenLetters); !slices.Equal(got, want) {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestRunsGoFromTheLeft(t *testing.T) {
	for text, want := range map[string][]string{
		"cat":     {"cat"},
		"cat אבג": {"cat ", "גבא"},
		"אבג cat": {"cat", " גבא"},
	} {
		line := typeset.Fonts{typeset.Regular()}.Set(text)
		var got []string
		end := 0.0
		for _, run := range line.Runs {
			got = append(got, run.Text)
			if run.X != end {
				t.Errorf("%q: %q starts at %g, not %g", text, run.Text, run.X, end)
			}
			end += run.Width
		}
		if !slices.Equal(got, want) || line.Width != end {
			t.Errorf("%q: got %q, %g wide", text, got, line.Width)
		}
	}
}

func TestEachLetterTakesTheFirstFontThatHasIt(t *testing.T) {
	first, second := monospaced(t), typeset.Regular()
	line := typeset.Fonts{first, second}.Set("aאねこ")
	if line.Missing != "ね" || len(line.Runs) != 3 || line.Runs[0].Font != first || line.Runs[1].Font != second {
		t.Errorf("got %d runs, and %q is missing", len(line.Runs), line.Missing)
	}
}

func TestArabicLettersJoin(t *testing.T) {
	fonts := typeset.Fonts{typeset.Regular()}
	joined := fonts.Set("ببب")
	apart := 3 * fonts.Set("ب").Width
	if !joined.Runs[0].Shaped || joined.Width >= apart {
		t.Errorf("joined they are %g wide, and apart %g", joined.Width, apart)
	}
}

func TestAFileThatIsNoFontIsRefused(t *testing.T) {
	for _, data := range [][]byte{nil, []byte("plain text"), gomono.TTF[:100]} {
		_, err := typeset.Parse(data)
		if err == nil || err.Error() != "this is no font that can be read; use a .ttf, .otf or .ttc file" {
			t.Errorf("%.20q: got %v", data, err)
		}
	}
}
