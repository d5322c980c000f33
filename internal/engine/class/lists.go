package class

import (
	"errors"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/media"
	"github.com/hangman/hangman/protocol"
)

// A ListName names a saved list or a built-in one.
type ListName struct {
	Saved string `json:"saved,omitempty" query:"saved" maxLength:"32" doc:"The id of a saved list"`
	List  string `json:"list,omitempty" query:"list" maxLength:"100" doc:"The name of a built-in list"`
}

// A list is one as it stands, with the place of each word by its key.
type list struct {
	room.List
	places map[string]int
}

// A shelf finds lists for one request, each only once.
type shelf struct {
	findSaved func(id string) (room.List, error)
	found     map[ListName]*list
}

func (s *Service) newShelf() *shelf { return &shelf{s.options.FindList, map[ListName]*list{}} }

// get returns a list, or why there is none.
func (s *shelf) get(name ListName) (_ *list, err error) {
	if s.found[name] != nil {
		return s.found[name], nil
	}
	l := &list{places: map[string]int{}}
	switch {
	case (name.Saved == "") == (name.List == ""):
		err = refusal.Invalid("class.one_list")
	case name.Saved != "":
		l.List, err = s.findSaved(name.Saved)
	default:
		l.List, err = builtin(name.List)
	}
	if err != nil {
		return nil, err
	}
	for i, entry := range l.Entries {
		l.places[keyOf(entry.Word)] = i
	}
	s.found[name] = l
	return l, nil
}

func builtin(name string) (room.List, error) {
	l, err := deck.Builtin(name, "")
	if err != nil {
		return room.List{}, refusal.Of(err)
	}
	return room.List{Title: l.Title, Lang: l.Language(), Entries: l.Entries}, nil
}

// find is [shelf.get] that returns nil for a list that has gone.
func (s *shelf) find(name ListName) (*list, error) {
	l, asked := s.found[name]
	if asked {
		return l, nil
	}
	l, err := s.get(name)
	if errors.Is(err, protocol.ErrNotFound) || errors.Is(err, protocol.ErrInvalid) {
		s.found[name] = nil
		return nil, nil
	}
	return l, err
}

// A question is a word that can be asked for, and how its letters are counted.
type question struct {
	hangman.Entry
	lang     string
	isNative bool
}

// question returns a word that is to come back, as its list has it now. It is nil if the teacher has taken it
// out of the list, as after a slip of typing. If the whole list has gone, so have the word's uploads.
func (s *shelf) question(key string, k knowledge) (*question, error) {
	l, err := s.find(ListName{Saved: k.Source.List})
	if err != nil {
		return nil, err
	}
	if l == nil {
		entry := k.Source.Entry(k.word(key))
		entry.Sound = ""
		if media.IsPicture(entry.Picture) {
			entry.Picture = ""
		}
		return &question{Entry: entry, lang: k.Source.Lang}, nil
	}
	return l.question(key), nil
}

func (l *list) question(key string) *question {
	place, listed := l.places[key]
	if !listed {
		return nil
	}
	return &question{l.Entries[place], l.Lang, l.NativeLetters}
}

// Words are some entries in one language.
type Words struct {
	Lang          string
	NativeLetters bool
	Entries       []hangman.Entry
}

// inOneLanguage returns up to so many questions: those in the language of the first.
func inOneLanguage(questions []question, most int) (w Words) {
	for _, q := range questions {
		if q.lang == questions[0].lang && len(w.Entries) < most {
			w.Lang, w.NativeLetters = q.lang, questions[0].isNative
			w.Entries = append(w.Entries, q.Entry)
		}
	}
	return w
}
