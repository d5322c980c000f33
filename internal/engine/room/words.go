package room

import (
	"bytes"
	"cmp"

	"github.com/hangman/hangman/internal/engine/deck"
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

func deckOptions(w protocol.Words) deck.Options {
	return deck.Options{Lang: w.Lang, StrictAccents: w.StrictAccents, MinLength: w.MinLength, MaxLength: w.MaxLength}
}

// choose returns the stored deck that a setup asks for. Typed secrets need none.
func (s *Service) choose(setup protocol.Setup) (id string, d *deck.Deck, err error) {
	w := setup.Words
	if w.Title, err = deck.CleanTitle(w.Title); err != nil {
		return "", nil, protocol.Refusal(err)
	}
	switch uploaded := w.Entries != nil || w.File != nil; {
	case uploaded && w.List != "" || w.Entries != nil && w.File != nil:
		return "", nil, protocol.ErrInvalid.Errorf("list, entries and file all give the words; send only one")
	case setup.Typed:
		return "", nil, protocol.Refusal(deckOptions(w).Check())
	case !uploaded:
		return s.decks.builtin(w)
	}
	if w.File == nil && len(w.Entries) <= lightEntries {
		d, err = upload(w)
	} else {
		err = s.Heavy(func() (err error) { d, err = upload(w); return err })
	}
	if err != nil {
		return "", nil, err
	}
	id, err = s.decks.put(d)
	return id, d, err
}

func (c *decks) builtin(w protocol.Words) (id string, d *deck.Deck, err error) {
	key := builtinKey{w.List, w.Title, deckOptions(w)}
	c.mu.Lock()
	id = c.builtins[key]
	c.mu.Unlock()
	if d = c.cached(id).Deck; d != nil {
		return id, d, c.renew(id)
	}
	list, err := Builtin(w.List, w.Lang)
	if err != nil {
		return "", nil, err
	}
	list.Title = cmp.Or(w.Title, list.Title)
	if d, err = deck.New(list, key.Options); err != nil {
		return "", nil, protocol.Refusal(err)
	}
	if id, err = c.put(d); err == nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.builtins[key] = id
	}
	return id, d, err
}

// Builtin returns the list of that name, or else the language's everyday one.
func Builtin(name, lang string) (*wordlist.List, error) {
	name = cmp.Or(name, deck.Everyday(lang))
	if list, ok := wordlist.Builtin(name); ok {
		return list, nil
	}
	return nil, protocol.ErrInvalid.Errorf("there is no built-in list %.60q; /api/v1/lists names them", name)
}

// upload makes a deck of the entries or the file that someone sent.
func upload(w protocol.Words) (d *deck.Deck, err error) {
	list := &wordlist.List{Entries: w.Entries}
	if w.File != nil {
		if list, err = wordlist.Read(bytes.NewReader(w.File), wordlist.Options{Lang: w.Lang, MaxUnpacked: MaxUnpacked}); err != nil {
			return nil, protocol.Refusal(err)
		}
	}
	list.Title = cmp.Or(w.Title, list.Title)
	d, err = deck.Uploaded(*list, deckOptions(w))
	return d, protocol.Refusal(err)
}
