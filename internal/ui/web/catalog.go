package web

import (
	"github.com/hangman/hangman"
	"github.com/hangman/hangman/figure"
	"github.com/hangman/hangman/internal/match"
	"github.com/hangman/hangman/internal/wording"
	"github.com/hangman/hangman/solver"
	"github.com/hangman/hangman/wordlist"
	"github.com/hangman/hangman/wordsearch"
)

// A catalog is the wording and the choices that the pages offer. static/catalog.d.ts describes it.
type catalog struct {
	Texts     map[string]string
	Lists     []wordlist.Info
	Presets   []match.Preset
	Bots      []solver.Level
	Themes    []string
	Shapes    []string
	Languages []string
	MaxLives  int
}

func newCatalog() catalog {
	return catalog{
		Texts: wording.Catalog(), Lists: wordlist.Builtins(), Presets: match.Presets,
		Themes: figure.Themes(), Shapes: wordsearch.ShapeNames(), Languages: hangman.Languages(), MaxLives: hangman.MaxLives,
		Bots: solver.Levels(),
	}
}
