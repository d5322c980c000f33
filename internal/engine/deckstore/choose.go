package deckstore

import (
	"bytes"
	"cmp"
	"context"

	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
)

const (
	// MaxUnpacked bounds the bytes in an uploaded workbook.
	MaxUnpacked = 32 << 20
	// MaxItems bounds the values in an upload. The longest list needs three for each entry.
	MaxItems = 4 * deck.MaxEntries
	// Up to lightEntries, a list is too little work to wait for a turn.
	lightEntries = 500
)

// A sourceKey is a built-in list's name or a saved one's id and tag, and how it is played.
type sourceKey struct {
	name, saved, tag string
	deck.Options
}

// Options returns how a request wants its words played.
func Options(w protocol.Words) deck.Options {
	return deck.Options{
		Lang: w.Lang, StrictAccents: w.StrictAccents, NativeLetters: w.NativeLetters,
		MinLength: w.MinLength, MaxLength: w.MaxLength,
	}
}

// Choose returns the deck that a setup asks for. Typed secrets need none. Reading a file stops once ctx ends.
func (s *Store) Choose(ctx context.Context, setup protocol.Setup) (Stored, error) {
	w, err := Checked(setup)
	switch {
	case err != nil || setup.Typed:
		return Stored{}, err
	case w.Entries != nil || w.File != nil:
		return s.uploaded(ctx, w)
	}
	return s.Builtin(w)
}

// ChooseSaved is [Store.Choose] for the entries of a saved list, whose tag tells if its deck is at hand.
func (s *Store) ChooseSaved(id, tag string, setup protocol.Setup) (Stored, error) {
	w, err := Checked(setup)
	if err != nil || setup.Typed {
		return Stored{}, err
	}
	stored, err := s.decks.get(sourceKey{saved: id, tag: tag, Options: Options(w)}, func() (Stored, error) {
		if len(w.Entries) > lightEntries {
			s.building.Lock()
			defer s.building.Unlock()
		}
		return s.uploaded(context.Background(), w) // others may be waiting for the same deck
	})
	stored.Title = w.Title
	return stored, err
}

// Checked returns a setup's words as they may be stored, or what is wrong with them before any is read.
func Checked(setup protocol.Setup) (w protocol.Words, err error) {
	w = setup.Words
	w.Lang = deck.CleanLang(w.Lang)
	w.Title, err = deck.CleanTitle(w.Title)
	if err != nil {
		return w, refusal.Of(err)
	}
	uploaded := w.Entries != nil || w.File != nil
	if uploaded && w.List != "" || w.Entries != nil && w.File != nil {
		return w, refusal.Invalid("deck.two_sources")
	}
	if setup.Typed {
		return w, refusal.Of(Options(w).Check())
	}
	return w, nil
}

// Builtin returns the deck of a built-in list.
func (s *Store) Builtin(w protocol.Words) (Stored, error) {
	stored, err := s.decks.get(sourceKey{name: w.List, Options: Options(w)}, func() (Stored, error) {
		list, err := deck.Builtin(w.List, w.Lang)
		if err != nil {
			return Stored{}, refusal.Of(err)
		}
		if len(list.Entries) > lightEntries {
			s.building.Lock()
			defer s.building.Unlock()
		}
		d, err := deck.New(list, Options(w))
		if err != nil {
			return Stored{}, refusal.Of(err)
		}
		return s.Prepare(d)
	})
	stored.Title = cmp.Or(w.Title, stored.Title)
	return stored, err
}

// uploaded makes a deck of the entries or the file that someone sent.
func (s *Store) uploaded(ctx context.Context, w protocol.Words) (Stored, error) {
	d, err := read(ctx, w)
	if err != nil {
		return Stored{}, refusal.Of(err)
	}
	return s.Prepare(d)
}

func read(ctx context.Context, w protocol.Words) (_ *deck.Deck, err error) {
	list := &wordlist.List{Entries: w.Entries}
	if w.File != nil {
		options := wordlist.Options{Lang: w.Lang, MaxUnpacked: MaxUnpacked, MaxItems: MaxItems}
		list, err = wordlist.ReadContext(ctx, bytes.NewReader(w.File), options)
		if err != nil {
			return nil, err
		}
	}
	list.Title = cmp.Or(w.Title, list.Title)
	return deck.Uploaded(*list, Options(w))
}
