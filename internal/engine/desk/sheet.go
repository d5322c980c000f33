package desk

import (
	"encoding/json"
	"errors"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/card"
	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/engine/token"
	"github.com/hangman/hangman/internal/store"
)

// The stored formats of word searches.
var (
	WorksheetKind = store.Kind{Name: "worksheet"}
	PuzzleKind    = store.Kind{Name: "puzzle", Upgrades: []store.Upgrade{store.Member("thing", puzzleToFormat2)}}
)

// puzzleToFormat2 makes each clue a whole entry.
func puzzleToFormat2(game store.Object) (store.Object, error) {
	return game, store.Edit(game, "clues", func(hints map[string]string) (map[string]hangman.Entry, error) {
		entries := map[string]hangman.Entry{}
		for word, hint := range hints {
			entries[word] = hangman.Entry{Word: word, Hint: hint}
		}
		return entries, nil
	})
}

// A Making is how a word search was asked for. Its grids are stored too, since a seed is no record.
type Making struct {
	// Setup is the request, as the API takes it. A puzzle from format 1 has none.
	Setup json.RawMessage `json:"setup,omitempty"`
	// Locale is the language of its labels.
	Locale string `json:"locale,omitempty"`
}

// A Worksheet is a word search that was downloaded. Its JSON is a stored format.
type Worksheet struct {
	puzzle.Set
	Making
}

// A Puzzle is a word search that is shared, to be solved on a screen. Its JSON is a stored format.
type Puzzle struct {
	puzzle.Game
	Making
}

// Worksheet returns the puzzle as one to print.
func (p Puzzle) Worksheet() Worksheet { return Worksheet{p.Set(), p.Making} }

func (p Puzzle) card() card.Card { return p.Worksheet().card() }

func (p Puzzle) media() []string { return picturesOf(p.Clues) }

func (w Worksheet) media() []string { return picturesOf(w.Clues) }

func (w Worksheet) card() card.Card {
	c := card.Card{Title: w.Title}
	for _, placed := range w.Puzzles[0].Words {
		if placed.Secret {
			continue
		}
		c.Size++
		if c.Size <= sampleSize {
			c.Sample = append(c.Sample, placed.Word)
		}
	}
	return c
}

// KeepWorksheet puts a worksheet on a desk, and returns its id. One that is there already is not kept twice.
func (s *Service) KeepWorksheet(w Worksheet, desk string) (string, error) {
	data, err := json.Marshal(w)
	if err != nil {
		return "", err
	}
	if len(data) > maxThingBytes/2 || countValues(data) > maxThingValues*9/10 { // or the desk's file could not be loaded
		return "", refusal.Invalid("puzzle.too_much_to_keep")
	}
	id := token.ID(token.From(desk, string(data)))
	_, err = s.Worksheets.create(id, owned[Worksheet]{Thing: w}, card.Place{Desk: desk}, s.Media)
	if !errors.Is(err, store.ErrConflict) {
		return id, err
	}
	if _, err := s.Worksheets.Open(id, Key{Desk: desk}); err == nil {
		return id, nil
	}
	receipt, err := s.Worksheets.Create(w, desk) // the first has been moved to another desk
	return receipt.ID, err
}
