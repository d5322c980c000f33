package match_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

// restart takes the match through its stored form.
func (tb *table) restart() {
	var stored match.Match
	testkit.Must(0, json.Unmarshal([]byte(asJSON(tb.Match)), &stored))
	testkit.Must(0, stored.Restore())
	tb.Match = &stored
}

func (tb *table) helpAda(help protocol.Help) {
	testkit.Must(0, tb.try(host, protocol.Action{Type: protocol.ActionHelp, Player: ada, Help: help}))
}

func (tb *table) boardOf(id int) *protocol.Board { return tb.View(id, tb.now).Board }

func TestAPauseStopsTheGuessingAndEveryClock(t *testing.T) {
	tb := sit(t, protocol.Settings{Preset: "race", Seconds: 20}, "ox", 2)
	tb.wait(5, ada, bo)
	tb.do(host, protocol.ActionPause)
	tb.refused(ada, guess("o"), protocol.ErrNotNow)
	tb.wait(100, ada)
	tb.restart()
	tb.want("playing __ -0 [0 0]")
	tb.wait(1, ada, bo)
	tb.do(host, protocol.ActionResume)
	if left := tb.View(ada, tb.now).TimeLeftMS; left != 15_000 {
		t.Errorf("%d ms are left", left)
	}
	tb.guess(ada, "ox")
	tb.guess(bo, "ox")
	if tb.Sides[0].Time != 5000 {
		t.Errorf("the word took %d ms", tb.Sides[0].Time)
	}
	tb.do(host, protocol.ActionPause)
	tb.wait(20, ada, bo)
	tb.want("between ox -0 [24 24]")
	tb.do(host, protocol.ActionNext)
	tb.guess(ada, "o")
}

func TestTheLastCallEndsAWordThatAnIdlePupilHoldsUpAndTheHostSetsThePace(t *testing.T) {
	tb := sit(t, protocol.Settings{Preset: "race", ManualPace: true}, "ox", 2)
	tb.guess(ada, "ox")
	tb.do(host, protocol.ActionLastCall)
	tb.refused(host, protocol.Action{Type: protocol.ActionLastCall}, protocol.ErrNotNow)
	tb.wait(9, ada, bo)
	tb.want("playing __ -0 [24 0]")
	tb.wait(60, ada, bo)
	tb.want("between ox -0 [24 0]")
	tb.do(host, protocol.ActionNext)
	tb.refused(host, protocol.Action{Type: protocol.ActionLastCall, Round: 1}, protocol.ErrRoundOver)
	tb.wait(20, ada, bo)
	tb.want("playing __ -0 [24 0]")
}

func TestHelpIsForOnePupilAndNoOtherIsToldOfIt(t *testing.T) {
	tb := sit(t, protocol.Settings{Preset: "race", Lives: 2}, "cat", 2)
	tb.guess(ada, "z")
	tb.helpAda(protocol.Help{Lives: 3, FirstLetter: true, FewerKeys: true})
	tb.restart()
	b := tb.boardOf(ada)
	spared := slices.DeleteFunc(slices.Clone(b.Keys), func(k protocol.Key) bool { return k.State != protocol.KeySpared })
	if b.Board() != "c _ _" || b.TurnsLeft != 4 || len(spared) < 11 || len(spared) > 12 {
		t.Errorf("Ada has %s, %d lives and %d spared keys", b.Board(), b.TurnsLeft, len(spared))
	}
	for _, key := range spared {
		tb.refused(ada, guess(key.Upper), protocol.ErrNoKey)
	}
	tb.guess(ada, "a t")
	tb.guess(bo, "z c a t")
	tb.want("between cat -0 [12 12]")

	tb.do(host, protocol.ActionNext)
	wrong := slices.DeleteFunc(slices.Clone(tb.boardOf(ada).Keys), func(k protocol.Key) bool {
		return k.State != "" || strings.ContainsAny(k.Upper, "CAT")
	})
	tb.guess(ada, wrong[0].Upper)
	seen := tb.View(bo, tb.now)
	if tb.boardOf(ada).Board() != "c _ _" || strings.Contains(asJSON(seen), "help") || seen.Sides[0].Progress.Found > 0 {
		t.Errorf("Ada has %s, and Bo sees %s", tb.boardOf(ada).Board(), asJSON(seen))
	}
	tb.refused(bo, protocol.Action{Type: protocol.ActionHelp, Player: bo}, protocol.ErrForbidden)
}

func TestAChangeOfHelpNeverEndsAWord(t *testing.T) {
	tb := sit(t, protocol.Settings{Preset: "race", Lives: 1}, "ox", 2)
	tb.helpAda(protocol.Help{Lives: 2})
	tb.guess(ada, "z x")
	tb.helpAda(protocol.Help{})
	tb.helpAda(protocol.Help{Lives: 2, FirstLetter: true})
	if misses := tb.View(bo, tb.now).Sides[0].Progress.Misses; misses != 0 {
		t.Errorf("Bo sees her play on after %d of 1 misses", misses)
	}
	if b := tb.boardOf(ada); b.Board() != "_ x" || b.TurnsLeft != 2 {
		t.Errorf("got %s with %d lives", b.Board(), b.TurnsLeft)
	}
}

func TestARenamedPlayersOldNameIsNowhereInTheMatch(t *testing.T) {
	tb := sit(t, protocol.Settings{Preset: "teams"}, "cat", 2)
	tb.guess(ada, "c")
	tb.refused(host, protocol.Action{Type: protocol.ActionRename, Player: ada, Name: "P2"}, protocol.ErrTaken)
	for _, name := range []string{"P1", "Ada"} {
		testkit.Must(0, tb.try(host, protocol.Action{Type: protocol.ActionRename, Player: ada, Name: name}))
	}
	if stored := strings.ToLower(asJSON(tb.Match)); strings.Contains(stored, "p1") || !strings.Contains(stored, "ada") {
		t.Errorf("got %s", stored)
	}
}

func TestAViewSaysWhatAHintWouldGive(t *testing.T) {
	tb := sit(t, protocol.Settings{}, "cat", 0)
	tb.deal()
	if next := tb.boardOf(host).NextHint; next != protocol.NextHintClue {
		t.Errorf("at first it gives %q", next)
	}
	tb.do(host, protocol.ActionHint)
	if next := tb.boardOf(host).NextHint; next != "" {
		t.Errorf("then it gives %q", next)
	}
}
