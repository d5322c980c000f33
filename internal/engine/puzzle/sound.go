package puzzle

import (
	"slices"

	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/wordsearch"
)

// IsSound reports whether a set that comes from outside the program can be shown and printed.
func (s Set) IsSound() bool {
	if len(s.Puzzles) == 0 || len(s.Puzzles) > wordsearch.MaxCopies || usertext.HasControl(s.Title) {
		return false
	}
	check := isSound
	if s.Blanks != nil {
		check = hasSoundWords
	}
	return !slices.ContainsFunc(s.Puzzles, func(p *wordsearch.Puzzle) bool { return p == nil || !check(p) })
}

// hasSoundWords is isSound for hangman on paper.
func hasSoundWords(p *wordsearch.Puzzle) bool {
	isBad := func(w wordsearch.Placement) bool { return usertext.HasControl(w.Word) || len(w.Word) > 8000 }
	hasGrid := p.Grid != nil || p.Rows != 0 || p.Columns != 0 || len(p.MessageCells) > 0
	return len(p.Words) <= maxBlankWords && !hasGrid && !slices.ContainsFunc(p.Words, isBad)
}

func isSound(p *wordsearch.Puzzle) bool {
	if min(p.Rows, p.Columns) < 1 || max(p.Rows, p.Columns) > wordsearch.MaxSide || len(p.Grid) != p.Rows {
		return false
	}
	if len(p.Words) > wordsearch.MaxWords || usertext.HasControl(p.Message) {
		return false
	}
	for _, row := range p.Grid {
		if len(row) != p.Columns || slices.ContainsFunc(row, usertext.HasControl) {
			return false
		}
	}
	outside := func(c wordsearch.Cell) bool {
		return min(c.Row, c.Column) < 1 || c.Row > p.Rows || c.Column > p.Columns
	}
	for _, word := range p.Words {
		if outside(word.Start) || outside(word.End) || usertext.HasControl(word.Word) {
			return false
		}
		cells := word.Cells()
		if cells[len(cells)-1] != word.End {
			return false // its ends are in no straight line
		}
	}
	return !slices.ContainsFunc(p.MessageCells, outside)
}
