package print

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/print/raster"
	"github.com/hangman/hangman/internal/print/typeset"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/wordlist"
	"github.com/hangman/hangman/wordsearch"
)

type box struct{ left, top, right, bottom float64 }

func (b box) String() string {
	return fmt.Sprintf("%6.1f %6.1f %6.1f %6.1f", b.left, b.top, b.right, b.bottom)
}

func (b box) overlaps(other box) bool {
	return b.left < other.right && other.left < b.right && b.top < other.bottom && other.top < b.bottom
}

func (b box) holds(other box) bool {
	return b.left <= other.left && other.right <= b.right && b.top <= other.top && other.bottom <= b.bottom
}

// textBox reaches from the top of a capital to the tail of a "g".
func textBox(l label) box {
	const tail = 0.21
	at := l.origin()
	return box{at.X, at.Y - typeset.CapHeight*l.size, at.X + l.line.Width*l.size, at.Y + tail*l.size}
}

func strokeBox(s stroke) box {
	b := box{math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)}
	for _, p := range s.path {
		b = box{min(b.left, p.X), min(b.top, p.Y), max(b.right, p.X), max(b.bottom, p.Y)}
	}
	return b
}

// faults names each text that touches another, each stroke over a text that is no letter of the grid,
// and each mark that is too near the paper's edge for a printer.
func faults(pages []*page) (found []string) {
	const unprintable = 12 // points, or about 4 mm
	for number, p := range pages {
		report := func(format string, args ...any) {
			found = append(found, fmt.Sprintf("page %d: ", number+1)+fmt.Sprintf(format, args...))
		}
		printable := box{unprintable, unprintable, p.width - unprintable, p.height - unprintable}
		var strokes []box
		for _, s := range p.strokes {
			area := strokeBox(s)
			strokes = append(strokes, area)
			if !printable.holds(area) {
				report("a stroke leaves the page, at %v", area)
			}
		}
		for i, l := range p.labels {
			area := textBox(l)
			if !printable.holds(area) {
				report("%q leaves the page", l.text)
			}
			for _, other := range p.labels[:i] {
				if area.overlaps(textBox(other)) {
					report("%q overlaps %q", l.text, other.text)
				}
			}
			inGrid := l.align == centred && len(wordsearch.Letters(l.text)) == 1
			if !inGrid && slices.ContainsFunc(strokes, area.overlaps) {
				report("a stroke crosses %q", l.text)
			}
		}
	}
	return found
}

// missingTexts names the texts of sections that the pages do not show whole. A text may be broken anywhere.
func missingTexts(sections []section, pages []*page) (found []string) {
	withoutSpace := func(text string) string { return strings.Join(strings.Fields(text), "") }
	var shown strings.Builder
	for _, p := range pages {
		for _, l := range p.labels {
			shown.WriteString(withoutSpace(l.text))
		}
	}
	for _, sec := range sections {
		texts := slices.Concat([]string{sec.NamePrompt, sec.Label, sec.Title, sec.Footer}, sec.Items, sec.Notes)
		for _, text := range texts {
			if !strings.Contains(shown.String(), withoutSpace(text)) {
				found = append(found, fmt.Sprintf("%q is cut off", text))
			}
		}
	}
	return found
}

func checkLayout(t *testing.T, sections []section, look Look) {
	t.Helper()
	pages := testkit.Must(allPages(t.Context(), sections, look))
	found := append(faults(pages), missingTexts(sections, pages)...)
	if len(found) > 0 {
		t.Errorf("with %+v there are %d faults, such as: %s", look, len(found), found[0])
	}
}

func TestTheChecksSeeFaults(t *testing.T) {
	text := func(text string, x, y float64) label {
		return label{style{size: 10}, text, typeset.Fonts{typeset.Regular()}.Set(text), raster.Point{X: x, Y: y}}
	}
	pages := []*page{{
		width: 200, height: 200,
		labels:  []label{text("cat", 20, 30), text("dog", 30, 35), text("hamster", 160, 30), text("fish", 20, 100)},
		strokes: []stroke{{path: raster.Path{{X: 15, Y: 97}, {X: 195, Y: 97}}}},
	}}
	want := []string{
		"page 1: a stroke leaves the page, at   15.0   97.0  195.0   97.0",
		`page 1: "dog" overlaps "cat"`,
		`page 1: "hamster" leaves the page`,
		`page 1: a stroke crosses "fish"`,
		`"fishes" is cut off`,
	}
	got := append(faults(pages), missingTexts([]section{{Items: []string{"cat", "fishes"}}}, pages)...)
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

var looks = []Look{{}, {Paper: Letter}, {LargePrint: true}, {Paper: Letter, LargePrint: true}}

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func randomSheet(t *testing.T, r *rand.Rand) Sheet {
	t.Helper()
	list, _ := wordlist.Builtin(pick(r, "en/easy", "en/countries", "de/food", "ru/animals"))
	count := min(len(list.Entries), pick(r, 1, 4, 15, 40, 120))
	clueLength := pick(r, 0, 0, 2, 12, 40)
	var words, clues []string
	for _, i := range r.Perm(len(list.Entries))[:count] {
		word := list.Entries[i].Word
		words = append(words, word)
		clues = append(clues, word, strings.Repeat(word+" ", 1+r.IntN(clueLength+1)))
	}
	o := wordsearch.Options{
		Seed:      r.Int64(),
		Lowercase: pick(r, false, true),
		Message:   pick(r, "", words[0], strings.Repeat(words[0]+" ", 6)),
		Secrets:   pick(r, nil, []string{"secret"}),
		Shape:     pick(r, wordsearch.Shape{}, wordsearch.Shape{}, shapeOf(t, " ## \n####\n####\n ## ")),
	}
	p, err := wordsearch.Make(t.Context(), words, o)
	if err != nil {
		t.Fatal(err)
	}
	title := pick(r, "", strings.Repeat("Words ", 8), strings.Repeat("W", 200))
	sheet := sheetOf(title, pick(r, looks...), p)
	if clueLength > 0 {
		return withClues(sheet, clues...)
	}
	return sheet
}

func shapeOf(t *testing.T, drawing string) wordsearch.Shape {
	t.Helper()
	shape, err := wordsearch.ParseShape(drawing)
	if err != nil {
		t.Fatal(err)
	}
	return shape
}

func TestNothingOverlapsOrLeavesThePage(t *testing.T) {
	for seed := range uint64(40) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			sheet := randomSheet(t, rand.New(rand.NewPCG(seed, 0)))
			checkLayout(t, sectionsOf(t, sheet), sheet.Look)
		})
	}
}

// everyLabel returns a sheet that shows all the labels of a page.
func everyLabel(t *testing.T, look Look) Sheet {
	p := withMessage(pets(t, "mouse"), "Good job!")
	p.Seed = math.MinInt64
	return sheetOf("", look, p, p)
}

func TestEveryCatalogFitsThePage(t *testing.T) {
	for _, locale := range append([]*message.Locale{message.Pseudo}, message.Locales()...) {
		t.Run(locale.Tag(), func(t *testing.T) {
			for _, look := range looks {
				look.Locale = locale
				checkLayout(t, sectionsOf(t, everyLabel(t, look)), look)
			}
		})
	}
}

// A sentence grows by about a third in translation, but a single word may grow much more.
func TestLabelsMayBeThreeTimesAsLong(t *testing.T) {
	stretch := func(text string) string { return strings.TrimSpace(strings.Repeat(text+" ", 3)) }
	for _, look := range looks {
		sections := sectionsOf(t, everyLabel(t, look))
		for i := range sections {
			sec := &sections[i]
			for _, text := range []*string{&sec.NamePrompt, &sec.Label, &sec.Title, &sec.Footer} {
				*text = stretch(*text)
			}
			for _, texts := range [][]string{sec.Items, sec.Notes} {
				for j := range texts {
					texts[j] = stretch(texts[j])
				}
			}
		}
		checkLayout(t, sections, look)
	}
}
