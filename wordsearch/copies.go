package wordsearch

import (
	"context"
	"errors"

	"github.com/hangman/hangman/internal/message"
)

// MaxCopies is the most puzzles that [MakeCopies] makes.
const MaxCopies = 500

// copyStride keeps the copies of neighbouring seeds apart.
const copyStride = 1_000_003

// MakeCopies makes n different puzzles of the same words. The first is the one
// that [Make] makes.
func MakeCopies(ctx context.Context, words []string, o Options, n int) ([]*Puzzle, error) {
	if n < 1 || n > MaxCopies {
		return nil, message.Error("search.copies", "most", MaxCopies, "given", n)
	}
	var puzzles []*Puzzle
	seen := map[string]bool{}
	for repeats := 0; len(puzzles) < n; o.Seed += copyStride {
		p, err := makeLike(ctx, words, o, puzzles)
		if err != nil {
			return nil, err
		}
		if grid := p.Grid.String(); !seen[grid] {
			seen[grid], puzzles = true, append(puzzles, p)
		} else if repeats++; repeats > 100 {
			return nil, message.Error("search.few_grids", "n", len(puzzles))
		}
	}
	return puzzles, nil
}

// makeLike keeps to the first puzzle's words and, where it can, its size.
func makeLike(ctx context.Context, words []string, o Options, made []*Puzzle) (*Puzzle, error) {
	if len(made) == 0 {
		return Make(ctx, words, o)
	}
	first, same := made[0], o
	same.Rows, same.Columns, same.Lang, same.Secrets, words = first.Rows, first.Columns, first.Lang, nil, nil
	same.AllowMissing = o.AllowMissing && o.Rows > 0
	for _, w := range first.Words {
		if w.Secret {
			same.Secrets = append(same.Secrets, w.Word)
		} else {
			words = append(words, w.Word)
		}
	}
	p, err := Make(ctx, words, same)
	if e, ok := errors.AsType[*FitError](err); ok && o.Rows == 0 && e.FitRows > 0 {
		same.Rows, same.Columns = e.FitRows, e.FitColumns
		p, err = Make(ctx, words, same)
	}
	if err == nil {
		p.Missing, p.Duplicates = append(p.Missing, first.Missing...), first.Duplicates
	}
	return p, err
}
