package room

import (
	"math/rand/v2"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/deckstore"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/protocol"
)

// dealing is where a room's words come from, and how many it has dealt. The
// deck itself is stored apart, so that a move writes little.
type dealing struct {
	// Deck is an id in the deck store, or "" if the host types every secret.
	Deck  string `json:"deck,omitempty"`
	Title string `json:"title,omitempty"`
	Lang  string `json:"lang,omitempty"`
	// Strict, Min and Max are for typed secrets. A deck has them built in.
	Strict bool `json:"strict,omitempty"`
	Min    int  `json:"min_length,omitempty"`
	Max    int  `json:"max_length,omitempty"`

	Size  int   `json:"size,omitempty"`
	Seed  int64 `json:"seed"`
	Dealt int   `json:"dealt"`
}

func newDealing(stored deckstore.Stored, asked protocol.Words) dealing {
	d := dealing{Deck: stored.ID, Strict: asked.StrictAccents, Seed: rand.Int64()}
	if asked.Seed != nil {
		d.Seed = *asked.Seed
	}
	if stored.Deck == nil {
		d.Title, d.Lang = asked.Title, asked.Lang
		d.Min, d.Max = asked.MinLength, asked.MaxLength
	} else {
		d.Title, d.Lang = stored.Deck.Title, stored.Deck.Alphabet.Lang()
		d.Size = len(stored.Deck.Entries)
	}
	return d
}

// deal gives the match a word if it wants one.
func (s *Service) deal(r *Room) (*Room, error) {
	if !r.Match.WantsWord() {
		return r, nil
	}
	d, err := s.decks.Get(r.Dealing.Deck)
	if err != nil {
		return nil, err
	}
	n, size := r.Dealing.Dealt, len(d.Entries)
	if r.Match.Number == 0 && r.Match.Settings.WholeList {
		n += (size - n%size) % size // a rematch of the whole list starts a fresh pass
	}
	secret := match.Secret{Entry: d.Entries[n%size], Alphabet: d.Alphabet, Again: n > 0 && n%size == 0}
	if !r.Match.Settings.InOrder {
		secret.Entry = d.Shuffled(r.Dealing.Seed, n)
	}
	m, err := r.Match.Deal(secret, now())
	if err != nil {
		return nil, err
	}
	r = r.with(m)
	r.Dealing.Dealt = n + 1
	return r, nil
}

// typedSecret plays a typed word in the room's language, or in its own script if that cannot spell it.
func (d dealing) typedSecret(entry hangman.Entry) (match.Secret, error) {
	options := deck.Options{Lang: d.Lang, StrictAccents: d.Strict, MinLength: d.Min, MaxLength: d.Max}
	typed, err := deck.Typed(entry, options)
	if err != nil && d.Deck != "" {
		typed, err = deck.Typed(entry, deck.Options{StrictAccents: d.Strict})
	}
	if err != nil {
		return match.Secret{}, refusal.Of(err)
	}
	return match.Secret{Entry: typed.Entries[0], Alphabet: typed.Alphabet}, nil
}
