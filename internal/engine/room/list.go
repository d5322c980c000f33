package room

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/deckstore"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/protocol"
)

// A List is a saved list, as it stands.
type List struct {
	// Tag changes whenever the list does.
	Tag           string
	Title, Lang   string
	Entries       []hangman.Entry
	NativeLetters bool
	// Settings has the list's lives, hints and theme.
	Settings protocol.Settings
}

// UseLists tells the service where saved lists are. Call it before any room is used.
func (s *Service) UseLists(find func(id string) (List, error)) { s.findList = find }

// A followedList is the saved list that a room deals from, and what the host chose in place of the list's own choices.
type followedList struct {
	ID       string            `json:"id"`
	Tag      string            `json:"tag"`
	Words    protocol.Words    `json:"words,omitzero"`
	Settings protocol.Settings `json:"settings,omitzero"`
	// Defaults are for what the list does not choose.
	Defaults protocol.Defaults `json:"defaults,omitzero"`
}

// orElse returns the list with some defaults for the choices that it leaves open.
func (l List) orElse(defaults protocol.Defaults) List {
	l.Settings.Hints = cmp.Or(l.Settings.Hints, defaults.Hints)
	l.Settings.Theme = cmp.Or(l.Settings.Theme, defaults.Theme)
	return l
}

// withDefaults fills in the settings that the host left to a list.
func (l List) withDefaults(s protocol.Settings) protocol.Settings {
	s.Lives = cmp.Or(s.Lives, l.Settings.Lives)
	s.Hints = cmp.Or(s.Hints, l.Settings.Hints)
	s.Theme = cmp.Or(s.Theme, l.Settings.Theme)
	return s
}

// differing returns the settings that are the host's own choice, since they differ from some others.
// A form sends every setting, also those that it was only filled in with.
func differing(s, others protocol.Settings) protocol.Settings {
	if s.Lives == others.Lives {
		s.Lives = 0
	}
	if s.Hints == others.Hints {
		s.Hints = ""
	}
	if s.Theme == others.Theme {
		s.Theme = ""
	}
	return s
}

// words returns the list's words, played as the host asked.
func (l List) words(asked protocol.Words) protocol.Words {
	asked.Entries = l.Entries
	asked.Title = cmp.Or(asked.Title, l.Title)
	asked.Lang = cmp.Or(asked.Lang, l.Lang)
	asked.NativeLetters = asked.NativeLetters || l.NativeLetters
	return asked
}

// choose returns the dealing that a setup asks for, and its settings with those of a saved list filled in.
func (s *Service) choose(ctx context.Context, setup protocol.Setup) (_ dealing, _ protocol.Settings, err error) {
	setup.Words, err = deckstore.Checked(setup)
	if err != nil {
		return dealing{}, setup.Settings, err
	}
	if setup.Saved == "" {
		words, err := s.decks.Choose(ctx, setup)
		return newDealing(words, setup.Words), List{}.orElse(setup.Defaults).withDefaults(setup.Settings), err
	}
	list, err := s.findList(setup.Saved)
	if err != nil {
		return dealing{}, setup.Settings, err
	}
	list = list.orElse(setup.Defaults)
	followed := &followedList{ID: setup.Saved, Tag: list.Tag, Words: setup.Words, Defaults: setup.Defaults}
	followed.Settings = differing(setup.Settings, list.Settings)
	followed.Words.Saved, followed.Words.Entries = "", nil
	setup.Words = list.words(setup.Words)
	words, err := s.decks.ChooseSaved(followed.ID, list.Tag, setup)
	d := newDealing(words, setup.Words)
	if !setup.Typed {
		d.List = followed
	}
	return d, list.withDefaults(setup.Settings), err
}

// isPractice reports whether someone plays a saved list alone. Such a room goes with its list,
// so one that has results from a shared screen does not count.
func (r *Room) isPractice() bool {
	return r.Dealing.List != nil && r.Match.Preset().Alone() && !r.Match.Settings.OneScreen && !r.HasResults
}

// followList brings a room that waits for a word up to date with its saved list. If that
// has gone, or the room's filters leave nothing of it, the room keeps the words that it has.
func (s *Service) followList(r *Room) (*Room, error) {
	followed := r.Dealing.List
	if followed == nil {
		return r, nil
	}
	list, err := s.findList(followed.ID)
	if errors.Is(err, protocol.ErrNotFound) {
		return r, nil
	}
	if err != nil {
		return nil, err
	}
	next, settings := *r, r.Match.Settings
	if list.Tag != followed.Tag {
		next.Dealing, err = s.takeEdits(r, list)
		if err != nil {
			return nil, err
		}
	}
	if r.opensWholeList() {
		settings.Rounds = next.Dealing.Size
	} else if settings.WholeList && next.Dealing.Deck != r.Dealing.Deck {
		d, err := s.deckOf(next.Dealing)
		if err != nil {
			return nil, err
		}
		left := slices.DeleteFunc(slices.Clone(d.Entries), next.Dealing.skips)
		settings.Rounds = r.Match.Number - r.Match.Typed + len(left)
	}
	if r.Match.Number == 0 || r.isPractice() { // a match of several keeps the rules that it began with
		wanted := list.orElse(followed.Defaults).withDefaults(followed.Settings)
		settings.Lives, settings.Hints, settings.Theme = wanted.Lives, wanted.Hints, wanted.Theme
	}
	next.Match, err = r.Match.Refit(settings, now())
	return &next, err
}

// takeEdits returns a dealing of the list as it is now, which skips the words that were dealt in this pass.
func (s *Service) takeEdits(r *Room, list List) (dealing, error) {
	next, followed := r.Dealing, *r.Dealing.List
	followed.Tag = list.Tag
	next.List = &followed
	stored, err := s.decks.ChooseSaved(followed.ID, list.Tag, protocol.Setup{Words: list.words(followed.Words)})
	_, refused := refusal.Code(err)
	switch {
	case refused:
		return next, nil
	case err != nil:
		return next, err
	case stored.ID == next.Deck:
		return next.withDeck(stored), nil // its title may be new
	case r.Match.CheckClues(stored.Deck.Entries...) != nil:
		return r.Dealing, nil // a later match of hangman can still take this edit
	case s.rooms.CheckSpace() != nil:
		return r.Dealing, nil // it plays on with the words that it has
	}
	old, err := s.deckOf(next)
	if err != nil {
		return next, err
	}
	next = next.withDeck(stored)
	next.Dealt, next.Skip = 0, r.dealtInThisPass(old)
	return next, nil
}

// dealtInThisPass returns, in lower case, the words that must not come again before the list is used up.
// A pass lasts until the next one's first word is dealt, so a word that is added at its end comes next.
func (r *Room) dealtInThisPass(d *deck.Deck) []string {
	words := slices.Clone(r.Dealing.Skip)
	last := max(0, r.Dealing.Dealt-1)
	for n := last - last%len(d.Entries); n < r.Dealing.Dealt; n++ {
		words = append(words, strings.ToLower(r.nth(d, n).Word))
	}
	slices.Sort(words)
	return slices.Compact(words)
}

// Setup gives the host what would open a room like this one, on any server.
// It names a saved list only if follow accepts that list's id.
func (seat Seat) Setup(follow func(id string) bool) (protocol.Setup, error) {
	r, err := seat.hosted()
	if err != nil {
		return protocol.Setup{}, err
	}
	d := r.Dealing
	setup := protocol.Setup{Settings: r.Match.Settings, Words: protocol.Words{
		Title: d.Title, Lang: d.Lang, StrictAccents: d.Strict, NativeLetters: d.Native, MinLength: d.Min, MaxLength: d.Max,
	}}
	if r.Class != nil {
		setup.Class = r.Class.ID
	}
	switch {
	case d.Deck == "":
	case d.List != nil && follow(d.List.ID):
		setup.Words = d.List.Words
		setup.Saved = d.List.ID
		setup.Defaults = d.List.Defaults
	case d.Builtin != "":
		setup.List = d.Builtin
	default:
		words, err := seat.service.deckOf(d)
		if err != nil {
			return protocol.Setup{}, err
		}
		setup.Entries = words.Entries
	}
	return setup, nil
}
