package desk

import (
	"slices"

	"github.com/hangman/hangman/internal/engine/class"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/store"
)

// maxEditions is how many states of its words a list remembers having been exported in.
const maxEditions = 12

// An Exported list is one as it stands, with the words that it had at its latest exports.
// By those, a result code is still understood after a word has been corrected or added.
type Exported struct {
	List
	Editions [][]string
}

// Exported returns a saved or a built-in list to anyone who can name it.
func (s *Service) Exported(name class.ListName) (Exported, error) {
	if (name.Saved == "") == (name.List == "") {
		return Exported{}, refusal.Invalid("class.one_list")
	}
	if name.Saved == "" {
		l, err := deck.Builtin(name.List, "")
		if err != nil {
			return Exported{}, refusal.Of(err)
		}
		return Exported{List: List{Title: l.Title, Lang: l.Language(), Entries: l.Entries}}, nil
	}
	record, err := s.Lists.use(name.Saved)
	if err != nil {
		return Exported{}, err
	}
	return Exported{record.Thing, record.Editions}, nil
}

// NoteExport remembers the words with which its owner has exported a list.
func (s *Service) NoteExport(id string, key Key, edition []string) error {
	_, err := s.Lists.change(id, key, adding([][]string{edition}))
	return err
}

// addEditions gives a list those with which it was exported on another server.
func (s *Service) addEditions(id string, editions [][]string) error {
	_, err := s.Lists.apply(id, adding(editions))
	return err
}

func adding(editions [][]string) store.Change[owned[List]] {
	return func(old *owned[List]) (*owned[List], error) {
		if len(editions) == 0 {
			return old, nil
		}
		next := old.with()
		next.Editions = withEditions(old.Editions, editions...)
		return next, nil
	}
}

// withEditions returns the latest editions, each once.
func withEditions(own [][]string, more ...[]string) [][]string {
	for _, edition := range more {
		own = slices.DeleteFunc(slices.Clone(own), func(other []string) bool { return slices.Equal(other, edition) })
		own = append(own, edition)
	}
	return own[max(0, len(own)-maxEditions):]
}
