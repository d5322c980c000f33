package desk_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/deckstore"
	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

const (
	keep = 30 * 24 * time.Hour
	year = 365 * 24 * time.Hour
)

func by(token string) desk.Key { return desk.Key{Token: token} }

// A server is a desk and its rooms. A new one remembers nothing, so all that it knows has been through the store.
type server struct {
	*desk.Service
	rooms *room.Service
}

func newServer(db store.Store) server {
	rooms := room.New(db, deckstore.New(db), room.Options{Keep: keep, KeepResults: year})
	return server{desk.New(db, rooms, desk.Options{Keep: keep, KeepChallenges: keep, KeepResults: year}), rooms}
}

func listOf(word string) desk.List {
	return desk.List{Title: "Week 1", Lang: "fr", Entries: []hangman.Entry{{Word: word}}}
}

var quokka = desk.ChallengeSetup{Entry: hangman.Entry{Word: "quokka", Hint: "it smiles"}, Lives: 3}

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func wantEqual[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func errorOf[T any](_ T, err error) error { return err }

func TestAnyoneMayUseAListButOnlyItsOwnerMayChangeIt(t *testing.T) {
	s := newServer(store.NewMemory())
	mine, other := testkit.Must(s.SaveList(listOf("chat"), "")), testkit.Must(s.SaveList(listOf("chat"), ""))
	for _, key := range []string{"", mine.ID, other.Token} {
		wantError(t, errorOf(s.Lists.Open(mine.ID, by(key))), protocol.ErrBadToken)
		wantError(t, errorOf(s.ReplaceList(mine.ID, by(key), listOf("loup"), nil)), protocol.ErrBadToken)
		wantError(t, s.Lists.Delete(mine.ID, by(key)), protocol.ErrBadToken)
	}
	wantEqual(t, "used", testkit.Must(s.Lists.Use(mine.ID)), listOf("chat"))

	wantError(t, errorOf(s.ReplaceList(mine.ID, by(mine.Token), listOf("123"), nil)), protocol.ErrInvalid)
	testkit.Must(s.ReplaceList(mine.ID, by(mine.Token), listOf(" le  loup"), nil))
	wantEqual(t, "replaced", testkit.Must(s.Lists.Open(mine.ID, by(mine.Token))), listOf("le loup"))

	wantError(t, s.Lists.Delete(mine.ID, by(mine.Token)), nil)
	wantError(t, errorOf(s.Lists.Use(mine.ID)), protocol.ErrNotFound)
	wantEqual(t, "the other list", testkit.Must(s.Lists.Use(other.ID)), listOf("chat"))
}

func TestAnIDOpensOnlyItsOwnKindOfThing(t *testing.T) {
	s := newServer(store.NewMemory())
	challenge := testkit.Must(s.SetChallenge(quokka, ""))
	for _, id := range []string{challenge.ID, "", "not\x00text\xff"} {
		wantError(t, errorOf(s.Lists.Use(id)), protocol.ErrNotFound)
		wantError(t, s.Puzzles.Delete(id, by(challenge.Token)), protocol.ErrNotFound)
	}
}

func TestUseKeepsAListAlive(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newServer(store.NewMemory())
		used, unused := testkit.Must(s.SaveList(listOf("chat"), "")), testkit.Must(s.SaveList(listOf("loup"), ""))
		for range 3 {
			time.Sleep(keep - time.Hour)
			wantError(t, errorOf(s.Lists.Use(used.ID)), nil)
		}
		wantError(t, errorOf(s.Lists.Use(unused.ID)), protocol.ErrNotFound)
	})
}

func TestASavedListHasABound(t *testing.T) {
	long := desk.List{Entries: slices.Repeat(listOf("chat").Entries, desk.MaxEntries+1)}
	wantError(t, errorOf(newServer(store.NewMemory()).SaveList(long, "")), protocol.ErrInvalid)
	long.Entries = long.Entries[1:]
	wantError(t, long.CheckSize(), nil)
}

func TestARoomTakesFromItsListWhatTheRequestLeftOpen(t *testing.T) {
	s, list := newServer(store.NewMemory()), listOf("chat")
	list.Lives, list.Theme, list.Hints = 3, "balloons", protocol.HintsShown
	id := testkit.Must(s.SaveList(list, "")).ID
	own := protocol.Settings{Lives: 9, Theme: "stick", Hints: protocol.HintsOff}
	for want, setup := range map[string]protocol.Setup{
		"Week 1 fr 3 balloons shown": {Words: protocol.Words{Saved: id}},
		"Quiz en 9 stick off":        {Words: protocol.Words{Saved: id, Title: "Quiz", Lang: "en"}, Settings: own},
	} {
		v := testkit.Must(testkit.Must(s.rooms.Create(t.Context(), setup)).View(t.Context()))
		got := fmt.Sprint(v.Title, " ", v.Lang, " ", v.Board.Lives, " ", v.Settings.Theme, " ", v.Settings.Hints)
		wantEqual(t, "the room", got, want)
	}
}

func TestAVisitorMayOnlyPlay(t *testing.T) {
	s := newServer(store.NewMemory())
	ada := testkit.Must(s.Accept(t.Context(), testkit.Must(s.SetChallenge(quokka, "")).ID, "Ada", ""))
	v := testkit.Must(ada.View(t.Context()))
	seen := fmt.Sprint(v.Board.Lives, " ", v.Board.Hint, " ", v.Actions)
	wantEqual(t, "her view", seen, "3 it smiles [guess hint resign]")
	for _, action := range []protocol.ActionType{protocol.ActionSkip, protocol.ActionRematch, protocol.ActionSecret} {
		wantError(t, errorOf(ada.Act(t.Context(), protocol.Action{Type: action, Word: "a"})), protocol.ErrForbidden)
	}
	wantError(t, errorOf(ada.Configure(t.Context(), protocol.Setup{})), protocol.ErrForbidden)
}

func TestOnlyTheSetterSeesOrDeletesAChallenge(t *testing.T) {
	s, ctx := newServer(store.NewMemory()), t.Context()
	set := testkit.Must(s.SetChallenge(quokka, ""))
	ada, bo := testkit.Must(s.Accept(ctx, set.ID, "Ada", "")), testkit.Must(s.Accept(ctx, set.ID, "Bo", ""))
	testkit.Must(ada.Act(ctx, protocol.Action{Type: protocol.ActionGuess, Round: 1, Guess: "k"}))
	wantError(t, bo.Delete(ctx), nil)

	_, _, err := s.Results(ctx, set.ID, by(ada.Token))
	wantError(t, err, protocol.ErrBadToken)
	wantError(t, s.DeleteChallenge(ctx, set.ID, by(ada.Token)), protocol.ErrBadToken)

	_, visitors, err := s.Results(ctx, set.ID, by(set.Token))
	if err != nil || len(visitors) != 2 || visitors[0].Tally.Board() != "_ _ _ k k _" {
		t.Errorf("got %+v, %v", visitors, err)
	}
	wantError(t, s.DeleteChallenge(ctx, set.ID, by(set.Token)), nil)
	wantError(t, errorOf(ada.View(ctx)), protocol.ErrNotFound)
	wantError(t, errorOf(s.Accept(ctx, set.ID, "Cy", "")), protocol.ErrNotFound)
}

func TestAVisitorTooManyLeavesNoRoom(t *testing.T) {
	s := newServer(store.NewMemory())
	id := testkit.Must(s.SetChallenge(quokka, "")).ID
	for range 200 {
		testkit.Must(s.Accept(t.Context(), id, "", ""))
	}
	wantError(t, errorOf(s.Accept(t.Context(), id, "", "")), protocol.ErrFull)
	wantEqual(t, "rooms", len(testkit.Must(s.rooms.Codes(t.Context()))), 200)
}

func TestAChallengeIsCheckedWhenItIsSet(t *testing.T) {
	for _, setup := range []desk.ChallengeSetup{
		{Entry: hangman.Entry{Word: "123"}}, {Entry: quokka.Entry, Theme: "none"},
	} {
		wantError(t, errorOf(newServer(store.NewMemory()).SetChallenge(setup, "")), protocol.ErrInvalid)
	}
}
