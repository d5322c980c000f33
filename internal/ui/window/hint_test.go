package window

import (
	"slices"
	"testing"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/protocol"
)

func TestAHintShowsOnlyWhenItIsWanted(t *testing.T) {
	host := testkit.PrivateRoom(t, protocol.Settings{Preset: "duel"}, "a")
	ada := ui.Local(testkit.Must(host.Invite(protocol.Join{Name: "Ada"})), message.English)
	testkit.Must(host.Invite(protocol.Join{Name: "Bo"}))
	check := func(when string, wantButton, wantHint bool) {
		duel := Duel{View: testkit.Must(ada.View(t.Context())), Locale: message.English}
		texts := paintScene(Player{Duel: duel}, true).texts
		if slices.Contains(texts, "Hint (?)") != wantButton || slices.Contains(texts, "Hint: ???") != wantHint {
			t.Errorf("%s the window has %q", when, texts)
		}
	}
	check("at first", true, false)
	testkit.Must(ada.Act(t.Context(), protocol.Action{Type: protocol.ActionHint, Round: 1}))
	check("once it is asked for", false, true)
	testkit.Must(ada.Act(t.Context(), protocol.Action{Type: protocol.ActionGuess, Guess: "a", Round: 1}))
	check("after the word", false, false)
}
