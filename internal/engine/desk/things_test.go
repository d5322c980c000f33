package desk_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/card"
	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
)

// A teacher has a desk on a server.
type teacher struct {
	server
	t   *testing.T
	key desk.Key
}

func (s server) teacher(t *testing.T) teacher {
	return teacher{s, t, testkit.Must(s.Unlock(testkit.Must(s.Create()).Token))}
}

func newTeacher(t *testing.T) teacher { return newServer(store.NewMemory()).teacher(t) }

func guess(t *testing.T, seat room.Seat, guess string) {
	t.Helper()
	round := testkit.Must(seat.View(t.Context())).Round
	testkit.Must(seat.Act(t.Context(), protocol.Action{Type: protocol.ActionGuess, Round: round, Guess: guess}))
}

func (d teacher) things() []desk.Thing { return testkit.Must(d.Things(d.t.Context(), d.key.Desk, "")) }

// want compares the desk with lines such as "list Week 1", in any order.
func (d teacher) want(want ...string) {
	d.t.Helper()
	var got []string
	for _, thing := range d.things() {
		got = append(got, strings.TrimSpace(thing.Kind+" "+thing.Title))
	}
	slices.Sort(got)
	wantEqual(d.t, "the desk", got, slices.Sorted(slices.Values(want)))
}

func (d teacher) first(kind string) desk.Thing {
	return testkit.Must(d.Things(d.t.Context(), d.key.Desk, kind))[0]
}

// race plays a saved list of the word "chat", which Ada solves after a miss. It returns the host's seat.
func (d teacher) race(list string) room.Seat {
	setup := protocol.Setup{Settings: protocol.Settings{Preset: "race", Rounds: 1}, Words: protocol.Words{Saved: list}}
	host := testkit.Must(d.rooms.CreateAt(d.t.Context(), setup, card.Place{Desk: d.key.Desk}))
	ada := testkit.Must(host.Invite(protocol.Join{Name: "Ada"}))
	testkit.Must(host.Act(d.t.Context(), protocol.Action{Type: protocol.ActionStart}))
	guess(d.t, ada, "z")
	guess(d.t, ada, "chat")
	return host
}

func sheetOf(t *testing.T, title string) desk.Worksheet {
	list := &wordlist.List{Entries: []hangman.Entry{{Word: "chat"}}}
	set, _, err := puzzle.Request{Title: title}.Make(t.Context(), list)
	wantError(t, err, nil)
	return desk.Worksheet{Set: set}
}

// fill makes one of everything.
func (d teacher) fill() {
	d.race(testkit.Must(d.SaveList(listOf("chat"), d.key.Desk)).ID)
	testkit.Must(d.KeepWorksheet(sheetOf(d.t, "Monday"), d.key.Desk))
	testkit.Must(d.Puzzles.Create(desk.Puzzle{Game: sheetOf(d.t, "Friday").Game()}, d.key.Desk))
	challenge := testkit.Must(d.SetChallenge(quokka, d.key.Desk))
	guess(d.t, testkit.Must(d.Accept(d.t.Context(), challenge.ID, "Bo", "")), "quokka")
}

var everything = []string{
	"list Week 1", "room Week 1", "match Week 1", "worksheet Monday", "puzzle Friday", "challenge it smiles",
}

func TestADeskOpensItsOwnThingsAndNoOthers(t *testing.T) {
	mine := newTeacher(t)
	other, ctx := mine.teacher(t), t.Context()
	mine.fill()
	mine.want(everything...)
	other.want()
	for key, want := range map[desk.Key]bool{mine.key: true, other.key: false, {}: false} {
		_, _, challengeErr := mine.Results(ctx, mine.first("challenge").ID, key)
		for i, err := range []error{
			errorOf(mine.OpenList(mine.first("list").ID, key)),
			errorOf(mine.Worksheets.Open(mine.first("worksheet").ID, key)),
			errorOf(mine.Puzzles.Open(mine.first("puzzle").ID, key)),
			errorOf(mine.Seat(mine.first("room").ID, key).Matches(ctx)),
			errorOf(mine.Match(ctx, mine.first("match").ID, key)),
			challengeErr,
		} {
			if (err == nil) != want {
				t.Errorf("thing %d, with %+v: %v", i, key, err)
			}
		}
	}
}

func TestACardFollowsItsThing(t *testing.T) {
	d := newTeacher(t)
	id := testkit.Must(d.SaveList(listOf("chat"), d.key.Desk)).ID
	edited := listOf("loup")
	edited.Title, edited.Lives = "Week 2", 4
	testkit.Must(d.ReplaceList(id, d.key, edited, nil))
	thing := d.first("list")
	wantEqual(t, "the card", fmt.Sprint(thing.Title, thing.Sample, thing.Settings.Lives), "Week 2[loup] 4")
	wantError(t, d.Lists.Delete(id, d.key), nil)
	d.want()
}

func TestACardHasAllOfAWeeksWords(t *testing.T) {
	d, list := newTeacher(t), desk.List{}
	for i := range 60 {
		list.Entries = append(list.Entries, hangman.Entry{Word: fmt.Sprint("word ", i+1)})
	}
	testkit.Must(d.SaveList(list, d.key.Desk))
	thing := d.first("list")
	wantEqual(t, "the card", fmt.Sprint(thing.Sample[len(thing.Sample)-1], " of ", thing.Size), "word 50 of 60")
}

func TestAWorksheetThatIsDownloadedTwiceIsKeptOnce(t *testing.T) {
	d := newTeacher(t)
	for _, title := range []string{"Monday", "Monday", "Friday"} {
		testkit.Must(d.KeepWorksheet(sheetOf(t, title), d.key.Desk))
	}
	d.want("worksheet Monday", "worksheet Friday")
}

func TestResultsOutlastTheirRoomForTheirOwnTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newTeacher(t)
		d.fill()
		time.Sleep(year - time.Hour)
		d.want("match Week 1", "challenge it smiles")
		report := testkit.Must(d.Match(t.Context(), d.first("match").ID, d.key)).Report
		wantEqual(t, "the marks", report.PlayerRows[0].Marks, []protocol.Mark{1})
		time.Sleep(2 * time.Hour)
		d.want()
	})
}

func TestOnlyDeletingErasesResults(t *testing.T) {
	d, ctx := newTeacher(t), t.Context()
	list := testkit.Must(d.SaveList(listOf("chat"), d.key.Desk)).ID
	first, second, third := d.race(list), d.race(list), d.race(list)
	wantError(t, d.Lists.Delete(list, d.key), nil)
	idOf := func(host room.Seat) string { return testkit.Must(host.Matches(ctx))[0].ID.String() }

	wantError(t, d.DeleteMatch(ctx, idOf(first), by(second.Token)), protocol.ErrNotFound)
	wantError(t, d.DeleteMatch(ctx, idOf(first), by(first.Token)), nil)
	wantError(t, d.DeleteMatch(ctx, idOf(second), d.key), nil)
	d.want("room Week 1", "room Week 1", "room Week 1", "match Week 1")
	last := idOf(third)
	wantError(t, d.Seat(third.Code, d.key).Delete(ctx), nil)
	d.want("room Week 1", "room Week 1")
	wantError(t, errorOf(d.Match(ctx, last, d.key)), protocol.ErrNotFound)
}

func TestWhatABrowserOwnedMovesOntoADeskWithItsResults(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newTeacher(t)
		before := teacher{server: d.server, t: t}
		list := testkit.Must(d.SaveList(listOf("chat"), ""))
		host := before.race(list.ID)
		missed := testkit.Must(d.Adopt(d.key.Desk, []desk.Claim{
			{Kind: "list", ID: list.ID, Token: list.Token},
			{Kind: "room", ID: host.Code, Token: host.Token},
			{Kind: "room", ID: host.Code, Token: testkit.Must(host.Invite(protocol.Join{Name: "Bo"})).Token},
			{Kind: "game", ID: host.Code},
			{Kind: "puzzle", ID: "gone", Token: list.Token},
		}))
		wantEqual(t, "missed", missed, 3)
		d.want("list Week 1", "room Week 1", "match Week 1")
		time.Sleep(2 * keep)
		d.want("match Week 1")
	})
}

func TestGatheringLeavesNothingBehind(t *testing.T) {
	from := newTeacher(t)
	to := from.teacher(t)
	from.fill()
	match := from.first("match").ID
	wantError(t, to.Gather(t.Context(), from.key.Desk, to.key.Desk), nil)
	to.want(everything...)
	from.want()
	wantError(t, errorOf(from.Match(t.Context(), match, from.key)), protocol.ErrNotFound)
	wantError(t, errorOf(from.OpenList(to.first("list").ID, from.key)), protocol.ErrBadToken)
}

func TestAReplacedLinkStaysDead(t *testing.T) {
	d := newTeacher(t)
	d.fill()
	old := d.key.Token
	replaced := testkit.Must(d.ReplaceLink(old, "a secret for a retry"))
	wantEqual(t, "sent again", testkit.Must(d.ReplaceLink(old, "a secret for a retry")), replaced)
	wantError(t, errorOf(d.ReplaceLink(old, "someone else's secret")), protocol.ErrBadToken)
	wantError(t, errorOf(d.ReplaceLink(old, "")), protocol.ErrBadToken)
	wantError(t, errorOf(d.Unlock(old)), protocol.ErrBadToken)
	wantEqual(t, "claimed by its token", testkit.Must(d.Claim(replaced.Token)), replaced)

	d.key = testkit.Must(d.Unlock(testkit.Must(d.Claim(old)).Token))
	d.want(everything...)
	wantError(t, errorOf(d.Unlock(old)), protocol.ErrBadToken)
}

func (s server) visits(t *testing.T, id string, key desk.Key) (lines []string) {
	_, visits, err := s.Results(t.Context(), id, key)
	wantError(t, err, nil)
	for _, v := range visits {
		state := string(v.Tally.State)
		if v.Abandoned {
			state = "abandoned"
		}
		lines = append(lines, fmt.Sprintf("%s, try %d, %s: %s", v.Name.Nickname, v.Try, state, v.Tally.Board()))
	}
	return lines
}

func TestAVisitorsFirstTryStands(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newServer(store.NewMemory())
		set := testkit.Must(s.SetChallenge(desk.ChallengeSetup{Entry: hangman.Entry{Word: "ox"}, Lives: 2}, ""))
		play := func(name string, guesses ...string) room.Seat {
			seat := testkit.Must(s.Accept(t.Context(), set.ID, name, ""))
			for _, letter := range guesses {
				guess(t, seat, letter)
			}
			return seat
		}
		wantError(t, play("Ada", "a", "b").Delete(t.Context()), nil)
		play("ADA", "ox")
		wantError(t, play("Bo", "o").Delete(t.Context()), nil)
		play("Bo", "ox")
		play("Cy") // the reply was lost
		play("Cy", "x")
		for range 3 { // the rooms expire, and the setter keeps looking
			time.Sleep(keep / 2)
			s.visits(t, set.ID, by(set.Token))
		}
		wantEqual(t, "the visits", s.visits(t, set.ID, by(set.Token)), []string{
			"Ada, try 1, lost: [o] [x]", "ADA, try 2, won: o x", "Bo, try 1, abandoned: o _", "Bo, try 2, won: o x",
			"Cy, try 1, abandoned: _ _", "Cy, try 1, abandoned: _ x",
		})
	})
}

func TestALossInASecondTabIsTheFirstTry(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newServer(store.NewMemory())
		set := testkit.Must(s.SetChallenge(desk.ChallengeSetup{Entry: hangman.Entry{Word: "ox"}, Lives: 1}, ""))
		first := testkit.Must(s.Accept(t.Context(), set.ID, "Ada", ""))
		guess(t, first, "o")
		guess(t, testkit.Must(s.Accept(t.Context(), set.ID, "Ada", "")), "z")
		time.Sleep(time.Second)
		guess(t, first, "x")
		want := []string{"Ada, try 2, won: o x", "Ada, try 1, lost: [o] [x]"}
		wantEqual(t, "the visits", s.visits(t, set.ID, by(set.Token)), want)
	})
}

func TestSavingUnchangedSettingsLeavesThemToTheList(t *testing.T) {
	d, list, ctx := newTeacher(t), listOf("chat"), t.Context()
	list.Lives = 9
	id := testkit.Must(d.SaveList(list, d.key.Desk)).ID
	host := d.race(id)
	shown := testkit.Must(host.View(ctx)).Settings
	shown.Theme = "stick"
	testkit.Must(host.Configure(ctx, protocol.Setup{Settings: shown}))
	list.Lives, list.Hints, list.Theme = 2, protocol.HintsOff, "balloons"
	testkit.Must(d.ReplaceList(id, d.key, list, nil))
	got := testkit.Must(host.Act(ctx, protocol.Action{Type: protocol.ActionStart})).Settings
	wantEqual(t, "the settings", fmt.Sprint(got.Lives, " ", got.Hints, " ", got.Theme), "2 off stick")
}

func TestNothingOfAChallengeOutlastsIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := store.NewMemory()
		s := newServer(db)
		deleted, expired := testkit.Must(s.SetChallenge(quokka, "")), testkit.Must(s.SetChallenge(quokka, ""))
		testkit.Must(s.Accept(t.Context(), deleted.ID, "Ada", ""))
		bo := testkit.Must(s.Accept(t.Context(), expired.ID, "Bo", ""))
		wantError(t, s.DeleteChallenge(t.Context(), deleted.ID, by(deleted.Token)), nil)
		wantEqual(t, "attempts", testkit.Must(db.Sweep(t.Context()))["attempt"], 1)
		time.Sleep(keep - time.Hour)
		guess(t, bo, "k")
		time.Sleep(2 * time.Hour)
		guess(t, bo, "q")
		wantEqual(t, "attempts", testkit.Must(db.Sweep(t.Context()))["attempt"], 0)
	})
}
