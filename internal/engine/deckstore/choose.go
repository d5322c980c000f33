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

type builtinKey struct {
	name, title string
	deck.Options
}

// Options returns how a request wants its words played.
func Options(w protocol.Words) deck.Options {
	return deck.Options{Lang: w.Lang, StrictAccents: w.StrictAccents, MinLength: w.MinLength, MaxLength: w.MaxLength}
}

// Choose returns the stored deck that a setup asks for. Typed secrets need none.
func (s *Store) Choose(ctx context.Context, setup protocol.Setup) (_ Stored, err error) {
	w := setup.Words
	w.Title, err = deck.CleanTitle(w.Title)
	if err != nil {
		return Stored{}, refusal.Of(err)
	}
	uploaded := w.Entries != nil || w.File != nil
	switch {
	case uploaded && w.List != "" || w.Entries != nil && w.File != nil:
		return Stored{}, refusal.Invalid("deck.two_sources")
	case setup.Typed:
		return Stored{}, refusal.Of(Options(w).Check())
	case uploaded:
		return s.uploaded(ctx, w)
	}
	return s.Builtin(w)
}

// Builtin returns the stored deck of a built-in list.
func (s *Store) Builtin(w protocol.Words) (Stored, error) {
	key := builtinKey{w.List, w.Title, Options(w)}
	s.mu.Lock()
	id := s.builtins[key]
	s.mu.Unlock()
	known := s.lookUp(id).Deck
	if known != nil {
		return Stored{id, known}, s.renew(id)
	}
	list, err := deck.Builtin(w.List, w.Lang)
	if err != nil {
		return Stored{}, refusal.Of(err)
	}
	list.Title = cmp.Or(w.Title, list.Title)
	d, err := deck.New(list, key.Options)
	if err != nil {
		return Stored{}, refusal.Of(err)
	}
	stored, err := s.Put(d)
	if err != nil {
		return Stored{}, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.builtins[key] = stored.ID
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
