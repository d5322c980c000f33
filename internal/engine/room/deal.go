package room

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/deckstore"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/engine/spelling"
	"github.com/hangman/hangman/protocol"
)

// dealing is where a room's words come from, and how many it has dealt. The
// deck itself is stored apart, so that a move writes little.
type dealing struct {
	// Deck is an id in the deck store, or "" if the host types every secret.
	Deck  string `json:"deck,omitempty"`
	Title string `json:"title,omitempty"`
	Lang  string `json:"lang,omitempty"`
	// Builtin names the built-in list that the deck was made of, and List the saved one.
	Builtin string        `json:"builtin,omitempty"`
	List    *followedList `json:"list,omitempty"`
	// A deck has Strict, Native, Min and Max built in. Typed secrets are held to them.
	Strict bool `json:"strict,omitempty"`
	Native bool `json:"native,omitempty"`
	Min    int  `json:"min_length,omitempty"`
	Max    int  `json:"max_length,omitempty"`

	Size  int   `json:"size,omitempty"`
	Seed  int64 `json:"seed"`
	Dealt int   `json:"dealt"`
	// Skip has, sorted and in lower case, the words that this pass had dealt before the list was edited.
	Skip []string `json:"skip,omitempty"`
	// Seen has, in lower case, the latest words that the adversary has ended on. It does not come back to them.
	Seen []string `json:"seen,omitempty"`

	// taken is the deck from when it is chosen until the room's next write, which stores it.
	taken *deckstore.Stored
}

func newDealing(stored deckstore.Stored, asked protocol.Words) dealing {
	d := dealing{Title: asked.Title, Lang: asked.Lang, Seed: rand.Int64()}
	d.Strict, d.Native = asked.StrictAccents, asked.NativeLetters
	if asked.Seed != nil {
		d.Seed = *asked.Seed
	}
	if stored.Deck == nil {
		d.Min, d.Max = asked.MinLength, asked.MaxLength
		return d
	}
	unfiltered := asked.MinLength == 0 && asked.MaxLength == 0
	if asked.Entries == nil && asked.File == nil && unfiltered {
		d.Builtin = cmp.Or(asked.List, deck.Everyday(asked.Lang))
	}
	return d.withDeck(stored)
}

func (d dealing) withDeck(stored deckstore.Stored) dealing {
	d.Deck, d.Size, d.taken = stored.ID, len(stored.Deck.Entries), &stored
	d.Title, d.Lang = stored.Title, stored.Deck.Alphabet.Lang()
	d.Native = stored.Deck.Alphabet.IsNative()
	return d
}

// deckOf returns the deck that a room deals from, which may not be stored yet.
func (s *Service) deckOf(d dealing) (*deck.Deck, error) {
	if d.taken != nil {
		return d.taken.Deck, nil
	}
	return s.decks.Get(d.Deck)
}

// nth returns the word that the room deals after n others.
func (r *Room) nth(d *deck.Deck, n int) hangman.Entry {
	if r.Match.Settings.InOrder {
		return d.Entries[n%len(d.Entries)]
	}
	return d.Shuffled(r.Dealing.Seed, n)
}

func (d dealing) skips(entry hangman.Entry) bool {
	_, found := slices.BinarySearch(d.Skip, strings.ToLower(entry.Word))
	return found
}

// opensWholeList reports whether a match of the whole list has yet to get its first word from it.
func (r *Room) opensWholeList() bool {
	return r.Match.Settings.WholeList && r.Match.Number == r.Match.Typed
}

// deal gives the match a word if it wants one.
func (s *Service) deal(r *Room) (*Room, error) {
	if !r.Match.WantsWord() {
		return r, nil
	}
	r, err := s.followList(r)
	if err != nil || !r.Match.WantsWord() {
		return r, err
	}
	d, err := s.deckOf(r.Dealing)
	if err != nil {
		return nil, err
	}
	n, size, skip := r.Dealing.Dealt, len(d.Entries), r.Dealing.Skip
	if r.opensWholeList() {
		n += (size - n%size) % size // a rematch of the whole list starts a fresh pass
		skip = nil
	}
	for skip != nil && n < size && r.Dealing.skips(r.nth(d, n)) {
		n++
	}
	again, seen := n > 0 && n%size == 0, r.Dealing.Seen
	if !r.Match.Settings.Evil || r.opensWholeList() {
		seen = nil
	}
	if seen != nil {
		var found bool
		n, found = r.firstUnseen(d, n)
		again = !found
	}
	if again {
		seen = nil
	}
	secret := match.Secret{Entry: r.nth(d, n), Alphabet: d.Alphabet, Again: again, Notes: true}
	secret.ObsoleteKana = match.NeedsObsoleteKana(d.Alphabet, d.Entries)
	if r.Match.IsSpelling() {
		secret.Keys = spelling.Keys(d.Alphabet, d.Entries)
	}
	m, err := r.Match.Deal(secret, now())
	if err != nil {
		return nil, err
	}
	r = r.with(m)
	r.Dealing.Dealt, r.Dealing.Skip, r.Dealing.Seen = n+1, skip, seen
	if r.Dealing.Dealt > size {
		r.Dealing.Skip = nil
	}
	return r, nil
}

// typedSecret plays a typed word in the room's language, or in its own script if that cannot spell it.
func (d dealing) typedSecret(entry hangman.Entry) (match.Secret, error) {
	rules := deck.Options{StrictAccents: d.Strict, NativeLetters: d.Native}
	options := rules
	options.Lang, options.MinLength, options.MaxLength = d.Lang, d.Min, d.Max
	typed, err := deck.Secret(entry, options)
	if err != nil && d.Deck != "" {
		typed, err = deck.Secret(entry, rules)
	}
	if err != nil {
		return match.Secret{}, refusal.Of(err)
	}
	return match.Secret{Entry: typed.Entries[0], Alphabet: typed.Alphabet, Notes: true}, nil
}
