package web

import (
	"github.com/hangman/hangman"
	"github.com/hangman/hangman/figure"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/wording"
	"github.com/hangman/hangman/solver"
	"github.com/hangman/hangman/wordlist"
	"github.com/hangman/hangman/wordsearch"
)

// A catalog is the wording and the choices that the pages offer. static/catalog.d.ts describes it.
type catalog struct {
	Texts     map[string]string  `json:"texts"`
	Lists     []wordlist.Info    `json:"lists"`
	Presets   []preset           `json:"presets"`
	Bots      []solver.Level     `json:"bots"`
	Themes    []string           `json:"themes"`
	Shapes    []string           `json:"shapes"`
	Levels    []wordsearch.Level `json:"levels"`
	Languages []string           `json:"languages"`
	MaxLives  int                `json:"max_lives"`
}

// A preset says which settings go with a way to play.
type preset struct {
	Name     string `json:"name"`
	Alone    bool   `json:"alone"`
	OneBoard bool   `json:"one_board"`
	// MaxTeams is 0 where the number of teams is no choice.
	MaxTeams int `json:"max_teams"`
}

func newCatalog() catalog {
	c := catalog{
		Texts: wording.Catalog(), Lists: wordlist.Builtins(), Bots: solver.Levels(), Themes: figure.Themes(),
		Shapes: wordsearch.ShapeNames(), Levels: wordsearch.Levels(), Languages: hangman.Languages(), MaxLives: hangman.MaxLives,
	}
	for _, p := range match.Presets {
		choice := preset{Name: p.Name, Alone: p.Alone(), OneBoard: p.OneBoard()}
		if !p.OwnBoards && p.MaxSides > p.MinSides {
			choice.MaxTeams = p.MaxSides
		}
		c.Presets = append(c.Presets, choice)
	}
	return c
}
