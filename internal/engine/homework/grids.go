package homework

import (
	"context"
	"slices"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/class"
	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/wordlist"
	"github.com/hangman/hangman/wordsearch"
)

// A Grid is one word search, small enough for a phone.
type Grid struct {
	Letters wordsearch.Grid `json:"letters"`
	Words   []Hidden        `json:"words"`
}

// A Hidden word lies in a [Grid].
type Hidden struct {
	puzzle.Selection
	Word  string `json:"word"`
	Place int    `json:"place"`
}

// grids shares out the words that a grid can hide, evenly.
func (r Request) grids(ctx context.Context, entries []hangman.Entry, a hangman.Alphabet, edition Edition) ([]Grid, error) {
	grids := []Grid{}
	for left := slices.Clone(entries); ; {
		fit := class.ForGrid(left)
		if len(fit) == 0 {
			return grids, nil
		}
		count := (len(fit) + class.SearchWords - 1) / class.SearchWords
		chosen := fit[:(len(fit)+count-1)/count]
		request := puzzle.Request{Options: wordsearch.Options{
			Seed: r.Seed + int64(len(grids)), Level: wordsearch.Easy, Lang: a.Lang(), NativeLetters: a.IsNative(),
		}}
		set, _, err := request.Make(ctx, &wordlist.List{Lang: a.Lang(), Entries: chosen})
		if err != nil {
			return nil, refusal.Of(err)
		}
		grids = append(grids, gridOf(set.Puzzles[0], chosen, edition))
		left = slices.DeleteFunc(left, func(e hangman.Entry) bool { return slices.Contains(chosen, e) })
	}
}

func gridOf(p *wordsearch.Puzzle, entries []hangman.Entry, edition Edition) Grid {
	places := map[string]int{}
	for _, entry := range entries {
		places[hangman.Spellings(entry.Word)[0]] = edition.placeOf(entry.Word)
	}
	grid := Grid{Letters: p.Grid}
	for _, placed := range p.Words {
		at := puzzle.Selection{Start: placed.Start, End: placed.End}
		grid.Words = append(grid.Words, Hidden{at, placed.Word, places[placed.Word]})
	}
	return grid
}
