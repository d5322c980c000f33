package match_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

const (
	host = match.HostID + iota
	ada
	bo
	cy
)

var english = testkit.Must(hangman.NewAlphabet("en"))

// A table is a match that is dealt the same word every round.
type table struct {
	*match.Match
	t    *testing.T
	word string
	now  match.Millis
}

func sit(t *testing.T, s protocol.Settings, word string, players int) *table {
	tb := &table{Match: testkit.Must(match.New(s, 3, "", 1)), t: t, word: word, now: 1}
	for i := range players {
		if err := tb.join(fmt.Sprint("p", i+1)); err != nil {
			t.Fatal(err)
		}
	}
	_ = tb.try(host, protocol.Action{Type: protocol.ActionStart})
	return tb
}

func (tb *table) join(name string) (err error) {
	tb.Match, _, err = tb.Join(protocol.Join{Name: name}, tb.now)
	return err
}

func (tb *table) deal() {
	if tb.WantsWord() {
		secret := match.Secret{Entry: hangman.Entry{Word: tb.word, Hint: "a hint"}, Alphabet: english}
		tb.Match = testkit.Must(tb.Deal(secret, tb.now))
	}
}

func (tb *table) try(id int, a protocol.Action) (err error) {
	if a.Round == 0 {
		a.Round = tb.Round
	}
	secret := match.Secret{Entry: hangman.Entry{Word: a.Word}, Alphabet: english}
	tb.Match, err = tb.Apply(id, match.Action{Action: a, Secret: secret}, tb.now)
	tb.deal()
	return err
}

func (tb *table) do(id int, action protocol.ActionType) {
	tb.t.Helper()
	if err := tb.try(id, protocol.Action{Type: action}); err != nil {
		tb.t.Fatal(err)
	}
}

func (tb *table) guess(id int, guesses string) {
	tb.t.Helper()
	for guess := range strings.FieldsSeq(guesses) {
		if err := tb.try(id, protocol.Action{Type: protocol.ActionGuess, Guess: guess}); err != nil {
			tb.t.Fatalf("%d guessing %s: %v", id, guess, err)
		}
	}
}

func (tb *table) refused(id int, a protocol.Action, want protocol.Code) {
	tb.t.Helper()
	before := tb.Match
	err := tb.try(id, a)
	if !errors.Is(err, want) || tb.Match != before {
		tb.t.Errorf("%d doing %+v: got %v, want %s and no change", id, a, err, want)
	}
}

// wait lets seconds pass, in which only some players are heard from.
func (tb *table) wait(seconds match.Millis, heard ...int) {
	for range seconds {
		tb.now += 1000
		for _, id := range heard {
			tb.Match = tb.See(map[int]match.Millis{id: tb.now}, 0, tb.now)
		}
		tb.Match = tb.Tick(tb.now, 0)
		tb.deal()
	}
}

// want compares with the host's view, as in "playing c_t -1 [*0 1]": misses, scores and whose turn it is.
func (tb *table) want(want string) {
	tb.t.Helper()
	v := tb.View(host, tb.now)
	var scores []string
	for _, side := range v.Sides {
		scores = append(scores, fmt.Sprint(map[bool]string{true: "*"}[side.Turn], side.Score))
	}
	letters := strings.ReplaceAll(v.Board.Board(), " ", "")
	got := fmt.Sprintf("%s %s -%d %v", v.Phase, letters, v.Board.Misses, scores)
	if got != want {
		tb.t.Errorf("got %q, want %q", got, want)
	}
}

func guess(text string) protocol.Action {
	return protocol.Action{Type: protocol.ActionGuess, Guess: text}
}

func asJSON(value any) string { return string(testkit.Must(json.Marshal(value))) }

func TestDuel(t *testing.T) {
	tb := sit(t, protocol.Settings{Preset: "duel", Points: 2}, "cat", 2)
	tb.refused(bo, guess("c"), protocol.ErrNotYourTurn)
	tb.refused(ada, guess("7"), protocol.ErrNotLetter)
	tb.guess(ada, "c c z")
	tb.want("playing c__ -1 [0 *0]")
	tb.guess(bo, "z a t")
	tb.want("between cat -1 [0 1]")
	tb.refused(ada, guess("t"), protocol.ErrRoundOver)
	tb.wait(3, ada, bo)
	tb.want("playing ___ -0 [0 *1]")
	tb.refused(bo, protocol.Action{Type: protocol.ActionGuess, Guess: "t", Round: 1}, protocol.ErrRoundOver)
	for i, miss := range strings.Fields("v w x y z") {
		tb.guess([]int{bo, ada}[i%2], miss)
	}
	tb.want("between [c][a][t] -5 [0 1]")
	tb.wait(3, ada, bo)
	tb.guess(ada, "z")
	tb.guess(bo, "c a t")
	winners := tb.View(ada, 0).Names.Winners
	if !slices.Equal(winners, []match.Name{{Nickname: "p2"}}) {
		t.Errorf("the winners are %q", winners)
	}
	tb.refused(ada, protocol.Action{Type: protocol.ActionRematch}, protocol.ErrForbidden)
	tb.do(host, protocol.ActionRematch)
	tb.want("playing ___ -0 [*0 0]")
	err := tb.join("third")
	if !errors.Is(err, protocol.ErrFull) {
		t.Errorf("a third player got %v", err)
	}
}

func TestAnyMemberMovesForATeam(t *testing.T) {
	tb := sit(t, protocol.Settings{Preset: "teams", Teams: 3}, "cat", 4)
	tb.guess(ada, "c")
	tb.guess(cy+1, "z")
	tb.guess(bo, "y")
	tb.want("playing c__ -2 [0 0 *0]")
}

func TestRaceScoresMissesAndThenSpeed(t *testing.T) {
	tb := sit(t, protocol.Settings{Preset: "race", Rounds: 1}, "cat", 3)
	tb.guess(ada, "z cat")
	tb.wait(1)
	tb.guess(cy, "cat")
	tb.want("playing ___ -0 [22 0 24]")
	tb.wait(1)
	tb.guess(bo, "c a t")
	var ranks []int
	for _, side := range tb.View(host, 0).Sides {
		ranks = append(ranks, side.Rank)
	}
	if !slices.Equal(ranks, []int{3, 2, 1}) || tb.Phase != protocol.PhaseOver {
		t.Errorf("the ranks are %v in phase %s", ranks, tb.Phase)
	}
}

func TestNobodyWaitsForWhoIsAway(t *testing.T) {
	duel := sit(t, protocol.Settings{Preset: "duel"}, "cat", 2)
	duel.wait(29, bo)
	duel.want("playing ___ -0 [*0 0]")
	duel.wait(1, bo)
	duel.guess(bo, "z")
	duel.want("playing ___ -1 [0 *0]")
	duel.wait(1, ada)
	duel.guess(bo, "y")
	duel.want("playing ___ -2 [*0 0]")

	race := sit(t, protocol.Settings{Preset: "race"}, "cat", 2)
	race.guess(ada, "cat")
	race.wait(30, ada)
	race.want("between cat -0 [24 0]")

	deserted := sit(t, protocol.Settings{Preset: "race", Seconds: 40}, "cat", 2)
	deserted.wait(300)
	if deserted.Round != 1 {
		t.Errorf("an empty room played on to round %d", deserted.Round)
	}
}

func TestTimeLimit(t *testing.T) {
	duel := sit(t, protocol.Settings{Preset: "duel", Seconds: 5}, "cat", 2)
	duel.wait(4)
	duel.guess(ada, "c")
	duel.wait(4)
	duel.want("playing c__ -0 [*0 0]")
	duel.wait(1)
	duel.want("playing c__ -0 [0 *0]")
	race := sit(t, protocol.Settings{Preset: "race", Seconds: 5}, "cat", 2)
	race.wait(5)
	race.want("between cat -0 [0 0]")
}

func TestTheSetterDoesNotGuess(t *testing.T) {
	m := testkit.Must(match.New(protocol.Settings{Preset: "duel", Typed: true}, 0, "Teacher", 1))
	m, _, _ = m.Join(protocol.Join{Name: "Ada"}, 1)
	tb := &table{Match: m, t: t, now: 1}
	tb.refused(host, protocol.Action{Type: protocol.ActionSecret, Word: "123"}, protocol.ErrInvalid)
	_ = tb.try(host, protocol.Action{Type: protocol.ActionSecret, Word: "cat"})
	tb.refused(host, guess("a"), protocol.ErrForbidden)
	tb.guess(ada, "z c")
	tb.want("playing c__ -1 [0 *0]")
}

func TestHostControls(t *testing.T) {
	tb := sit(t, protocol.Settings{Preset: "race", WholeList: true}, "cat", 3)
	tb.guess(cy, "cat")
	_ = tb.try(host, protocol.Action{Type: protocol.ActionRemove, Player: ada})
	tb.want("playing ___ -0 [0 24]")
	tb.refused(ada, guess("a"), protocol.ErrForbidden)
	tb.do(host, protocol.ActionLock)
	err := tb.join("stranger")
	if !errors.Is(err, protocol.ErrLocked) {
		t.Errorf("a stranger got %v", err)
	}
	for range 2 {
		tb.do(host, protocol.ActionSkip)
		tb.do(host, protocol.ActionNext)
	}
	tb.do(host, protocol.ActionSkip)
	tb.want("over cat -0 [0 24]")
}

func TestLeavingBuysNoFreshBoard(t *testing.T) {
	tb := sit(t, protocol.Settings{Preset: "race"}, "cat", 2)
	tb.guess(ada, "z")
	tb.do(ada, protocol.ActionLeave)
	tb.Match, _, _ = tb.Join(protocol.Join{Name: "p1"}, 1)
	tb.refused(cy, guess("cat"), protocol.ErrRoundOver)
	board := tb.View(cy, 0).Board.Board()
	if board != "_ _ _" {
		t.Errorf("she sees %s", board)
	}
}

func TestAnEmptyRaceKeepsItsWord(t *testing.T) {
	tb := sit(t, protocol.Settings{Preset: "race"}, "cat", 1)
	tb.do(ada, protocol.ActionLeave)
	tb.wait(60)
	if tb.Phase != protocol.PhasePlaying || tb.Round != 1 {
		t.Errorf("round %d is %s", tb.Round, tb.Phase)
	}
}

func TestHints(t *testing.T) {
	for hints, want := range map[protocol.Hints]string{"shown": "a hint/a hint", "request": "/a hint", "off": "/"} {
		tb := sit(t, protocol.Settings{Preset: "race", Hints: hints}, "cat", 2)
		_ = tb.try(bo, protocol.Action{Type: protocol.ActionHint})
		got := tb.View(ada, 0).Board.Hint + "/" + tb.View(bo, 0).Board.Hint
		if got != want {
			t.Errorf("%s: got %q, want %q", hints, got, want)
		}
	}
}

func TestBotsAreNumberedByLevel(t *testing.T) {
	tb := sit(t, protocol.Settings{Preset: "race"}, "cat", 0)
	addBot := func(level string) protocol.Action { return protocol.Action{Type: protocol.ActionAddBot, Level: level} }
	for level := range strings.FieldsSeq("easy hard easy easy") {
		_ = tb.try(host, addBot(level))
	}
	_ = tb.try(host, protocol.Action{Type: protocol.ActionRemove, Player: cy})
	_ = tb.try(host, addBot("easy"))
	names := fmt.Sprint(tb.View(host, 0).Names.Sides)
	if names != "[Bot (easy) Bot (hard) Bot 3 (easy) Bot 2 (easy)]" {
		t.Errorf("the bots are %s", names)
	}
	err := tb.join("bot (HARD)")
	if !errors.Is(err, protocol.ErrTaken) {
		t.Errorf("a person with a bot's name got %v", err)
	}
	for range 4 {
		_ = tb.try(host, addBot("medium"))
	}
	tb.refused(host, addBot("medium"), protocol.ErrFull)
}

func TestARetryCountsOnce(t *testing.T) {
	tb := sit(t, protocol.Settings{Preset: "duel"}, "cat", 2)
	for range 2 {
		if err := tb.try(ada, protocol.Action{Type: protocol.ActionGuess, Guess: "z", ID: "one"}); err != nil {
			t.Fatal(err)
		}
	}
	tb.want("playing ___ -1 [0 *0]")
}

func TestSecretsThatFitTheSameBoardGiveTheSameViews(t *testing.T) {
	for _, preset := range []string{"duel", "teams", "race"} {
		settings := protocol.Settings{Preset: preset, Lives: 3}
		a, b := sit(t, settings, "quokka", 2), sit(t, settings, "zéhnda", 2)
		for _, tb := range []*table{a, b} {
			tb.guess(ada, "a x")
			if preset == "race" {
				tb.guess(ada, "y w") // she has lost, and must not be told yet
			}
		}
		for id := range cy {
			one, other := asJSON(a.View(id, 1)), asJSON(b.View(id, 1))
			if one != other {
				t.Errorf("%s, player %d:\n%s\n%s", preset, id, one, other)
			}
		}
	}
}

func TestRandomPlayLeavesOldVersionsAloneAndSurvivesStorage(t *testing.T) {
	actions := strings.Fields(strings.Repeat("guess ", 8) + "hint resign leave skip next end rematch remove secret start")
	for seed := range uint64(40) {
		r := rand.New(rand.NewPCG(seed, 0))
		preset := match.Presets[int(seed)%len(match.Presets)]
		tb := sit(t, protocol.Settings{Preset: preset.Name, Seconds: 20}, "abba", min(preset.MaxSides-1, 1)*2)
		for step := range 200 {
			old, before := tb.Match, asJSON(tb.Match)
			actor := 1 + r.IntN(tb.LastID)
			switch r.IntN(12) {
			case 0:
				tb.wait(r.Int64N(25), actor)
			case 1:
				_ = tb.join(fmt.Sprint("n", step))
			default:
				action := protocol.ActionType(actions[r.IntN(len(actions))])
				letter := string(rune('a' + r.IntN(9)))
				_ = tb.try(actor, protocol.Action{Type: action, Guess: letter, Word: "dad", Player: r.IntN(6)})
			}
			var restored match.Match
			if err := errors.Join(json.Unmarshal([]byte(asJSON(tb.Match)), &restored), restored.Restore()); err != nil {
				t.Fatal(err)
			}
			id := r.IntN(tb.LastID + 1)
			got, want := asJSON(restored.View(id, 1)), asJSON(tb.View(id, 1))
			if got != want {
				t.Fatalf("seed %d: restored\n%s\nfrom\n%s", seed, got, want)
			}
			if asJSON(old) != before {
				t.Fatalf("seed %d: step %d changed the version before it", seed, step)
			}
		}
	}
}
