package print

import (
	"errors"
	"image/png"
	"strings"
	"testing"

	"github.com/hangman/hangman"
)

func smallSheet(t *testing.T) Sheet {
	p := withMessage(solved(t, "C A T\nH I G\nD O G", "cat", "dog"), "Hi!")
	return withClues(sheetOf("=Pets\n<1>", Look{}, p), "cat", "It purrs, often")
}

func TestFormatsForReading(t *testing.T) {
	for format, want := range map[string]string{
		"text": `=Pets <1>

C A T
H I G
D O G

1. It purrs, often (3)

One more word is hidden. Can you find it?
The first unused letters spell a message:
_ _ !

Answer key

1. cat        row 1, column 1  right
dog (secret)  row 3, column 1  right

The message:
Hi!
`,
		"csv": "\ufeff" + `C,A,T
H,I,G
D,O,G

'=Pets <1>
"1. It purrs, often (3)"
One more word is hidden. Can you find it?
The first unused letters spell a message:
` + "_\u00a0_\u00a0!" + `

Answer key,Start row,Start column,End row,End column
1. cat,1,1,1,3
dog (secret),3,1,3,3
The message:
Hi!
`,
	} {
		if got := write(t, format, smallSheet(t)); got != want {
			t.Errorf("the %s is:\n%s", format, got)
		}
	}
}

func TestMarkupInATitleIsEscaped(t *testing.T) {
	for _, format := range []string{"svg", "html"} {
		file := write(t, format, smallSheet(t))
		if strings.Contains(file, "<1>") || !strings.Contains(file, "Pets &lt;1&gt;") {
			t.Errorf("the %s is:\n%s", format, file)
		}
	}
}

func TestOneImageHasAKeyOnlyIfAskedFor(t *testing.T) {
	const pageWidth = 1653 // A4 at 200 dots an inch
	sheet := smallSheet(t)
	for key, pages := range map[Key]int{KeyAuto: 1, KeyYes: 2} {
		sheet.Key = key
		image, err := png.DecodeConfig(strings.NewReader(write(t, "png", sheet)))
		if err != nil || image.Width/pageWidth != pages {
			t.Errorf("with the key %q: got a width of %d, %v; want %d pages", key, image.Width, err, pages)
		}
	}
}

// noFont is a Chinese character so rare that systems come with no font for it.
const noFont = "\U0003134a"

func TestALetterThatNoFontHasIsNamedInItsWord(t *testing.T) {
	sheet := sheetOf("", Look{}, solved(t, noFont+" A\nB C", noFont+"a", ""))
	for _, format := range Formats() {
		_, _, err := format.Write(t.Context(), sheet)
		var glyph *GlyphError
		if errors.As(err, &glyph) != format.Drawn {
			t.Errorf("%s: got %v", format.Name, err)
		}
		if glyph != nil && err.Error() != `the font cannot draw "`+noFont+`" (U+3134A) in "`+noFont+`a"` {
			t.Errorf("%s: got %v", format.Name, err)
		}
	}
}

func TestAWordIsListedOnlyIfItHasNoClue(t *testing.T) {
	p := solved(t, "C A T\nH E N\nD O G", "cat hen", "dog")
	_, notices, err := formatNamed(t, "pdf").Write(t.Context(), withClues(sheetOf("", Look{}, p), "cat", "🐈"))
	if err != nil || len(notices) != 1 || !strings.HasSuffix(notices[0].Error(), `no hint can be printed: "hen"`) {
		t.Errorf("got %v, %v", notices, err)
	}
	undrawable := withClues(sheetOf("", Look{}, p), "cat", noFont)
	_, _, err = formatNamed(t, "pdf").Write(t.Context(), undrawable)
	_, early := undrawable.Pages(t.Context())
	if !errors.As(err, new(*GlyphError)) || !errors.As(early, new(*GlyphError)) {
		t.Errorf("got %v, and beforehand %v", err, early)
	}
}

func TestBlanksRunTheWayOfTheirMessage(t *testing.T) {
	for text, want := range map[string]string{"Go, Ann!": "_._.,|_._._.!", "כל הכבוד!": "!._._._._._|_._"} {
		got := strings.NewReplacer(betweenBlanks, ".", betweenWords, "|").Replace(blanks(text, hangman.Alphabet{}))
		if got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestFindFormat(t *testing.T) {
	for name, want := range map[string]string{"PDF": "pdf", "txt": "text", "htm": "html", "docx": "text"} {
		format, ok := FindFormat(name)
		if format.Name != want || ok != (name != "docx") {
			t.Errorf("%s: got %s, %v", name, format.Name, ok)
		}
	}
}
