package desk

import (
	"encoding/json"
	"slices"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/card"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/engine/token"
	"github.com/hangman/hangman/internal/media"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
)

// ListKind is the stored format of a [List].
var ListKind = store.Kind{Name: "list", Upgrades: []store.Upgrade{store.Extended}}

const (
	// MaxEntries is the most words in a saved list.
	MaxEntries = 10_000
	// maxEdits is how many of its earlier states a list can recognise.
	maxEdits = 500
	// sampleSize is how many words a card has, to be named and found by. A week's list has fewer.
	sampleSize = 50
)

// A List is someone's own words, and how they are played unless a room says otherwise. Its JSON is a stored format.
type List struct {
	Title   string          `json:"title,omitempty"`
	Lang    string          `json:"lang,omitempty"`
	Entries []hangman.Entry `json:"entries"`
	Theme   string          `json:"theme,omitempty" doc:"How the figure is drawn"`
	Lives   int             `json:"lives,omitempty" minimum:"1" maximum:"12"`
	Hints   protocol.Hints  `json:"hints,omitempty" enum:"shown,request,off"`

	NativeLetters bool `json:"native_letters,omitempty" doc:"A blank is what the language's schools count as a letter"`
}

// A Tagged list comes with a tag that changes whenever the list does.
type Tagged struct {
	List
	Tag string
}

func (l List) settings() protocol.Settings {
	return protocol.Settings{Theme: l.Theme, Lives: l.Lives, Hints: l.Hints}
}

func (l List) card() card.Card {
	c := card.Card{Title: l.Title, Size: len(l.Entries), Settings: l.settings()}
	for _, entry := range l.Entries[:min(sampleSize, len(l.Entries))] {
		c.Sample = append(c.Sample, entry.Word)
	}
	return c
}

func (l List) media() []string { return mediaOf(l.Entries...) }

// withMedia returns a list without the pictures and sounds that are gone, and the files that it has no copies of yet.
func (s *Service) withMedia(l List, has holdings) (List, map[string]media.File, error) {
	fetched, err := finder(s.Media).fetch(l.media(), has)
	isGone := func(address string) bool { return has[address].Bytes == 0 && fetched[address].Data == nil }
	l.Entries = slices.Clone(l.Entries)
	for i, e := range l.Entries {
		if media.IsPicture(e.Picture) && isGone(e.Picture) {
			l.Entries[i].Picture = ""
		}
		if isGone(e.Sound) {
			l.Entries[i].Sound = ""
		}
	}
	return l, fetched, err
}

func (l List) tag() string {
	data, _ := json.Marshal(l) // it is plain data
	return token.ID(token.From(string(data)))
}

// A history names a list's latest edits, the last one last. By it two servers can tell which has the later list.
type history []string

// historyOf returns a list's history. One that was never edited has its contents' tag for a start.
func historyOf(record *owned[List]) history {
	if len(record.Edits) == 0 {
		return history{record.Thing.tag()}
	}
	return record.Edits
}

// includes reports whether a history has gone through the last edit of another.
func (h history) includes(other history) bool { return slices.Contains(h, other[len(other)-1]) }

func (h history) withEdit() history {
	return append(slices.Clone(h[max(0, len(h)+1-maxEdits):]), token.ID(token.New()))
}

func tagged(record *owned[List], err error) (Tagged, error) {
	if err != nil {
		return Tagged{}, err
	}
	if record.Tag == "" { // format 1 has none
		return Tagged{record.Thing, record.Thing.tag()}, nil
	}
	return Tagged{record.Thing, record.Tag}, nil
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
	if err := match.CheckSettings(l.settings()); err != nil {
		return l, err
	}
	options := deck.Options{Lang: l.Lang, NativeLetters: l.NativeLetters}
	d, err := deck.Uploaded(wordlist.List{Entries: l.Entries, Title: l.Title}, options)
	if err != nil {
		return l, refusal.Of(err)
	}
	l.Title, l.Lang, l.Entries = d.Title, d.Alphabet.Lang(), d.Entries
	return l, nil
}

// SaveList stores a new list, on a desk unless that is "".
func (s *Service) SaveList(l List, desk string) (Receipt, error) {
	l, err := l.playable()
	if err != nil {
		return Receipt{}, err
	}
	l, fetched, err := s.withMedia(l, nil)
	if err != nil {
		return Receipt{}, err
	}
	record := owned[List]{Thing: l, Tag: l.tag()}.withFiles(fetched)
	return s.Lists.create(token.ID(token.New()), *record, card.Place{Desk: desk}, s.Media)
}

// OpenList returns a list to its owner.
func (s *Service) OpenList(id string, key Key) (Tagged, error) { return tagged(s.Lists.open(id, key)) }

// ReplaceList changes a list for its owner. Its links stay the same. Unless
// basedOn is nil, the list's tag must be one of those, or nothing is changed.
func (s *Service) ReplaceList(id string, key Key, l List, basedOn []string) (Tagged, error) {
	before, err := s.Lists.open(id, key)
	if err != nil {
		return Tagged{}, err
	}
	l, err = l.playable()
	if err != nil {
		return Tagged{}, err
	}
	l, fetched, err := s.withMedia(l, before.Media)
	if err != nil {
		return Tagged{}, err
	}
	if len(fetched) > 0 || deck.TextBytes(l.Entries) > deck.TextBytes(before.Thing.Entries) {
		if err := s.Lists.table.CheckSpace(); err != nil {
			return Tagged{}, err
		}
	}
	tag := l.tag()
	return tagged(s.Lists.change(id, key, func(old *owned[List]) (*owned[List], error) {
		current, _ := tagged(old, nil)
		if basedOn != nil && !slices.Contains(basedOn, current.Tag) {
			return old, refusal.New(protocol.ErrStale, "desk.stale_list")
		}
		if tag == current.Tag {
			return old, nil
		}
		next := old.withFiles(fetched)
		next.Thing, next.Tag, next.Edits = l, tag, historyOf(old).withEdit()
		return next, nil
	}))
}

// StudyList returns a list to anyone who has its id, as the links for pupils do.
func (s *Service) StudyList(id string) (Tagged, error) { return tagged(s.Lists.use(id)) }

func (s *Service) listForRoom(id string) (room.List, error) {
	l, err := s.StudyList(id)
	return room.List{
		Tag: l.Tag, Title: l.Title, Lang: l.Lang, Entries: l.Entries, NativeLetters: l.NativeLetters, Settings: l.settings(),
	}, err
}
