package room_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
)

func TestTheAdversaryNeverLies(t *testing.T) {
	rooms, misses := room.New(store.NewMemory(), room.Options{}), map[bool]int{}
	for seed := range int64(120) {
		evil, r := seed%2 == 0, rand.New(rand.NewPCG(uint64(seed), 0))
		seat := testkit.Must(rooms.Create(protocol.Setup{Settings: protocol.Settings{Evil: evil, Lives: 12}, Words: protocol.Words{List: "en/easy", Seed: &seed}}))
		v := testkit.Must(seat.View(t.Context()))
		var guesses, boards []string
		for letters := strings.Split("eatoinsrhldcumpbgfywkvxzjq", ""); v.Phase == protocol.PhasePlaying; {
			i := r.IntN(3)
			v = testkit.Must(seat.Act(t.Context(), protocol.Action{Type: protocol.ActionGuess, Round: 1, Guess: letters[i]}))
			guesses, boards, letters = append(guesses, letters[i]), append(boards, v.Board.Board()), append(slices.Delete(letters, i, i+1), "e")
		}
		game := testkit.Must(hangman.New(v.Word, hangman.WithLives(12)))
		for i, guess := range guesses {
			if game = testkit.Must(game.MakeMove(guess)); game.Tally().Board() != boards[i] {
				t.Fatalf("seed %d: %q does not fit %q after %q", seed, v.Word, boards[i], guesses[:i+1])
			}
		}
		misses[evil] += v.Board.Misses
	}
	if misses[true] < misses[false]*11/10 {
		t.Errorf("the adversary forced %d misses, and plain words %d", misses[true], misses[false])
	}
}

func TestBotsPlayAnyPresetToTheEnd(t *testing.T) {
	for _, preset := range []string{"duel", "teams", "race"} {
		t.Run(preset, func(t *testing.T) {
			t.Parallel()
			ctx, cancel := context.WithTimeout(t.Context(), testkit.Patience)
			defer cancel()
			host := testkit.Must(room.New(store.NewMemory(), room.Options{}).Create(protocol.Setup{
				Settings: protocol.Settings{Preset: preset, Rounds: 1}, Words: protocol.Words{Entries: []wordlist.Entry{{Word: "ox"}}},
			}))
			for _, level := range []string{"easy", "hard"} {
				testkit.Must(host.Act(ctx, protocol.Action{Type: protocol.ActionAddBot, Level: level}))
			}
			_, _ = host.Act(ctx, protocol.Action{Type: protocol.ActionStart}) // a duel has begun already
			for v, err := range host.Watch(ctx) {
				if testkit.Must(v, err).Winners != nil {
					return
				}
			}
			t.Error("the match never ended")
		})
	}
}
