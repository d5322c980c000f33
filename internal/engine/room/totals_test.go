package room_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hangman/hangman/internal/describe"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

// A witness plays one match at random, and notes what the views show of it.
type witness struct {
	*class
	random *rand.Rand
	seats  []room.Seat

	words        []string
	right, wrong map[string]int // by who guessed
	scores       map[string]int // by the side's name
	wrongLetters map[string]int
	solved       int
}

// step lets someone act or join, or time pass, and returns whether the match goes on.
func (w *witness) step(n int) bool {
	others := strings.Fields("hint resign leave skip next next remove start start")
	seat := w.seats[w.random.IntN(len(w.seats))]
	switch w.random.IntN(12) {
	case 0:
		time.Sleep(time.Duration(w.random.IntN(15)) * time.Second)
	case 1:
		joined, err := w.host.Invite(protocol.Join{Name: fmt.Sprint("Pupil ", n)})
		if err == nil {
			w.seats = append(w.seats, joined)
		}
	case 2, 3:
		action := protocol.ActionType(others[w.random.IntN(len(others))])
		if action != protocol.ActionHint || !w.view(w.host).Can(protocol.ActionGuess) { // a hint may buy a letter
			_, _ = seat.Act(w.t.Context(), protocol.Action{Type: action, Round: len(w.words), Player: w.random.IntN(9)})
		}
	default:
		w.guess(seat)
	}
	return w.look().Phase != protocol.PhaseOver
}

func (w *witness) guess(seat room.Seat) {
	before, err := seat.View(w.t.Context())
	if err != nil || !before.Can(protocol.ActionGuess) {
		return
	}
	letter := string(rune('a' + w.random.IntN(6)))
	after := w.act(seat, protocol.Action{Type: protocol.ActionGuess, Guess: letter, Round: before.Round})
	name := after.Names.You.String()
	if after.You.Side == 0 {
		name = after.Names.Sides[after.Board.Last.Side-1].String()
	}
	switch after.Board.Last.Result {
	case protocol.ResultFound:
		w.right[name]++
		if !strings.Contains(after.Board.Board(), "_") {
			w.solved++
		}
	case protocol.ResultMissed:
		w.wrong[name]++
		w.wrongLetters[letter]++
	}
}

func (w *witness) look() match.View {
	v := w.view(w.host)
	if v.Round > len(w.words) {
		w.words = append(w.words, "")
	}
	if v.Word != "" {
		w.words[v.Round-1] = v.Word
	}
	for i, side := range v.Sides {
		w.scores[v.Names.Sides[i].String()] = side.Score
	}
	return v
}

// wantAgreement compares a report with what was seen, and its parts with each other.
func (w *witness) wantAgreement(report protocol.Report, preset match.Preset) {
	right, wrong, wrongLetters := map[string]int{}, map[string]int{}, map[string]int{}
	unclaimed := 0 // the players' guesses, less the teams'
	for _, p := range report.Players {
		add(right, p.Name, p.Right)
		add(wrong, p.Name, p.Wrong)
		unclaimed += p.Right + p.Wrong
		if preset.OwnBoards && p.Score != w.scores[p.Name] {
			w.t.Errorf("%s has %d points, and was shown with %d", p.Name, p.Score, w.scores[p.Name])
		}
	}
	for _, team := range report.Teams {
		unclaimed -= team.Right + team.Wrong
		if team.Score != w.scores[team.Name] {
			w.t.Errorf("%s has %d points, and was shown with %d", team.Name, team.Score, w.scores[team.Name])
		}
	}
	if report.Teams != nil && unclaimed != 0 {
		w.t.Errorf("the players have %d more guesses than their teams", unclaimed)
	}
	for _, l := range report.Letters {
		add(wrongLetters, l.Letter, l.Wrong)
	}
	w.wantText(fmt.Sprint(right, wrong, wrongLetters), fmt.Sprint(w.right, w.wrong, w.wrongLetters))

	solved := 0
	for i, word := range report.Words {
		solved += word.Solved
		if w.words[i] != "" && w.words[i] != word.Word {
			w.t.Errorf("word %d is %s, and was shown as %s", i, word.Word, w.words[i])
		}
		if preset.OwnBoards && word != countMarks(report, i) {
			w.t.Errorf("word %d is %v, and its marks make %v", i, word, countMarks(report, i))
		}
	}
	if solved != w.solved || len(report.Words) != len(w.words) {
		w.t.Errorf("%d solved on %d words, want %d on %d", solved, len(report.Words), w.solved, len(w.words))
	}
}

func add(counts map[string]int, key string, n int) {
	if n > 0 {
		counts[key] += n
	}
}

func countMarks(report protocol.Report, word int) protocol.WordResult {
	count := protocol.WordResult{Word: report.Words[word].Word}
	for _, p := range report.Players {
		if p.Marks[word] != protocol.MarkNotPlayed {
			count.Tried++
		}
		if p.Marks[word] >= 0 {
			count.Solved++
		}
	}
	return count
}

func TestTheReportOfRandomPlayAddsUpAndAgreesWithTheViews(t *testing.T) {
	for seed := range 64 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				preset := match.Presets[seed%len(match.Presets)]
				oneScreen := preset.Alone() || preset.OneBoard() && seed%3 == 0
				settings := protocol.Settings{Preset: preset.Name, Lives: 3, Seconds: 25, OneScreen: oneScreen}
				w := &witness{
					class:  classOn(t, setupOf(settings, "ab cab dad"), room.Options{}),
					random: rand.New(rand.NewPCG(uint64(seed), 0)),
					right:  map[string]int{}, wrong: map[string]int{},
					scores: map[string]int{}, wrongLetters: map[string]int{},
				}
				w.seats = []room.Seat{w.host}
				if oneScreen && !preset.Alone() {
					w.do(w.host, protocol.ActionLock)
				} else if !oneScreen {
					w.seats = append(w.seats, w.join("Ada"), w.join("Bo"))
				}
				w.start()
				w.look()
				for n := range 200 {
					if !w.step(n) {
						break
					}
				}
				_, _ = w.host.Act(t.Context(), protocol.Action{Type: protocol.ActionEnd}) // unless it is over
				w.look()

				kept := testkit.Must(w.elsewhere(w.host).Matches(t.Context()))[0]
				w.wantAgreement(describe.Report(kept.Report, message.English), preset)
				w.wantMatches(reportText(w.report()))
			})
		})
	}
}
