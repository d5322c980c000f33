package desk

import (
	"cmp"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
)

// MaxEntries is the most words in a saved list.
const MaxEntries = 10_000

// A List is someone's own words. Its JSON is a stored format.
type List struct {
	Title   string          `json:"title,omitempty"`
	Lang    string          `json:"lang,omitempty"`
	Entries []hangman.Entry `json:"entries"`
}

// CheckSize refuses a list that is too long to be saved.
func (l List) CheckSize() error {
	if len(l.Entries) > MaxEntries {
		return refusal.Invalid("desk.long_list", "n", len(l.Entries), "most", MaxEntries)
	}
	return nil
}

// playable returns the list as it will be dealt.
func (l List) playable() (List, error) {
	if err := l.CheckSize(); err != nil {
		return l, err
	}
	d, err := deck.Uploaded(wordlist.List{Entries: l.Entries, Title: l.Title}, deck.Options{Lang: l.Lang})
	if err != nil {
		return l, refusal.Of(err)
	}
	l.Title, l.Lang, l.Entries = d.Title, d.Alphabet.Lang(), d.Entries
	return l, nil
}

// SaveList stores a new list.
func (d *Desk) SaveList(l List) (Receipt, error) {
	l, err := l.playable()
	if err != nil {
		return Receipt{}, err
	}
	return d.Lists.Create(l)
}

// ReplaceList changes a list for its owner. Its links stay the same.
func (d *Desk) ReplaceList(id, key string, l List) (List, error) {
	if _, err := d.Lists.Open(id, key); err != nil {
		return List{}, err
	}
	l, err := l.playable()
	if err != nil {
		return List{}, err
	}
	return d.Lists.Change(id, func(List) (List, error) { return l, nil })
}

// Resolve puts the words of a saved list in place of its id.
func (d *Desk) Resolve(w *protocol.Words) error {
	if w.Saved == "" {
		return nil
	}
	l, err := d.Lists.Use(w.Saved)
	if err != nil {
		return err
	}
	w.Saved = ""
	w.Entries = l.Entries
	w.Title = cmp.Or(w.Title, l.Title)
	w.Lang = cmp.Or(w.Lang, l.Lang)
	return nil
}
