package puzzle

import (
	"slices"

	"github.com/hangman/hangman/internal/print"
	"github.com/hangman/hangman/wordsearch"
)

// A Game is a puzzle to solve on a screen. Its JSON is a stored format.
type Game struct {
	Title  string             `json:"title,omitempty"`
	Puzzle *wordsearch.Puzzle `json:"puzzle"`
	Clues  map[string]string  `json:"clues,omitempty"`
}

// NewGame takes the first puzzle of a sheet.
func NewGame(sheet print.Sheet) Game {
	g := Game{Title: sheet.Title, Puzzle: sheet.Puzzles[0], Clues: map[string]string{}}
	for _, w := range g.Puzzle.Words {
		if clue := sheet.Clues[w.Word]; clue != "" {
			g.Clues[w.Word] = clue
		}
	}
	return g
}

// A Selection is a run of cells, given from either end.
type Selection struct {
	Start wordsearch.Cell `json:"start"`
	End   wordsearch.Cell `json:"end"`
}

// A View is what a solver may see.
type View struct {
	Title string          `json:"title"`
	Lang  string          `json:"lang"`
	Grid  wordsearch.Grid `json:"grid"`
	Items []WordToFind    `json:"items"`
	Left  int             `json:"left" doc:"Listed words still to find"`
	// Message is given once nothing is left.
	Message string `json:"message,omitempty"`
}

// A WordToFind is a line of the list. A secret has no label.
type WordToFind struct {
	Label string                `json:"label"`
	Found *wordsearch.Placement `json:"found,omitempty"`
}

// Solve judges a solver's selections so far.
func (g Game) Solve(selections []Selection) View {
	s := View{Title: g.Title, Lang: g.Puzzle.Lang, Grid: g.Puzzle.Grid}
	for _, w := range g.Puzzle.Words {
		var item WordToFind
		if slices.Contains(selections, Selection{w.Start, w.End}) || slices.Contains(selections, Selection{w.End, w.Start}) {
			item.Found = &w
		} else if !w.Secret {
			s.Left++
		}
		if item.Label = g.Clues[w.Word]; w.Secret {
			item.Label = ""
		} else if item.Label == "" {
			item.Label = w.Word
		}
		s.Items = append(s.Items, item)
	}
	if s.Left == 0 {
		s.Message = g.Puzzle.Message
	}
	return s
}
