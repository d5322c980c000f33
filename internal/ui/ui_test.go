package ui_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/internal/ui"

	"github.com/hangman/hangman/protocol"
)

func TestTwoSeatsInOneRoomReadTheirOwnLanguages(t *testing.T) {
	spanish, _ := message.Find("es")
	host := testkit.PrivateRoom(t, protocol.Settings{Preset: "teams", OneScreen: true}, "sol")
	testkit.Must(host.Act(t.Context(), protocol.Action{Type: protocol.ActionStart}))
	for locale, want := range map[*message.Locale]string{spanish: "Turno de Equipo 1.", message.English: "Team 1 to play."} {
		update := <-ui.Updates(t.Context(), ui.Local(host, locale))
		if update.Err != nil || update.View.Status != want {
			t.Errorf("got %q and %v, want %q", update.View.Status, update.Err, want)
		}
	}
}

func TestOnlySomeRefusalsLetPlayGoOn(t *testing.T) {
	for err, want := range map[error]bool{
		refusal.New(protocol.ErrNotYourTurn, "match.not_your_turn"): true,
		protocol.ErrNotYourTurn.Errorf("from a server"):             true,
		refusal.New(protocol.ErrNotFound, "room.closed"):            false,
		protocol.ErrUnavailable.Errorf("from a server"):             false,
		errors.New("no network"):                                    false,
	} {
		if ui.IsRefusal(err) != want {
			t.Errorf("%v: want %v", err, want)
		}
	}
}

func TestSideName(t *testing.T) {
	ada, bo := protocol.Player{Name: "Ada"}, protocol.Player{Name: "Bo", Away: true}
	for want, side := range map[string]protocol.Side{
		"Team 1":                  {Name: "Team 1"},
		"Ada":                     {Name: "Ada", Players: []protocol.Player{ada}},
		"Bo (away)":               {Name: "Bo", Players: []protocol.Player{bo}},
		"Team 1 [Ada, Bo (away)]": {Name: "Team 1", Players: []protocol.Player{ada, bo}},
	} {
		if got := ui.SideName(side, message.English); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWrapBreaksBetweenWordsWhereItCan(t *testing.T) {
	var letters []hangman.Letter
	for _, text := range hangman.Split("a sea elephant") {
		letters = append(letters, hangman.Letter{Text: text})
	}
	var got []string
	for _, row := range ui.Wrap(letters, 6) {
		text := ""
		for _, letter := range row {
			text += letter.Text
		}
		got = append(got, text)
	}
	if want := []string{"a sea", "elepha", "nt"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
