package room_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

func TestOnlyTheHostHasTheHostsPowers(t *testing.T) {
	c, ada, _ := started(t, duel)
	for seat, want := range map[room.Seat]protocol.Code{
		ada:                                 protocol.ErrForbidden,
		c.host.Spectator():                  protocol.ErrForbidden,
		c.rooms.Seat(c.host.Code, "wrong"):  protocol.ErrBadToken,
		c.rooms.Seat("OTHER", c.host.Token): protocol.ErrNotFound,
	} {
		wantError(t, errorOf(seat.Act(t.Context(), protocol.Action{Type: protocol.ActionEnd})), want)
		wantError(t, errorOf(seat.Configure(t.Context(), protocol.Setup{})), want)
		wantError(t, errorOf(seat.Report(t.Context())), want)
		wantError(t, seat.Delete(t.Context()), want)
	}
	c.want(c.host, "playing ___ -0 [*0 0]")
}

func TestALockedRoomShowsItselfOnlyToItsSeats(t *testing.T) {
	c, ada, _ := started(t, duel)
	c.act(c.host, protocol.Action{Type: protocol.ActionLock})
	wantError(t, errorOf(c.host.Spectator().View(t.Context())), protocol.ErrLocked)
	c.want(ada, "playing ___ -0 [*0 0]")
}

func TestNoTokenIsStored(t *testing.T) {
	c, ada, _ := started(t, duel)
	record := testkit.Must(c.db.Get(t.Context(), store.Key{Kind: "room", Name: ada.Code}, 0))
	for _, seat := range []room.Seat{c.host, ada} {
		_, secret, _ := strings.Cut(seat.Token, ".")
		if bytes.Contains(record.Data, []byte(secret)) {
			t.Errorf("%s is in %s", seat.Token, record.Data)
		}
	}
}

func TestARudeNicknameTakesNoSeat(t *testing.T) {
	c := newClass(t, duel, room.Options{})
	wantError(t, errorOf(c.host.Invite(protocol.Join{Name: "Mr Poop"})), protocol.ErrInvalid)
	wantError(t, errorOf(c.rooms.Create(t.Context(), protocol.Setup{Name: "Mr Poop"})), protocol.ErrInvalid)
	codes := testkit.Must(c.rooms.Codes(t.Context()))
	if c.view(c.host).Players != 0 || !slices.Equal(codes, []string{c.host.Code}) {
		t.Errorf("there are %d players, and the rooms %q", c.view(c.host).Players, codes)
	}
}

func TestAJoinThatIsSentAgainGetsTheSameSeat(t *testing.T) {
	c := newClass(t, duel, room.Options{})
	join := protocol.Join{Name: "Ada", Key: "the key of Ada's phone"}
	c.db.mute.Store(true)
	wantError(t, errorOf(c.host.Invite(join)), errDown)
	c.db.mute.Store(false)
	ada := testkit.Must(c.host.Invite(join))
	stranger := protocol.Join{Name: "Ada", Key: "the key of another phone"}
	wantError(t, errorOf(c.host.Invite(stranger)), protocol.ErrTaken)

	guessable := protocol.Join{Name: "Bo", Key: "short"}
	testkit.Must(c.host.Invite(guessable))
	wantError(t, errorOf(c.host.Invite(guessable)), protocol.ErrTaken)
	whenFull := testkit.Must(c.host.Invite(join))
	c.do(c.host, protocol.ActionLock)
	whenLocked := testkit.Must(c.elsewhere(c.host).Invite(join))
	v := c.view(whenLocked)
	if whenFull.Token != ada.Token || whenLocked.Token != ada.Token || v.You.ID != 2 || v.Players != 2 {
		t.Errorf("the tokens are %s, %s and %s, for %+v", ada.Token, whenFull.Token, whenLocked.Token, v.You)
	}

	c.act(c.host, protocol.Action{Type: protocol.ActionRemove, Player: v.You.ID})
	wantError(t, errorOf(c.host.Invite(join)), protocol.ErrForbidden)
}

func TestAChosenCodeIsGivenOnce(t *testing.T) {
	rooms := newService(store.NewMemory(), room.Options{})
	plan := room.Plan{Code: "kept", Setup: protocol.Setup{Settings: protocol.Settings{Typed: true}}}
	wantError(t, errorOf(rooms.Open(plan)), nil)
	wantError(t, errorOf(rooms.Open(plan)), protocol.ErrTaken)
}

func TestConfigureKeepsTheWordsUnlessItNamesOthers(t *testing.T) {
	c := newClass(t, protocol.Settings{Rounds: 1}, room.Options{})
	wantError(t, errorOf(c.host.Configure(t.Context(), protocol.Setup{})), protocol.ErrNotNow)
	c.guess(c.host, "cat")
	wantError(t, errorOf(c.host.Configure(t.Context(), protocol.Setup{Words: protocol.Words{Lang: "fr"}})),
		protocol.ErrInvalid)

	testkit.Must(c.host.Configure(t.Context(), setupOf(protocol.Settings{Rounds: 1}, "")))
	c.guess(c.host, "dog")
	c.want(c.host, "over dog -0 [1]")
	testkit.Must(c.host.Configure(t.Context(), setupOf(protocol.Settings{}, "lynx")))
	c.want(c.host, "playing ____ -0 [0]")
}

func TestVersionsNeverFallAfterARestore(t *testing.T) {
	c := newClass(t, protocol.Settings{}, room.Options{})
	restored := newService(c.db, room.Options{FirstVersion: 1000}).Host(c.host.Code)
	c.guess(restored, "c")
	version := c.view(restored).Version
	if version != 1001 {
		t.Errorf("the version is %d", version)
	}
}

func TestAReviewJudgesEachGuessOnceTheWordIsOver(t *testing.T) {
	c := newClass(t, protocol.Settings{}, room.Options{})
	c.guess(c.host, "z c")
	wantError(t, errorOf(c.host.Review(t.Context())), protocol.ErrNotNow)
	c.guess(c.host, "a cat")
	var got []string
	for _, judged := range testkit.Must(c.host.Review(t.Context())) {
		got = append(got, judged.Guess+" "+judged.Rating.ID)
	}
	if len(got) != 4 || got[0] != "z verdict.impossible" || got[2] != "a verdict.best" || got[3] != "cat verdict.word" {
		t.Errorf("the review is %q", got)
	}
}
