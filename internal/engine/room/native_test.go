package room_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/deckstore"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

func soloOn(t *testing.T, lang, words string) room.Seat {
	setup := protocol.Setup{Settings: protocol.Settings{InOrder: true}}
	setup.Lang, setup.NativeLetters = lang, true
	for word := range strings.FieldsSeq(words) {
		setup.Entries = append(setup.Entries, hangman.Entry{Word: word})
	}
	db := store.NewMemory()
	return testkit.Must(room.New(db, deckstore.New(db), room.Options{}).Create(t.Context(), setup))
}

func TestTheSolverJudgesNativeLettersAsLetters(t *testing.T) {
	seat := soloOn(t, "cy", "llaw llew ci")
	for _, letter := range []string{"ll", "a", "w"} {
		testkit.Must(seat.Act(t.Context(), protocol.Action{Type: protocol.ActionGuess, Round: 1, Guess: letter}))
	}
	first := testkit.Must(seat.Review(t.Context()))[0]
	if first.Unjudged || first.Words != 2 || first.Rating.ID != "verdict.best" {
		t.Errorf("got %+v, %s", first.Step, first.Rating.ID)
	}
}

func TestKanaStandInTheirTableWithObsoleteOnesOnlyForAListThatHasThem(t *testing.T) {
	keys := testkit.Must(soloOn(t, "ja", "ねこ いぬ").View(t.Context())).Board.Keys
	for _, want := range []protocol.Key{{Key: "あ", Row: 1, Column: 10}, {Key: "よ", Row: 5, Column: 3}} {
		want.Upper = want.Key
		if len(keys) != 46 || !slices.Contains(keys, want) {
			t.Errorf("%+v is not among %d keys", want, len(keys))
		}
	}
	if keys = testkit.Must(soloOn(t, "ja", "ねこ ゐど").View(t.Context())).Board.Keys; len(keys) != 48 {
		t.Errorf("got %d keys", len(keys))
	}
}
