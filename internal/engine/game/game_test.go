package game_test

import (
	"errors"
	"math"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/deckstore"
	"github.com/hangman/hangman/internal/engine/game"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

var fox = protocol.GameSetup{Name: new("one"), Word: new("fox"), Lives: new(2)}

func newService(db store.Store) *game.Service {
	return game.New(db, deckstore.New(db), time.Hour, nil)
}

func guess(letter string) game.Move {
	return func(g hangman.Game) (hangman.Game, error) { return g.MakeMove(letter) }
}

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func errorOf[T any](_ T, err error) error { return err }

func TestAGameIsPlayedToItsEndOnAnyServer(t *testing.T) {
	db := store.NewMemory()
	ticket := testkit.Must(newService(db).Create(fox))
	for _, step := range []struct {
		move  game.Move
		board string
		lives int
		err   error
	}{
		{guess("o"), "_ o _", 2, nil},
		{guess("7"), "", 0, protocol.ErrNotLetter},
		{nil, "_ o _", 2, nil},
		{guess("z"), "_ o _", 1, nil},
		{guess("y"), "[f] o [x]", 0, nil},
		{guess("7"), "[f] o [x]", 0, nil}, // a game that is over takes no more moves, and refuses none
	} {
		tally, err := newService(db).Play("one", ticket.Token, step.move)
		if tally.Board() != step.board || tally.TurnsLeft != step.lives || !errors.Is(err, step.err) {
			t.Errorf("got %q with %d lives (%v), want %+v", tally.Board(), tally.TurnsLeft, err, step)
		}
	}
}

func TestOnlyItsTokenOpensAGame(t *testing.T) {
	games := newService(store.NewMemory())
	ticket := testkit.Must(games.Create(fox))
	other := testkit.Must(games.Create(protocol.GameSetup{}))
	for _, key := range []string{"", "one.", other.Token} {
		wantError(t, errorOf(games.Play("one", key, nil)), protocol.ErrBadToken)
		wantError(t, games.Delete("one", key), protocol.ErrBadToken)
	}
	for _, name := range []string{"two", "One", "not a name\x00"} {
		wantError(t, errorOf(games.Play(name, ticket.Token, nil)), protocol.ErrNotFound)
		wantError(t, games.Delete(name, ticket.Token), protocol.ErrNotFound)
	}
}

func TestANameIsTakenUntilItsGameIsDeletedOrExpires(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		games := newService(store.NewMemory())
		first := testkit.Must(games.Create(fox))
		wantError(t, errorOf(games.Create(fox)), protocol.ErrTaken)
		wantError(t, games.Delete("one", first.Token), nil)
		wantError(t, errorOf(games.Create(fox)), nil)
		wantError(t, errorOf(games.Play("one", first.Token, nil)), protocol.ErrBadToken)
		time.Sleep(time.Hour + time.Second)
		wantError(t, errorOf(games.Create(fox)), nil)
	})
}

func TestAGameTakesDefaultsOnlyForWhatIsLeftOut(t *testing.T) {
	games := newService(store.NewMemory())
	ticket := testkit.Must(games.Create(protocol.GameSetup{Lang: "fr"}))
	if hangman.CheckName(ticket.Name) != nil || ticket.Tally.TurnsLeft != hangman.DefaultLives {
		t.Errorf("got %+v", ticket)
	}
	for _, setup := range []protocol.GameSetup{
		{Name: new("")}, {Lives: new(0)}, {Word: new("")}, {List: "none"}, {Word: new("fox"), List: "en"},
	} {
		wantError(t, errorOf(games.Create(setup)), protocol.ErrInvalid)
	}
}

func TestADamagedGameIsRefused(t *testing.T) {
	db := store.NewMemory()
	record := store.Record{Version: 1, Data: []byte(`{"format":1,"value":{"game":{"version":1,"word":""}}}`)}
	w := store.Write{Key: store.Key{Kind: "game", Name: "one"}, Record: record, Expires: math.MaxInt64}
	wantError(t, db.Put(t.Context(), w), nil)
	_, err := newService(db).Play("one", "", nil)
	if !errors.As(err, new(store.Unreadable)) {
		t.Errorf("got %v", err)
	}
}
