package desk

import (
	"bytes"
	"cmp"

	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
)

// MaxEntries is the most words in a saved list.
const MaxEntries = 10_000

// A List is someone's own words. Its JSON is a stored format.
type List struct {
	Title   string           `json:"title,omitempty"`
	Lang    string           `json:"lang,omitempty"`
	Entries []wordlist.Entry `json:"entries"`
}

// An Upload is a file, and how to read it.
type Upload struct {
	File       []byte          `json:"file"`
	Column     string          `json:"column,omitempty"`
	HintColumn string          `json:"hint_column,omitempty"`
	Encoding   string          `json:"encoding,omitempty"`
	Header     wordlist.Header `json:"header,omitempty" enum:"yes,no" doc:"Whether the first line is a title or header"`
}

// A Reading is what was made of an upload.
type Reading struct {
	List
	Columns []string          `json:"columns"`
	Notices []wordlist.Notice `json:"notices"`
}

// Read reads an upload, and stores nothing.
func Read(u Upload) (Reading, error) {
	list, err := wordlist.Read(bytes.NewReader(u.File),
		wordlist.Options{Column: u.Column, HintColumn: u.HintColumn, Encoding: u.Encoding, Header: u.Header, MaxUnpacked: room.MaxUnpacked})
	if err != nil {
		return Reading{}, protocol.Refusal(err)
	}
	r := Reading{List{list.Title, list.Language(), list.Entries}, append([]string{}, list.Columns...), append([]wordlist.Notice{}, list.Notices...)}
	return r, r.checkSize()
}

func (l List) checkSize() error {
	if len(l.Entries) > MaxEntries {
		return protocol.ErrInvalid.Errorf("the list has %d words, and a saved one holds %d; split it", len(l.Entries), MaxEntries)
	}
	return nil
}

// playable returns the list as it will be dealt.
func (l List) playable() (List, error) {
	if err := l.checkSize(); err != nil {
		return l, err
	}
	d, err := deck.Uploaded(wordlist.List{Entries: l.Entries, Title: l.Title}, deck.Options{Lang: l.Lang})
	if err != nil {
		return l, protocol.Refusal(err)
	}
	return List{d.Title, d.Alphabet.Lang(), d.Entries}, nil
}

// SaveList stores a new list.
func (s *Shelf) SaveList(l List) (Receipt, error) {
	l, err := l.playable()
	if err != nil {
		return Receipt{}, err
	}
	return receipt(s.Lists.Create(l))
}

// ReplaceList changes a list for its owner. Its links stay the same.
func (s *Shelf) ReplaceList(id, token string, l List) (List, error) {
	_, err := s.Lists.Open(id, token)
	if err == nil {
		l, err = l.playable()
	}
	if err != nil {
		return List{}, err
	}
	return s.Lists.Change(id, func(List) (List, error) { return l, nil })
}

// Resolve puts the words of a saved list in place of its id.
func (s *Shelf) Resolve(w *protocol.Words) error {
	if w.Saved == "" {
		return nil
	}
	l, err := s.Lists.Use(w.Saved)
	w.Saved, w.Entries, w.Title, w.Lang = "", l.Entries, cmp.Or(w.Title, l.Title), cmp.Or(w.Lang, l.Lang)
	return err
}
