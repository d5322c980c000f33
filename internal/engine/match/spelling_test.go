package match_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

var spellingRace = protocol.Settings{Preset: "race", Activity: protocol.ActivitySpelling, Hints: protocol.HintsOff}

func answer(text string) protocol.Action {
	return protocol.Action{Type: protocol.ActionAnswer, Answer: text}
}

func (tb *table) answer(id int, text string) {
	tb.t.Helper()
	if err := tb.try(id, answer(text)); err != nil {
		tb.t.Fatal(err)
	}
}

func TestASpellingRaceTellsNobodyOfTheWordUntilAllHaveAnswered(t *testing.T) {
	tb := sit(t, spellingRace, "café", 2)
	tb.answer(ada, "Kafe")
	tb.restart()
	for _, id := range []int{0, host, ada, bo} {
		v := tb.View(id, tb.now)
		seen := asJSON(v)
		if strings.Contains(seen, "é") || len(v.Board.Letters) > 0 || v.Sides[1].Progress.Of != 1 {
			t.Errorf("%d sees %s", id, seen)
		}
		if v.Board.Hint != "a hint" || strings.Contains(seen, "Kafe") != (id == ada) {
			t.Errorf("%d sees %s", id, seen)
		}
	}
	tb.refused(ada, answer("café"), protocol.ErrRoundOver)
	tb.refused(bo, protocol.Action{Type: protocol.ActionHint}, protocol.ErrNoHint)
	tb.answer(bo, "CAFÉ")
	_, endings := tb.TakeEndings()
	if o := endings[0].Outcome; o.Tried != 2 || o.Solved != 1 || o.Misspelt["kafe"] != 1 || len(o.Unfound) > 0 {
		t.Errorf("the outcome is %+v", o)
	}
	tb.restart()
	tb.want("between café -1 [0 10]")
	letters := tb.boardOf(ada).Spelling.Letters
	if letters[0].Fault != protocol.FaultWrong || letters[3].Fault != protocol.FaultAccent {
		t.Errorf("Ada is shown %v", letters)
	}
}

func TestWhatIsNoAnswerCostsNoTry(t *testing.T) {
	tb := sit(t, spellingRace, "cat", 2)
	tb.refused(ada, guess("c"), protocol.ErrNotNow)
	for _, text := range []string{"", " ?! ", "c\x1bat", strings.Repeat("a", 401)} {
		tb.refused(ada, answer(text), protocol.ErrInvalid)
	}
	tb.refused(host, protocol.Action{Type: protocol.ActionAddBot, Level: "easy"}, protocol.ErrInvalid)
	tb.answer(ada, "cat")
	sit(t, protocol.Settings{Preset: "race"}, "cat", 2).refused(ada, answer("cat"), protocol.ErrNotNow)
}

func TestLeavingGivesNoSecondTryAtAWord(t *testing.T) {
	tb := sit(t, spellingRace, "cat", 2)
	tb.answer(ada, "kat")
	tb.do(ada, protocol.ActionLeave)
	testkit.Must(0, tb.join("again"))
	tb.refused(tb.LastID, answer("cat"), protocol.ErrRoundOver)
}

func TestOnlySomeoneAloneIsGivenAWordToHearAndOnlyIfNothingElseCanSayIt(t *testing.T) {
	for entry, want := range map[hangman.Entry]string{
		{Word: "(the) cat"}:                  "cat cat",
		{Word: "cat", Hint: "it purrs"}:      " cat",
		{Word: "cat", Sound: "/media/1.wav"}: " ",
	} {
		m := testkit.Must(match.New(protocol.Settings{Activity: protocol.ActivitySpelling}, 1, "", 1))
		m = testkit.Must(m.Deal(match.Secret{Entry: entry, Alphabet: english, Notes: true}, 1))
		asked, _ := m.Apply(host, match.Action{Action: protocol.Action{Type: protocol.ActionHint, Round: 1}}, 1)
		if got := m.View(host, 1).Board.Spelling.Say + " " + asked.View(host, 1).Board.Spelling.Say; got != want {
			t.Errorf("%+v: got %q before and after asking, want %q", entry, got, want)
		}
	}
}

func TestAReadingIsGivenOnlyWithItsWordAndIsNoAnswer(t *testing.T) {
	m := testkit.Must(match.New(protocol.Settings{Activity: protocol.ActivitySpelling}, 1, "", 1))
	entry := hangman.Entry{Word: "～人", Reading: "～じん", Hint: "a nationality"}
	japanese := testkit.Must(hangman.NewAlphabet("ja")).Extend([]string{entry.Word})
	m = testkit.Must(m.Deal(match.Secret{Entry: entry, Alphabet: japanese, Notes: true}, 1))
	if seen := asJSON(m.View(host, 1)); strings.ContainsAny(seen, "人じ") {
		t.Errorf("before asking, the player sees %s", seen)
	}
	play := func(a protocol.Action) *protocol.Board {
		a.Round = 1
		m = testkit.Must(m.Apply(host, match.Action{Action: a}, 1))
		return m.View(host, 1).Board
	}
	if got := play(protocol.Action{Type: protocol.ActionHint}).Spelling; got.Say != "人" || got.Reading != "じん" {
		t.Errorf("the voice is given %+v", got)
	}
	if play(answer("じん")).State != hangman.Lost {
		t.Error("the reading passes for the word")
	}
}

func TestSpellingIsRefusedWhereItCannotBePlayed(t *testing.T) {
	for _, s := range []protocol.Settings{
		{Activity: "chess"},
		{Activity: protocol.ActivitySpelling, Preset: "teams"},
		{Activity: protocol.ActivitySpelling, Evil: true},
	} {
		if err := match.CheckSettings(s); !errors.Is(err, protocol.ErrInvalid) {
			t.Errorf("%+v: %v", s, err)
		}
	}
	tb := sit(t, spellingRace, "cat", 2)
	tb.refused(host, protocol.Action{Type: protocol.ActionSecret, Word: "clueless"}, protocol.ErrInvalid)
}
