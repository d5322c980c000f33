package print

import (
	"fmt"
	"maps"
	"slices"

	"github.com/hangman/hangman/internal/print/typeset"
)

// maxCutDown is the most characters in a font that is written for the file. Any more are drawn as pictures.
const maxCutDown = 8000

// A cutDown is a TrueType copy of a font that gopdf cannot embed, with the characters that have been used so far.
type cutDown struct {
	family     string
	characters map[rune]bool
}

func (c *cutDown) has(text string) bool {
	return c != nil && !slices.ContainsFunc([]rune(text), func(r rune) bool { return !c.characters[r] })
}

// embed gives a font a name in the file, or returns "" if gopdf cannot read it.
func (w *pdfWriter) embed(data []byte) string {
	w.embedded++
	family := fmt.Sprint("Font", w.embedded)
	if w.AddTTFFontData(family, data) != nil {
		return ""
	}
	return family
}

// wholeFamily embeds a font when it is first used, and returns its name in the file, or "" if it cannot be embedded.
func (w *pdfWriter) wholeFamily(font *typeset.Font) string {
	family, known := w.families[font]
	if !known && font.IsTrueType() {
		family = w.embed(font.Data)
	}
	w.families[font] = family
	return family
}

// family returns the name in the file of a font that has a run's text, or "" if there is none.
func (w *pdfWriter) family(run typeset.Run) string {
	family := w.wholeFamily(run.Font.Least(run.Text))
	if family == "" && w.cutDowns[run.Font].has(run.Text) {
		return w.cutDowns[run.Font].family
	}
	return family
}

// cutDownFonts makes sure that the texts of some pages have fonts in the file.
func (w *pdfWriter) cutDownFonts(pages []*page) {
	var fonts []*typeset.Font // in the order of their use, so that the same sheet gives the same file
	wanted := map[*typeset.Font]map[rune]bool{}
	for _, p := range pages {
		for _, l := range p.labels {
			for _, run := range l.line.Runs {
				if w.family(run) != "" {
					continue
				}
				if wanted[run.Font] == nil {
					fonts, wanted[run.Font] = append(fonts, run.Font), map[rune]bool{}
				}
				for _, r := range run.Text {
					wanted[run.Font][r] = true
				}
			}
		}
	}
	for _, font := range fonts {
		w.widenCutDown(font, wanted[font])
	}
}

func (w *pdfWriter) widenCutDown(font *typeset.Font, characters map[rune]bool) {
	maps.DeleteFunc(characters, func(r rune, _ bool) bool { return r >= 0xffff })
	before := 0
	if earlier := w.cutDowns[font]; earlier != nil {
		maps.Copy(characters, earlier.characters)
		before = len(earlier.characters)
	}
	if len(characters) > before && len(characters) <= maxCutDown {
		w.cutDowns[font] = &cutDown{w.embed(font.AsTrueType(slices.Collect(maps.Keys(characters)))), characters}
	}
}
