package deckstore_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/deckstore"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/solver"
)

func deckOf(word string) *deck.Deck {
	return testkit.Must(deck.Typed(hangman.Entry{Word: word}, deck.Options{}))
}

// take stores a deck as a room's write does, and returns its id.
func take(t *testing.T, db store.Store, d *deck.Deck) string {
	stored := testkit.Must(deckstore.New(db).Prepare(d))
	w := store.Write{Key: store.Key{Kind: "room", Name: stored.ID}, Expires: store.Expiry(0)}
	w.Version, w.Data, w.Takes = 1, []byte("{}"), stored.Share()
	if err := db.Put(t.Context(), w); err != nil {
		t.Fatal(err)
	}
	return stored.ID
}

func solverOf(decks *deckstore.Store, id string) (lent *solver.Solver) {
	_ = decks.WithSolver(id, func(s *solver.Solver) { lent = s })
	return lent
}

func dictionaryOf(decks *deckstore.Store, alphabet hangman.Alphabet) (lent *solver.Solver) {
	_ = decks.WithDictionary(alphabet, func(s *solver.Solver) { lent = s })
	return lent
}

func TestADeckIsNamedByItsWordsAndNotItsTitle(t *testing.T) {
	db := store.NewMemory()
	decks := deckstore.New(db)
	titled := deckOf("cat")
	titled.Title = "Pets"
	again := testkit.Must(decks.Prepare(titled))
	size := testkit.Must(db.Size(t.Context()))
	if size != 0 {
		t.Errorf("preparing a deck stored %d bytes", size)
	}
	cat, dog := take(t, db, deckOf("cat")), take(t, db, deckOf("dog"))
	if again.ID != cat || again.Title != "Pets" || dog == cat {
		t.Errorf("the ids are %q, %q and %q, and the title is %q", cat, again.ID, dog, again.Title)
	}
	read := testkit.Must(deckstore.New(db).Get(cat))
	if !reflect.DeepEqual(read, again.Deck) {
		t.Errorf("another server reads %+v", read)
	}
}

func TestRoomsShareASolverUntilItIsIdle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := store.NewMemory()
		decks := deckstore.New(db)
		used, idle := take(t, db, deckOf("cat")), take(t, db, deckOf("dog"))
		usedSolver, idleSolver := solverOf(decks, used), solverOf(decks, idle)
		time.Sleep(40 * time.Minute)
		solverOf(decks, used)
		time.Sleep(40 * time.Minute)
		decks.Forget()
		if solverOf(decks, used) != usedSolver || solverOf(decks, idle) == idleSolver {
			t.Error("only the idle solver should have been forgotten")
		}
	})
}

func TestEachAlphabetHasOneDictionary(t *testing.T) {
	decks := deckstore.Transient()
	french := func() hangman.Alphabet { return testkit.Must(hangman.NewAlphabet("fr")) }
	first := dictionaryOf(decks, french())
	if dictionaryOf(decks, french()) != first || dictionaryOf(decks, french().Strict()) == first {
		t.Error("only equal alphabets should share one")
	}
}

func TestASolverKnowsAllOfTheLargestBuiltinList(t *testing.T) {
	db := store.NewMemory()
	all := testkit.Must(deckstore.New(db).Builtin(protocol.Words{List: "en/all"})).Deck
	known := solverOf(deckstore.New(db), take(t, db, all))
	blanks := solver.Position{Board: slices.Repeat([]string{hangman.Blank}, 5), Lives: 6}
	want := all.Solver().Candidates(blanks)
	if len(want) == 0 || !slices.Equal(known.Candidates(blanks), want) {
		t.Errorf("it knows %d of %d words", len(known.Candidates(blanks)), len(want))
	}
}

func TestTransientDecksAreToldApart(t *testing.T) {
	decks := deckstore.Transient()
	cat, dog := testkit.Must(decks.Prepare(deckOf("cat"))), testkit.Must(decks.Prepare(deckOf("dog")))
	if testkit.Must(decks.Get(cat.ID)) != cat.Deck || testkit.Must(decks.Get(dog.ID)) != dog.Deck {
		t.Errorf("the ids are %q and %q", cat.ID, dog.ID)
	}
}

func TestChooseTakesOneSourceOfWords(t *testing.T) {
	decks := deckstore.New(store.NewMemory())
	entries, file := []hangman.Entry{{Word: "ox"}, {Word: "lynx"}}, []byte("ox\nlynx\n")
	for want, words := range map[string]protocol.Words{
		"Week 1 en ox": {Entries: entries, Title: " Week  1", Lang: "en"},
		"Long de lynx": {File: file, Title: "Long", Lang: "de", MinLength: 3},
		"Mine fr ":     {Title: "Mine", Lang: "fr"},
		"Yours fr ":    {Title: "Yours", Lang: "fr"},
	} {
		stored := testkit.Must(decks.Choose(t.Context(), protocol.Setup{Words: words}))
		d := stored.Deck
		got := stored.Title + " " + d.Alphabet.Lang() + " "
		if len(d.Entries) <= 2 {
			got += d.Entries[0].Word
		}
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	for _, words := range []protocol.Words{
		{Entries: entries, List: "en"}, {File: file, List: "en"}, {Entries: entries, File: file},
		{List: "none"}, {Entries: []hangman.Entry{}}, {File: []byte{}}, {Title: "a\x1b"}, {MinLength: 99},
	} {
		_, err := decks.Choose(t.Context(), protocol.Setup{Words: words})
		if !errors.Is(err, protocol.ErrInvalid) {
			t.Errorf("%+v: got %v", words, err)
		}
	}
}

func TestTypedSecretsNeedNoDeckButSoundOptions(t *testing.T) {
	setup := protocol.Setup{Settings: protocol.Settings{Typed: true}}
	stored := testkit.Must(deckstore.Transient().Choose(t.Context(), setup))
	setup.MinLength = -1
	_, err := deckstore.Transient().Choose(t.Context(), setup)
	if stored.Deck != nil || !errors.Is(err, protocol.ErrInvalid) {
		t.Errorf("got %+v, and then %v", stored, err)
	}
}

func TestASavedListIsReadAgainOnlyForAnotherListOrTag(t *testing.T) {
	decks := deckstore.New(store.NewMemory())
	for _, step := range []struct{ id, tag, word, want string }{
		{"pets", "1", "cat", "cat"},
		{"pets", "1", "unread", "cat"},
		{"pets", "2", "dog", "dog"},
		{"birds", "1", "emu", "emu"},
	} {
		setup := protocol.Setup{Words: protocol.Words{Entries: []hangman.Entry{{Word: step.word}}}}
		got := testkit.Must(decks.ChooseSaved(step.id, step.tag, setup)).Deck.Entries[0].Word
		if got != step.want {
			t.Errorf("%+v: got %s", step, got)
		}
	}
}
