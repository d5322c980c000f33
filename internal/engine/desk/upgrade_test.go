package desk_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"testing"
	"time"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/engine/token"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordsearch"
)

// A fixture is a puzzle as the release with format 1 stored it, and what that server answered to some selections.
type fixture struct {
	Token      string
	Record     json.RawMessage
	Selections []puzzle.Selection
	View       struct {
		Title, Lang string
		Grid        wordsearch.Grid
		Items       []puzzle.WordToFind
		Left        int
	}
}

func TestAPuzzleOfFormat1AnswersAsItDid(t *testing.T) {
	for name, clues := range map[string]map[string]hangman.Entry{
		"plain": nil,
		"clues": {"cat": {Word: "cat", Hint: "it purrs"}, "Élan": {Word: "Élan", Hint: "a deer"}},
	} {
		t.Run(name, func(t *testing.T) {
			var f fixture
			wantError(t, json.Unmarshal(testkit.Must(os.ReadFile("testdata/format1/"+name+".json")), &f), nil)
			db, key := store.NewMemory(), store.Key{Kind: "puzzle", Name: name}
			record := store.Record{Version: 1, Data: f.Record}
			wantError(t, db.Put(t.Context(), store.Write{Key: key, Record: record, Expires: math.MaxInt64}), nil)

			game := testkit.Must(newServer(db).Puzzles.Open(name, by(f.Token)))
			progress := game.Solve(f.Selections)
			got := f.View
			got.Title, got.Lang, got.Grid = game.Title, game.Puzzle.Lang, game.Puzzle.Grid
			got.Items, got.Left = progress.Items, progress.Left
			for i := range got.Items {
				got.Items[i].Length = 0 // that release did not count a clue's letters
			}
			wantEqual(t, "the view", got, f.View)
			wantEqual(t, "the clues", game.Clues, clues)

			wantError(t, newServer(db).Puzzles.Move(name, by(f.Token), "", "somewhere"), nil)
			stored := testkit.Must(db.Get(t.Context(), key, 0)).Data
			if !bytes.HasPrefix(stored, []byte(`{"format":2,`)) {
				t.Errorf("it is stored again as %s", stored)
			}
			wantEqual(t, "in format 2", testkit.Must(newServer(db).Puzzles.Open(name, by(f.Token))), game)
		})
	}
}

func TestAChallengeOfFormat1KeepsTheResultsThatItsRoomsStillHave(t *testing.T) {
	db, ctx := store.NewMemory(), t.Context()
	secret := testkit.Must(deck.Typed(quokka.Entry, deck.Options{}))
	setup := protocol.Setup{Name: "Ada", Settings: protocol.Settings{Rounds: 1}}
	ada := testkit.Must(newServer(db).rooms.Open(room.Plan{Setup: setup, Deck: secret, Sealed: true}))
	guess(t, ada, "k")
	old := fmt.Sprintf(`{"format":1,"value":{"owner":%q,"used":%d,"thing":{"word":"quokka","rooms":["EXPIRED",%q]}}}`,
		token.Digest("secret"), time.Now().Unix(), ada.Code)
	record := store.Record{Version: 1, Data: []byte(old)}
	write := store.Write{Key: store.Key{Kind: "challenge", Name: "old"}, Record: record, Expires: math.MaxInt64}
	wantError(t, db.Put(ctx, write), nil)

	s := newServer(db)
	wantError(t, s.UpgradeChallenges(ctx), nil)
	guess(t, ada, "q")
	wantError(t, ada.Delete(ctx), nil)
	wantEqual(t, "the visits", s.visits(t, "old", by("secret")), []string{"Ada, try 1, abandoned: q _ _ k k _"})
}
