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
	// Up to lightEntries, a list is too little work to wait for a turn.
	lightEntries = 500
)

// A sourceKey is a built-in list's name or a saved one's id and tag, and how it is played.
type sourceKey struct {
	name, saved, tag, title string
	deck.Options
}

// Options returns how a request wants its words played.
func Options(w protocol.Words) deck.Options {
	return deck.Options{Lang: w.Lang, StrictAccents: w.StrictAccents, MinLength: w.MinLength, MaxLength: w.MaxLength}
}

// Choose returns the stored deck that a setup asks for. Typed secrets need none.
func (s *Store) Choose(ctx context.Context, setup protocol.Setup) (Stored, error) {
	w, err := checked(setup)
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
	w, err := checked(setup)
	if err != nil || setup.Typed {
		return Stored{}, err
	}
	key := sourceKey{saved: id, tag: tag, title: w.Title, Options: Options(w)}
	return s.named(key, func() (*deck.Deck, error) { return read(w) })
}

// checked returns a setup's words with a tidy title, or what is wrong with them before any is read.
func checked(setup protocol.Setup) (w protocol.Words, err error) {
	w = setup.Words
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

// Builtin returns the stored deck of a built-in list.
func (s *Store) Builtin(w protocol.Words) (Stored, error) {
	return s.named(sourceKey{name: w.List, title: w.Title, Options: Options(w)}, func() (*deck.Deck, error) {
		list, err := deck.Builtin(w.List, w.Lang)
		if err != nil {
			return nil, err
		}
		list.Title = cmp.Or(w.Title, list.Title)
		return deck.New(list, Options(w))
	})
}

// named returns the deck of a source, and makes it only if it is not at hand.
func (s *Store) named(key sourceKey, build func() (*deck.Deck, error)) (Stored, error) {
	s.mu.Lock()
	id := s.sources[key]
	s.mu.Unlock()
	known := s.lookUp(id).Deck
	if known != nil {
		return Stored{id, known}, s.renew(id)
	}
	d, err := build()
	if err != nil {
		return Stored{}, refusal.Of(err)
	}
	stored, err := s.Put(d)
	if err != nil {
		return Stored{}, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.sources[key] = stored.ID
	return stored, nil
}

// uploaded stores a deck of the entries or the file that someone sent.
func (s *Store) uploaded(ctx context.Context, w protocol.Words) (Stored, error) {
	turn := s.heavy
	if w.File == nil && len(w.Entries) <= lightEntries {
		turn = nil
	}
	var d *deck.Deck
	err := turn.Run(ctx, func() (err error) {
		d, err = read(w)
		return refusal.Of(err)
	})
	if err != nil {
		return Stored{}, err
	}
	return s.Put(d)
}

func read(w protocol.Words) (_ *deck.Deck, err error) {
	list := &wordlist.List{Entries: w.Entries}
	if w.File != nil {
		options := wordlist.Options{Lang: w.Lang, MaxUnpacked: MaxUnpacked}
		list, err = wordlist.Read(bytes.NewReader(w.File), options)
		if err != nil {
			return nil, err
		}
	}
	list.Title = cmp.Or(w.Title, list.Title)
	return deck.Uploaded(*list, Options(w))
}
