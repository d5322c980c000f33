package puzzle

import (
	"slices"
	"strings"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/media"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/wordsearch"
)

// A Game is a puzzle to solve on a screen. Its JSON is a stored format.
type Game struct {
	Title  string             `json:"title,omitempty"`
	Puzzle *wordsearch.Puzzle `json:"puzzle"`
	// Clues has the entries of the words that are listed by their hints.
	Clues map[string]hangman.Entry `json:"clues,omitempty"`
	// Pictures stand beside the words that are listed themselves, for a solver who cannot read them yet.
	Pictures map[string]string `json:"pictures,omitempty"`
}

// Game returns the first puzzle of the set, to be solved.
func (s Set) Game() Game {
	g := Game{Title: s.Title, Puzzle: s.Puzzles[0], Clues: map[string]hangman.Entry{}}
	for _, placed := range g.Puzzle.Words {
		entry, clued := s.Clues[placed.Word]
		if clued {
			g.Clues[placed.Word] = entry
		}
	}
	return g
}

// Set returns the puzzle as a set of one, to be printed.
func (g Game) Set() Set {
	set := Set{Title: g.Title, Puzzles: []*wordsearch.Puzzle{g.Puzzle}}
	if len(g.Clues) > 0 {
		set.Clues = g.Clues
	}
	return set
}

// A Selection is a run of cells, given from either end.
type Selection struct {
	Start wordsearch.Cell `json:"start"`
	End   wordsearch.Cell `json:"end"`
}

// Progress is how far a solver has come, and all that they may see of the words.
type Progress struct {
	Items []WordToFind
	// Left counts the listed words that are still to find.
	Left int
	// Message is the hidden one, once nothing is left.
	Message string
	// Status says how the puzzle stands. News says what came of the last selection, if there is one.
	Status, News *message.Message
}

// A WordToFind is a line of the list. A secret has no label and no picture.
type WordToFind struct {
	Label   string                `json:"label"`
	Lang    string                `json:"lang,omitempty" doc:"The language of a label that is a clue, if that is known"`
	Picture string                `json:"picture,omitempty" doc:"An upload's path, which is its clue. In a pupil's own search, that or an emoji beside the word"`
	Length  int                   `json:"length,omitempty" doc:"With a clue, the cells of its word"`
	Found   *wordsearch.Placement `json:"found,omitempty"`
}

// Solve judges a solver's selections so far.
func (g Game) Solve(selections []Selection) Progress {
	var p Progress
	if len(selections) > 0 {
		p.News = message.New("solve.nothing")
	}
	for _, placed := range g.Puzzle.Words {
		item := g.item(placed)
		foundAt := slices.IndexFunc(selections, func(s Selection) bool { return s.spells(g.Puzzle.Grid, placed) })
		if foundAt >= 0 {
			item.Found = &placed
			if !selections[foundAt].covers(placed) {
				placed.Start, placed.End = selections[foundAt].Start, selections[foundAt].End
			}
		}
		if foundAt >= 0 && foundAt == len(selections)-1 {
			p.News = message.New("solve.found", "word", placed.Word)
		}
		if foundAt < 0 && !placed.Secret {
			p.Left++
		}
		p.Items = append(p.Items, item)
	}
	if p.Left == 0 {
		p.Message = g.Puzzle.Message
	}
	p.Status = p.status()
	return p
}

func (s Selection) covers(placed wordsearch.Placement) bool {
	return s == Selection{placed.Start, placed.End} || s == Selection{placed.End, placed.Start}
}

// spells reports whether a selection has a word's letters, from either end, wherever it lies.
func (s Selection) spells(grid wordsearch.Grid, placed wordsearch.Placement) bool {
	length := func(from, to wordsearch.Cell) (rows, columns int) {
		return max(from.Row-to.Row, to.Row-from.Row), max(from.Column-to.Column, to.Column-from.Column)
	}
	rows, columns := length(s.Start, s.End)
	wantedRows, wantedColumns := length(placed.Start, placed.End)
	isStraight := rows == 0 || columns == 0 || rows == columns
	if !isStraight || max(rows, columns) != max(wantedRows, wantedColumns) || grid.At(s.Start) == "" || grid.At(s.End) == "" {
		return false
	}
	word := lettersAt(grid, placed.Start, placed.End)
	return lettersAt(grid, s.Start, s.End) == word || lettersAt(grid, s.End, s.Start) == word
}

func lettersAt(grid wordsearch.Grid, start, end wordsearch.Cell) string {
	var letters strings.Builder
	for _, cell := range (wordsearch.Placement{Start: start, End: end}).Cells() {
		letters.WriteString(grid.At(cell) + " ")
	}
	return letters.String()
}

func (g Game) item(placed wordsearch.Placement) WordToFind {
	entry := g.Clues[placed.Word]
	switch {
	case placed.Secret:
		return WordToFind{}
	case media.IsPicture(entry.Picture):
		return WordToFind{Label: entry.Hint, Lang: entry.HintLang, Picture: entry.Picture, Length: len(placed.Cells())}
	case entry.Clue() != "":
		return WordToFind{Label: entry.Clue(), Lang: entry.HintLang, Length: len(placed.Cells())}
	}
	return WordToFind{Label: placed.Word, Picture: g.Pictures[placed.Word]}
}

func (p Progress) status() *message.Message {
	switch {
	case p.Left > 0:
		return message.New("solve.left", "n", p.Left)
	case p.Message != "":
		return message.New("solve.message", "message", p.Message)
	}
	return message.New("solve.done")
}
