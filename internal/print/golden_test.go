package print

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/testkit"
)

var update = flag.Bool("update", false, "write the layouts in testdata, and do not compare with them")

func goldenSheets(t *testing.T) map[string]Sheet {
	clues := []string{
		"rabbit", "It has long ears, a short white tail, and lives with many others in a warren under the field",
		"cat", "It purrs",
		"dog", "It barks",
		"hamster", "It keeps its food in its cheeks",
		"parrot", "It talks",
	}
	first := solved(t, "C A T\nX Z K\nD O G", "cat dog", "")
	second := solved(t, "D V C\nO M A\nG J T", "cat dog", "")
	diamond := solved(t, `
		. . B . .
		. S U N .
		C L O U D
		. F O G .
		. . K . .`, "sun cloud fog", "")
	hebrew := solved(t, `
		ל ו ת ח
		ב ל כ ק
		ה י ר א
		ג ד ן ז`, "חתול כלב אריה דג", "")
	long := Look{Key: KeyNo, LargePrint: true}
	var longClues []string
	for _, w := range pets(t, "").Words {
		longClues = append(longClues, w.Word, strings.Repeat("This clue goes on and on. ", 7)+"What is it?")
	}
	return map[string]Sheet{
		"a4":                 sheetOf("Pets", Look{Key: KeyNo}, pets(t, "")),
		"letter":             sheetOf("Pets", Look{Key: KeyNo, Paper: Letter}, pets(t, "")),
		"large-print-a4":     sheetOf("Pets", Look{LargePrint: true}, pets(t, "")),
		"large-print-letter": sheetOf("Pets", Look{Key: KeyNo, LargePrint: true, Paper: Letter}, pets(t, "")),
		"clues":              withClues(sheetOf("Pets", Look{}, pets(t, "")), clues...),
		"key":                sheetOf("Pets", Look{Key: KeyOnly}, pets(t, "")),
		"message-and-secret": sheetOf("Pets", Look{}, withMessage(pets(t, "mouse"), "Good job!")),
		"copies":             sheetOf("", Look{}, first, second),
		"shape":              sheetOf("Weather", Look{}, diamond),
		"right-to-left":      sheetOf("חיות", Look{}, hebrew),
		"second-page":        withClues(sheetOf(strings.Repeat("A long title. ", 8), long, pets(t, "")), longClues...),
	}
}

// After a change to the layout, run "go test ./internal/print -update" and read the difference.
func TestGoldenLayouts(t *testing.T) {
	for name, sheet := range goldenSheets(t) {
		t.Run(name, func(t *testing.T) {
			pages := testkit.Must(allPages(t.Context(), sectionsOf(t, sheet), sheet.Look))
			for _, fault := range faults(pages) {
				t.Error(fault)
			}
			compareWithGolden(t, filepath.Join("testdata", name+".txt"), describe(pages))
		})
	}
}

func compareWithGolden(t *testing.T, path, got string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if got != string(want) {
		t.Errorf("the layout is not that in %s, but:\n%s", path, got)
	}
}

var inkNames = map[uint8]string{black: "black", muted: "muted", faint: "faint"}

// describe returns a line for each text and stroke of the pages, with its box in points.
// A row of the grid is one line, with its faint letters in brackets.
func describe(pages []*page) string {
	var b strings.Builder
	for i, p := range pages {
		fmt.Fprintf(&b, "page %d, %.0f by %.0f\n", i+1, p.width, p.height)
		b.WriteString("  left    top  right bottom  size ink\n")
		rest := p.labels
		for len(rest) > 0 {
			row := rest[:rowLength(rest)]
			rest = rest[len(row):]
			b.WriteString(describeRow(row))
		}
		for _, s := range p.strokes {
			kind := "loop"
			if len(s.path) == 2 {
				kind = "line"
			}
			fmt.Fprintf(&b, "%v %5.1f %s %s\n", strokeBox(s), s.width, inkNames[s.grey], kind)
		}
	}
	return b.String()
}

// rowLength returns how many labels at the start are letters in one row of the grid, or else 1.
func rowLength(labels []label) int {
	n := 1
	for n < len(labels) && labels[n].align == centred && labels[n].at.Y == labels[0].at.Y {
		n++
	}
	return n
}

func describeRow(row []label) string {
	area, ink := textBox(row[0]), row[0].grey
	var texts []string
	for _, l := range row {
		area.right = textBox(l).right
		if len(row) > 1 && l.grey == faint {
			texts = append(texts, "("+l.text+")")
			ink = black
		} else {
			texts = append(texts, l.text)
		}
	}
	weight := "text"
	if row[0].bold {
		weight = "bold"
	}
	return fmt.Sprintf("%v %5.1f %s %s %s\n", area, row[0].size, inkNames[ink], weight, strings.Join(texts, " "))
}
