package deckstore

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/store"
)

func TestAFullCacheDropsAllButWhatIsInUse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := New(store.NewMemory(), 0, nil)
		small := &deck.Deck{Entries: make([]hangman.Entry, 1)}
		s.remember("huge", &deck.Deck{Entries: make([]hangman.Entry, maxCachedWords+1)})
		s.remember("soon after", small)
		if s.lookUp("huge").Deck == nil {
			t.Error("a deck was dropped before its request could store it")
		}
		time.Sleep(time.Minute)
		s.remember("later", small)
		if s.lookUp("huge").Deck != nil || s.words != len(s.byID) {
			t.Errorf("%d decks have %d words", len(s.byID), s.words)
		}
	})
}
