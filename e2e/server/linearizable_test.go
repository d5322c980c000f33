//go:build linux

package server

import (
	"math/rand/v2"
	"reflect"
	"sync"
	"testing"
	"time"

	"github.com/anishathalye/porcupine"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/client"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

const pangram = "quick brown fox"

// model is the library's game. An operation's input is a guess, or "" to look.
var model = porcupine.Model{
	Init: func() any {
		return must(hangman.New(pangram, hangman.WithLives(12), hangman.WithAlphabet(must(hangman.NewAlphabet("en")))))
	},
	Step: func(state, input, output any) (bool, any) {
		game := state.(hangman.Game)
		if input != "" {
			game = must(game.MakeMove(input.(string)))
		}
		return reflect.DeepEqual(game.Tally(), output), game
	},
	Equal: func(a, b any) bool { return reflect.DeepEqual(a.(hangman.Game).Tally(), b.(hangman.Game).Tally()) },
}

func TestHistoriesThroughTwoServersAreLinearizable(t *testing.T) {
	onBothStores(t, func(t *testing.T, start func(...string) *testkit.Server) {
		servers := []*client.Client{start("--rate-limit", "0").Client(), start("--rate-limit", "0").Client()}
		for seed := range uint64(20) {
			created := must(servers[0].NewGame(t.Context(), protocol.GameSetup{Word: new(pangram), Lives: new(12)}))
			const players, moves = 6, 8
			history := make([]porcupine.Operation, players*moves)
			var playing sync.WaitGroup
			began := time.Now()
			for player := range players {
				playing.Go(func() {
					game, r := servers[player%2].Game(created.Name, created.Token), rand.New(rand.NewPCG(seed, uint64(player)))
					for i := range moves {
						op := porcupine.Operation{ClientId: player, Input: "", Call: int64(time.Since(began))}
						if r.IntN(3) == 0 {
							op.Output = must(game.Tally(t.Context()))
						} else {
							op.Input = string(rune('a' + r.IntN(26)))
							op.Output = must(game.Guess(t.Context(), op.Input.(string)))
						}
						op.Return = int64(time.Since(began))
						history[player*moves+i] = op
					}
				})
			}
			playing.Wait()
			if !porcupine.CheckOperations(model, history) {
				t.Fatalf("seed %d: %+v", seed, history)
			}
			history[0].Output = hangman.Tally{}
			if porcupine.CheckOperations(model, history) {
				t.Fatal("the check passed a false history")
			}
		}
	})
}
