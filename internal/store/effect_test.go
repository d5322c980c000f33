package store_test

import (
	"errors"
	"fmt"
	"strings"

	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
)

var notes = store.Owned[string]{Kind: store.Kind{Name: "note"}}

// withEffects writes the version after old of one record.
func (s subject) withEffects(old int64, effects ...store.Effect) error {
	record := store.Record{Version: old + 1, Data: []byte("{}")}
	w := store.Write{Key: store.Key{Kind: "owner", Name: "a"}, Old: old, Record: record, Expires: never, Effects: effects}
	return s.Put(s.t.Context(), w)
}

func (s subject) wantNotes(err error, prefix, want string) {
	s.t.Helper()
	var got []string
	for _, note := range testkit.Must(notes.Scan(s.t.Context(), s.other, prefix)) {
		got = append(got, fmt.Sprint(note.Name, "=", *note.Value))
	}
	if err != nil || strings.Join(got, " ") != want {
		s.t.Errorf("got %q and %v, want %q", got, err, want)
	}
	first := testkit.Must(s.other.First(s.t.Context(), notes.Name, prefix))
	if len(first) != min(1, len(got)) || len(first) > 0 && !strings.HasPrefix(want, first[0].Name+"=") {
		s.t.Errorf("the first is %v, of %q", first, want)
	}
}

func effectsGoWithTheirWrite(s subject) {
	s.wantNotes(s.withEffects(0, notes.Put("x", "1", never), notes.Put("x", "2", never)), "", "x=2")
	stale := s.withEffects(7, notes.Put("y", "3", never), notes.Amend("x", "4"), notes.Renew("", 1), notes.Erase(""))
	if !errors.Is(stale, store.ErrConflict) {
		s.t.Errorf("a stale write gives %v", stale)
	}
	deletion := store.Write{Key: store.Key{Kind: "owner", Name: "a"}, Old: 7, Effects: []store.Effect{notes.Erase("")}}
	if err := s.Put(s.t.Context(), deletion); !errors.Is(err, store.ErrConflict) {
		s.t.Errorf("a stale deletion gives %v", err)
	}
	s.wantNotes(nil, "", "x=2")
	deletion.Old = 1
	s.wantNotes(s.Put(s.t.Context(), deletion), "", "")
}

func effectsReachOnlyTheirPrefix(s subject) {
	var effects []store.Effect
	for _, name := range []string{"ab/2", "a/z", "ab/1", "aB/1", "a/b1", "ab1", "b/1", "a_/1"} {
		effects = append(effects, notes.Put(name, "", never))
	}
	s.wantNotes(s.withEffects(0, effects...), "ab/", "ab/1= ab/2=")
	s.wantNotes(s.withEffects(1, notes.Erase("a_/"), notes.Renew("ab/", 1)), "", "a/b1= a/z= aB/1= ab1= b/1=")
}

func effectsReviveNothing(s subject) {
	s.wantNotes(s.withEffects(0, notes.Put("old", "1", 1), notes.Put("new", "1", never)), "", "new=1")
	effects := []store.Effect{notes.Amend("old", "2"), notes.Amend("none", "2"), notes.Amend("new", "2")}
	s.wantNotes(s.withEffects(1, append(effects, notes.Renew("", never))...), "", "new=2")
}
