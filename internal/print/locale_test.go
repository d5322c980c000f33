package print

import (
	"encoding/json"
	"html"
	"regexp"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
)

// greekSheet has no Latin letter of its own, and shows every label: it has no title, two copies,
// a seed, a message, one secret word and then two, a clue, and a word in each direction.
func greekSheet(t *testing.T, locale *message.Locale) Sheet {
	const (
		grid = `
			Α Λ Β Μ Γ
			Ν Ξ Ο Π Ρ
			Δ Σ Ε Τ Ζ
			Υ Φ Χ Ψ Ω
			Η Λ Θ Μ Ι`
		words = "εσδ ετζ εοβ εχθ εξα επγ εφη εψι"
	)
	first := withMessage(solved(t, grid, words, "νξο"), "Λ Μ")
	first.Seed = 7
	second := solved(t, grid, words, "νξο υφχ")
	return withClues(sheetOf("", Look{Locale: locale}, first, second), "εσδ", "γάτα")
}

// readable returns the words that a person sees in a format, one text a line.
func readable(t *testing.T, format Format, s Sheet) string {
	t.Helper()
	file := write(t, format.Name, s)
	switch {
	case format.Drawn:
		// These files hold glyphs or pixels, and only those of the layout's labels.
		var texts []string
		for _, p := range testkit.Must(allPages(t.Context(), sectionsOf(t, s), s.Look)) {
			for _, l := range p.labels {
				texts = append(texts, l.text)
			}
		}
		return strings.Join(texts, "\n")
	case format.Name == "svg" || format.Name == "html":
		markup := regexp.MustCompile(`(?s)<style>.*?</style>|<[^>]*>`)
		return html.UnescapeString(markup.ReplaceAllString(file, "\n"))
	case format.Name == "json":
		// Its keys and codes are for programs, and never change.
		var copies []struct{ Title string }
		if err := json.Unmarshal([]byte(file), &copies); err != nil {
			t.Fatal(err)
		}
		return copies[0].Title
	}
	return file
}

var englishWord = regexp.MustCompile(`[A-Za-z]+`)

func TestAWorksheetInThePseudoLocaleHasNoEnglish(t *testing.T) {
	for _, format := range Formats() {
		t.Run(format.Name, func(t *testing.T) {
			t.Parallel()
			if found := englishWord.FindAllString(readable(t, format, greekSheet(t, message.Pseudo)), -1); found != nil {
				t.Errorf("found %q", found)
			}
			if format.Name != "png" && !englishWord.MatchString(readable(t, format, greekSheet(t, message.English))) {
				t.Error("the check finds no English even in English")
			}
		})
	}
}

func TestThePseudoLocaleTestSeesEveryLabel(t *testing.T) {
	sheet := greekSheet(t, message.Pseudo)
	shown := write(t, "text", sheet) + write(t, "csv", sheet) + write(t, "svg", sheet)
	for _, cards := range []bool{true, false} {
		paper := sheet
		paper.Blanks = &puzzle.Blanks{Cards: cards}
		shown += write(t, "svg", paper)
	}
	sheet.Clues = nil
	shown += write(t, "svg", sheet)
	notLabels := map[string]bool{"sheet.no_glyph": true, "sheet.unclued": true}
	argument := regexp.MustCompile(`\{\{.*?\}\}`)
	for id, forms := range message.Pseudo.Texts() {
		if !strings.HasPrefix(id, "sheet.") || notLabels[id] {
			continue
		}
		for _, template := range forms {
			for _, words := range argument.Split(template, -1) {
				if !strings.Contains(shown, words) {
					t.Errorf("no worksheet shows %q of %s", words, id)
				}
			}
		}
	}
}

func TestAPageSaysWhichLanguageItIsIn(t *testing.T) {
	page := write(t, "html", greekSheet(t, message.Pseudo))
	for _, want := range []string{`<html lang="en-XA">`, `<table lang="el"`, `<ul lang="el"`} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %s", want)
		}
	}
}

func TestAnArabicSheetHasItsNameOnTheRight(t *testing.T) {
	for tag, wantRight := range map[string]bool{"ar": true, "de": false} {
		locale, _ := message.Find(tag)
		s := greekSheet(t, locale)
		first := testkit.Must(allPages(t.Context(), sectionsOf(t, s), s.Look))[0].labels[0]
		const middleOfA4 = 297
		if first.text != locale.Text("sheet.name") || first.origin().X > middleOfA4 != wantRight {
			t.Errorf("%s begins with %q at %v", tag, first.text, first.origin())
		}
	}
}
