package room_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/describe"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

func (c *class) wantStatus(seat room.Seat, want string) {
	c.t.Helper()
	if got := describe.View(c.view(seat), message.English).Status; !strings.Contains(got, want) {
		c.t.Errorf("the status is %q, want %q", got, want)
	}
}

func secret(word string) protocol.Action {
	return protocol.Action{Type: protocol.ActionSecret, Word: word}
}

func TestARemovedPupilIsToldAndKeptOutUntilTheHostAllowsIt(t *testing.T) {
	c, ada, _ := started(t, protocol.Settings{Preset: "race"})
	id := c.view(ada).You.ID
	c.act(c.host, protocol.Action{Type: protocol.ActionRemove, Player: id})
	c.join("Cy")
	_, err := ada.View(t.Context())
	wantError(t, err, protocol.ErrBadToken)
	if !strings.Contains(err.Error(), "removed you") {
		t.Errorf("she is told %q", err)
	}
	back := protocol.Join{Name: "Not Ada", Earlier: ada.Token}
	wantError(t, errorOf(c.host.Invite(back)), protocol.ErrForbidden)
	if removed := c.view(c.host).Removed; len(removed) != 1 || removed[0].Name != "Ada" {
		t.Errorf("the host sees %v", removed)
	}
	c.act(c.host, protocol.Action{Type: protocol.ActionAllow, Player: id})
	testkit.Must(c.host.Invite(back))
}

func TestOnlyTheHostSeesARefusedNameAndCanAdmitIt(t *testing.T) {
	c, ada, _ := started(t, protocol.Settings{Preset: "race"})
	join := protocol.Join{Name: "Shit"}
	wantError(t, errorOf(c.host.Invite(join)), protocol.ErrInvalid)
	if !slices.Equal(c.view(c.host).Refused, []string{"Shit"}) || c.view(ada).Refused != nil {
		t.Errorf("the host sees %v, and Ada %v", c.view(c.host).Refused, c.view(ada).Refused)
	}
	c.act(c.host, protocol.Action{Type: protocol.ActionAdmit, Name: "shit"})
	testkit.Must(c.host.Invite(join))
	if refused := c.view(c.host).Refused; len(refused) > 0 {
		t.Errorf("%v is still listed", refused)
	}
}

func TestANewcomerWhoMustWaitIsToldWhy(t *testing.T) {
	c, ada, _ := started(t, protocol.Settings{Preset: "race"})
	c.guess(ada, "z")
	c.do(ada, protocol.ActionLeave)
	c.wantStatus(c.join("Cy"), "You start with the next word")
}

func TestTwoTakeTurnsToSetWords(t *testing.T) {
	for _, fromAnotherTab := range []bool{false, true} {
		setup := protocol.Setup{Settings: protocol.Settings{Preset: "duel", Typed: true}, Name: "Ada"}
		if fromAnotherTab {
			setup.Name = ""
		}
		c := classOn(t, setup, room.Options{})
		ada := c.host
		if fromAnotherTab {
			ada = testkit.Must(c.host.JoinAs(protocol.Join{Name: "Ada"}))
		}
		bo := testkit.Must(c.host.JoinAs(protocol.Join{Name: "Bo"})) // at the same computer
		c.wantStatus(bo, "Ada is choosing")
		wantError(t, errorOf(bo.Act(t.Context(), secret("no"))), protocol.ErrForbidden)
		c.act(ada, secret("ox"))
		own := protocol.Action{Type: protocol.ActionGuess, Guess: "o", Round: 1}
		wantError(t, errorOf(ada.Act(t.Context(), own)), protocol.ErrForbidden)
		c.guess(bo, "z o x")
		c.do(c.host, protocol.ActionNext)

		c.wantStatus(ada, "Bo is choosing")
		c.wantStatus(bo, "Type the secret")
		c.act(bo, secret("ant"))
		c.guess(ada, "a n t")
		c.want(ada, "between ant -0 [1 1]")
		if side := c.view(ada).Own(); side.Lost != 0 {
			t.Errorf("Ada has lost %d words", side.Lost)
		}
	}
}

func TestEachOfTwoGetsAsManyWordsToGuess(t *testing.T) {
	c := classOn(t, protocol.Setup{Settings: protocol.Settings{Preset: "duel", Typed: true}, Name: "Ada"}, room.Options{})
	pair := []room.Seat{c.host, c.join("Bo")}
	for word := range 10 {
		c.act(pair[word%2], secret("ox"))
		c.guess(pair[1-word%2], "o x")
		if word < 9 {
			c.do(c.host, protocol.ActionNext)
		}
	}
	c.want(c.host, "over ox -0 [5 5]")
}

func TestARenameAtThePodiumReachesTheResults(t *testing.T) {
	for _, preset := range []string{"race", "teams", "duel"} {
		c, ada, _ := started(t, protocol.Settings{Preset: preset})
		c.guess(ada, "c")
		c.do(c.host, protocol.ActionEnd)
		c.act(c.host, protocol.Action{Type: protocol.ActionRename, Player: c.view(ada).You.ID, Name: "Cy"})
		report := fmt.Sprint(describe.Report(testkit.Must(c.host.Report(t.Context())), message.English))
		if strings.Contains(report, "Ada") || !strings.Contains(report, "Cy") || !strings.Contains(report, "Bo") {
			t.Errorf("%s: got %s", preset, report)
		}
	}
}

func TestTheAdversarySaysWhatItIsAndEndsOnNoWordTwice(t *testing.T) {
	const words = "bat cat hat jab mat rat sat"
	c := classOn(t, setupOf(protocol.Settings{Evil: true, Lives: 3}, words), room.Options{})
	if facts := describe.View(c.view(c.host), message.English).Facts; !strings.Contains(facts[0], "Evil") {
		t.Errorf("the facts are %q", facts)
	}
	for range 2 {
		var played []string
		for range 7 {
			c.guess(c.host, "t")
			c.act(c.host, protocol.Action{Type: protocol.ActionResign, Round: c.view(c.host).Round})
			played = append(played, c.view(c.host).Word)
			c.do(c.host, protocol.ActionNext)
		}
		slices.Sort(played)
		if strings.Join(played, " ") != words || !c.view(c.host).Again {
			t.Errorf("it has played %v", played)
		}
	}
}

func TestAPagesDefaultsGiveWayToTheListAndToTheHost(t *testing.T) {
	rooms := newService(newSpy(), room.Options{})
	list := room.List{Entries: setupOf(protocol.Settings{}, "cat").Entries, Settings: protocol.Settings{Hints: "off"}}
	rooms.UseLists(func(string) (room.List, error) { return list, nil })
	for theme, want := range map[string]string{"": "balloons", "stick": "stick"} {
		setup := protocol.Setup{Defaults: protocol.Defaults{Theme: "balloons", Hints: "shown"}}
		setup.Saved, setup.Theme = "any", theme
		got := testkit.Must(testkit.Must(rooms.Create(t.Context(), setup)).View(t.Context())).Settings
		if got.Theme != want || got.Hints != "off" {
			t.Errorf("got %+v", got)
		}
	}
}
