package client_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"slices"
	"strings"

	"github.com/hangman/hangman/client"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
)

// A bot that tries the commonest letters first. To play in someone's room, use
// [Client.Join] in place of [Client.Host].
func Example_bot() {
	ctx := context.Background()
	c, err := client.New(server) // such as "http://127.0.0.1:8080"
	if err != nil {
		log.Fatal(err)
	}
	room, err := c.Host(ctx, protocol.Setup{
		Settings: protocol.Settings{Rounds: 2, InOrder: true},
		Words:    protocol.Words{Entries: []wordlist.Entry{{Word: "otter"}, {Word: "stoat"}}},
	})
	if err != nil {
		log.Fatal(err)
	}
	for view, err := range room.Watch(ctx) {
		if err != nil {
			log.Fatal(err)
		}
		if view.Phase == protocol.PhaseOver {
			fmt.Println(view.Word, view.Board.State, view.Board.Missed)
			break
		}
		if view.Can(protocol.ActionNext) { // solo play waits for this after each word
			if _, err := room.Act(ctx, protocol.Action{Type: protocol.ActionNext, Round: view.Round}); err != nil {
				log.Fatal(err)
			}
		}
		if view.Can(protocol.ActionGuess) {
			letters := strings.Split("etaoinrshdlucmfwypvbgkjqxz", "")
			next := slices.IndexFunc(letters, func(l string) bool { return !slices.Contains(view.Board.Guesses, l) })
			if _, err := room.Guess(ctx, view.Round, letters[next]); err != nil && !errors.Is(err, protocol.ErrRoundOver) {
				log.Fatal(err)
			}
		}
	}
	// Output: stoat won [e i n r]
}
