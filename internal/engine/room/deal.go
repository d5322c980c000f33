package room

import (
	"math/rand/v2"

	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
)

// A shoe is a place in a deck. The deck is stored apart, so that a move writes little.
type shoe struct {
	Deck   string `json:"deck,omitempty"`
	Title  string `json:"title,omitempty"`
	Lang   string `json:"lang,omitempty"`
	Strict bool   `json:"strict,omitempty"`
	Min    int    `json:"min_length,omitempty"`
	Max    int    `json:"max_length,omitempty"`
	Size   int    `json:"size,omitempty"`
	Seed   int64  `json:"seed"`
	Dealt  int    `json:"dealt"`
}

func newShoe(id string, d *deck.Deck, words protocol.Words) shoe {
	s := shoe{Deck: id, Title: words.Title, Lang: words.Lang, Strict: words.StrictAccents, Seed: rand.Int64()}
	if words.Seed != nil {
		s.Seed = *words.Seed
	}
	if d == nil {
		s.Min, s.Max = words.MinLength, words.MaxLength
	} else {
		s.Title, s.Lang, s.Size = d.Title, d.Alphabet.Lang(), len(d.Entries)
	}
	return s
}

// deal gives the match a word if it wants one.
func (s *Service) deal(r *Room) (*Room, error) {
	if !r.Match.WantsWord() {
		return r, nil
	}
	d, err := s.decks.get(r.Shoe.Deck)
	if err != nil {
		return nil, err
	}
	n, size := r.Shoe.Dealt, len(d.Entries)
	if m := r.Match; m.Number == 0 && m.Settings.WholeList {
		n += (size - n%size) % size // a rematch of the whole list starts a fresh pass
	}
	entry := d.Entries[n%size]
	if !r.Match.Settings.InOrder {
		entry = d.Shuffled(r.Shoe.Seed, n)
	}
	m, err := r.Match.Deal(match.Word{Text: entry.Word, Hint: entry.Hint, Alphabet: d.Alphabet, Again: n > 0 && n%size == 0}, now())
	if err != nil {
		return nil, err
	}
	r = r.with(m)
	r.Shoe.Dealt = n + 1
	return r, nil
}

// secret plays a typed word in the room's language, or in its own script if that cannot spell it.
func (r *Room) secret(a protocol.Action) (match.Word, error) {
	entry := wordlist.Entry{Word: a.Word, Hint: a.Hint}
	d, err := deck.Typed(entry, deck.Options{Lang: r.Shoe.Lang, StrictAccents: r.Shoe.Strict, MinLength: r.Shoe.Min, MaxLength: r.Shoe.Max})
	if err != nil && r.Shoe.Deck != "" {
		d, err = deck.Typed(entry, deck.Options{StrictAccents: r.Shoe.Strict})
	}
	if err != nil {
		return match.Word{}, protocol.Refusal(err)
	}
	return match.Word{Text: d.Entries[0].Word, Hint: d.Entries[0].Hint, Alphabet: d.Alphabet}, nil
}
