package match_test

import (
	"errors"
	"testing"

	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/protocol"
)

// solve lets whoever may guess finish the word.
func (tb *table) solve() {
	word := tb.Secret.Word
	for id := host; id <= tb.LastID; id++ {
		for _, letter := range word {
			if tb.MayGuess(id) {
				tb.guess(id, string(letter))
			}
		}
	}
	if tb.Phase == protocol.PhasePlaying {
		tb.do(host, protocol.ActionSkip) // the one player has typed it
	}
}

func TestASecretIsPlayedOrRefused(t *testing.T) {
	goals := []protocol.Settings{{Rounds: 3}, {Points: 3}, {Points: 60}, {Rounds: 3, Points: 2}, {WholeList: true}}
	for _, preset := range match.Presets {
		for _, settings := range goals {
			settings.Preset = preset.Name
			for typedDuring := 1; typedDuring <= 5; typedDuring++ {
				typeDuring(t, settings, typedDuring)
			}
		}
	}
}

// typeDuring types a secret during one word of a match, unless it ends before that word.
func typeDuring(t *testing.T, settings protocol.Settings, number int) {
	players := 2
	if settings.Preset == "solo" {
		players = 0
	}
	tb := sit(t, settings, "cat", players)
	for tb.Number < number {
		tb.solve()
		if tb.Phase == protocol.PhaseOver {
			return
		}
		tb.do(host, protocol.ActionNext)
	}
	offered := tb.View(host, tb.now).Can(protocol.ActionSecret)
	err := tb.try(host, protocol.Action{Type: protocol.ActionSecret, Word: "owl"})
	tb.solve()
	_ = tb.try(host, protocol.Action{Type: protocol.ActionNext})
	played := tb.Secret.Word == "owl"
	refused := errors.Is(err, protocol.ErrNotNow)
	mustBePlayed := settings.WholeList || settings.Points == 0 && number < settings.Rounds
	if played == refused || offered == refused || tb.Next != nil || mustBePlayed && !played {
		t.Errorf("%+v, word %d: offered %v, played %v, and got %v", settings, number, offered, played, err)
	}
}

func TestASecretDoesNotOutlastAMatchThatIsEnded(t *testing.T) {
	tb := sit(t, protocol.Settings{Preset: "race", WholeList: true}, "cat", 1)
	if err := tb.try(host, protocol.Action{Type: protocol.ActionSecret, Word: "owl"}); err != nil {
		t.Fatal(err)
	}
	tb.do(host, protocol.ActionEnd)
	tb.do(host, protocol.ActionRematch)
	tb.guess(ada, "cat")
	tb.want("between cat -0 [24]")
}

func TestAnEmptyRaceRefusesASecretThatANewcomerCouldWinAway(t *testing.T) {
	tb := sit(t, protocol.Settings{Preset: "race", Points: 20}, "cat", 1)
	tb.do(ada, protocol.ActionLeave)
	tb.refused(host, protocol.Action{Type: protocol.ActionSecret, Word: "owl"}, protocol.ErrNotNow)
}
