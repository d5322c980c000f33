package api

import (
	"cmp"
	"context"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/class"
	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/print"
	"github.com/hangman/hangman/wordlist"
	"github.com/hangman/hangman/wordsearch"
)

// ownSheets is how to print each pupil's own words.
type ownSheets struct {
	Kind   string      `json:"kind,omitempty" enum:"search,blanks" doc:"A word search, or hangman on paper"`
	Format string      `json:"format,omitempty" enum:"pdf,html"`
	Key    print.Key   `json:"key,omitempty" enum:"yes,no,only" doc:"By default no"`
	Paper  print.Paper `json:"paper,omitempty" enum:"a4,letter"`
}

type ownSheetsRequest struct {
	ID string `path:"id"`
	class.Scope
	Body *ownSheets
}

func (s *Server) printOwnSheets(ctx context.Context, key desk.Key, in *ownSheetsRequest) (printout, error) {
	r, err := s.Desks.Classes.Read(ctx, in.ID, key)
	if err != nil {
		return printout{}, err
	}
	_, own, err := r.Shaky(in.Scope)
	if err != nil {
		return printout{}, err
	}
	asked := cmp.Or(in.Body, &ownSheets{})
	look := puzzleSetup{Format: cmp.Or(asked.Format, "pdf"), Key: cmp.Or(asked.Key, print.KeyNo), Paper: asked.Paper}
	return makeInTurn(ctx, s, true, func(ctx context.Context) (printout, error) {
		set, notices, err := asked.make(ctx, r.Pupils, own)
		if err != nil {
			return printout{}, err
		}
		return s.printSheet(ctx, desk.Worksheet{Set: set}, look, rendered(ctx, notices))
	})
}

// make returns a puzzle for each pupil who has words, and notices of what it left out.
func (o ownSheets) make(
	ctx context.Context, pupils []class.Pupil, own []class.Words,
) (all puzzle.Set, notices []*message.Message, _ error) {
	all = puzzle.Set{Title: localeOf(ctx).Text("class.own_title"), Clues: map[string]hangman.Entry{}}
	if o.Kind == "blanks" {
		all.Blanks = &puzzle.Blanks{}
	}
	var without, leftOut []string
	for i, words := range own {
		if len(words.Entries) == 0 {
			without = append(without, pupils[i].Name)
		}
		entries := slices.Clone(words.Entries)
		if all.Blanks == nil {
			entries = class.ForGrid(entries)
		}
		for _, entry := range words.Entries {
			if !slices.Contains(entries, entry) && !slices.Contains(leftOut, entry.Word) {
				leftOut = append(leftOut, entry.Word)
			}
		}
		if len(entries) == 0 {
			continue
		}
		request := puzzle.Request{Clues: true, Blanks: all.Blanks, Options: wordsearch.Options{
			Seed: rand.Int64N(1e6) + 1, Lang: words.Lang, NativeLetters: words.NativeLetters,
		}}
		set, _, err := request.Make(ctx, &wordlist.List{Lang: words.Lang, Entries: entries})
		if err != nil {
			return all, nil, refusal.Of(err)
		}
		all.Puzzles, all.Names = append(all.Puzzles, set.Puzzles[0]), append(all.Names, pupils[i].Name)
		maps.Copy(all.Clues, set.Clues)
	}
	unfit := message.New("class.not_in_grids", "words", message.QuoteAll(leftOut))
	switch {
	case all.Puzzles == nil && leftOut != nil:
		return all, nil, refusal.Of(unfit)
	case all.Puzzles == nil:
		return all, nil, refusal.Invalid("class.nothing_shaky")
	case leftOut != nil:
		notices = append(notices, unfit)
	}
	if without != nil {
		notices = append(notices, message.New("class.no_sheet", "n", len(without), "names", message.QuoteAll(without)))
	}
	return all, notices, nil
}
