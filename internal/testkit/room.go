package testkit

import (
	"regexp"
	"testing"

	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
)

// PrivateRoom opens a room in this process that deals some words in order, and returns the host's seat.
// Each word's hint is "???".
func PrivateRoom(t testing.TB, settings protocol.Settings, words ...string) room.Seat {
	t.Helper()
	list := &wordlist.List{}
	for _, word := range words {
		list.Entries = append(list.Entries, wordlist.Entry{Word: word, Hint: "???"})
	}
	plan := room.Plan{Deck: Must(deck.New(list, deck.Options{}))}
	plan.Settings = settings
	plan.InOrder = true
	host, err := room.Private(plan)
	if err != nil {
		t.Fatal(err)
	}
	return host
}

// PlainWords returns the runs of unaccented Latin letters in a text. Under the pseudo-locale,
// with words and names in another script, any such run has gone past the catalog.
func PlainWords(text string) []string {
	return regexp.MustCompile(`[A-Za-z]{2,}`).FindAllString(text, -1)
}
