package deckstore_test

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/deckstore"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

const day = 24 * time.Hour

// A spy is a memory store that counts the writes that succeed.
type spy struct {
	store.Store
	writes int
}

func (s *spy) Put(ctx context.Context, w store.Write) error {
	err := s.Store.Put(ctx, w)
	if err == nil {
		s.writes++
	}
	return err
}

func deckOf(word string) *deck.Deck {
	return testkit.Must(deck.Typed(hangman.Entry{Word: word}, deck.Options{}))
}

func isStored(db store.Store, id string) bool {
	_, err := deckstore.New(db, 0, nil).Get(id)
	return err == nil
}

func TestADeckIsStoredOnceUnderItsContent(t *testing.T) {
	db := &spy{Store: store.NewMemory()}
	decks := deckstore.New(db, day, nil)
	cat := testkit.Must(decks.Put(deckOf("cat")))
	again := testkit.Must(decks.Put(deckOf("cat")))
	dog := testkit.Must(decks.Put(deckOf("dog")))
	none := testkit.Must(decks.Put(nil))
	if again.ID != cat.ID || dog.ID == cat.ID || none != (deckstore.Stored{}) || db.writes != 2 {
		t.Errorf("the ids are %q, %q, %q and %q after %d writes", cat.ID, again.ID, dog.ID, none.ID, db.writes)
	}
	read := testkit.Must(deckstore.New(db, day, nil).Get(cat.ID))
	if !reflect.DeepEqual(read, cat.Deck) {
		t.Errorf("another server reads %+v", read)
	}
}

func TestADeckOutlivesTheLastRoomThatUsedIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const keep = 7 * day
		db := &spy{Store: store.NewMemory()}
		decks := deckstore.New(db, keep, nil)
		id := testkit.Must(decks.Put(deckOf("cat"))).ID
		for range 20*24 - 1 {
			time.Sleep(time.Hour)
			decks.KeepAlive(id)
		}
		if db.writes != 20 {
			t.Errorf("20 days of use cost %d writes", db.writes)
		}
		time.Sleep(keep + time.Second)
		if !isStored(db, id) {
			t.Error("it has gone with the room")
		}
		time.Sleep(2 * day)
		if isStored(db, id) {
			t.Error("it stays")
		}
	})
}

func TestRoomsShareADeckAndItsSolverUntilItIsIdle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		decks := deckstore.New(store.NewMemory(), day, nil)
		used, idle := testkit.Must(decks.Put(deckOf("cat"))).ID, testkit.Must(decks.Put(deckOf("dog"))).ID
		usedSolver, idleSolver := testkit.Must(decks.Solver(used)), testkit.Must(decks.Solver(idle))
		time.Sleep(40 * time.Minute)
		testkit.Must(decks.Get(used))
		time.Sleep(40 * time.Minute)
		decks.Forget()
		if testkit.Must(decks.Solver(used)) != usedSolver || testkit.Must(decks.Solver(idle)) == idleSolver {
			t.Error("only the idle deck should have been forgotten")
		}
	})
}

func TestEachAlphabetHasOneDictionary(t *testing.T) {
	decks := deckstore.Transient()
	french := func() hangman.Alphabet { return testkit.Must(hangman.NewAlphabet("fr")) }
	first := decks.Dictionary(french())
	if decks.Dictionary(french()) != first || decks.Dictionary(french().Strict()) == first {
		t.Error("only equal alphabets should share one")
	}
}

func TestTransientDecksAreToldApart(t *testing.T) {
	decks := deckstore.Transient()
	cat, dog := testkit.Must(decks.Put(deckOf("cat"))), testkit.Must(decks.Put(deckOf("dog")))
	if testkit.Must(decks.Get(cat.ID)) != cat.Deck || testkit.Must(decks.Get(dog.ID)) != dog.Deck {
		t.Errorf("the ids are %q and %q", cat.ID, dog.ID)
	}
}

func TestChooseTakesOneSourceOfWords(t *testing.T) {
	decks := deckstore.New(store.NewMemory(), day, nil)
	entries, file := []hangman.Entry{{Word: "ox"}, {Word: "lynx"}}, []byte("ox\nlynx\n")
	for want, words := range map[string]protocol.Words{
		"Week 1 en ox": {Entries: entries, Title: " Week  1", Lang: "en"},
		"Long de lynx": {File: file, Title: "Long", Lang: "de", MinLength: 3},
		"Mine fr ":     {Title: "Mine", Lang: "fr"},
		"Yours fr ":    {Title: "Yours", Lang: "fr"},
	} {
		d := testkit.Must(decks.Choose(t.Context(), protocol.Setup{Words: words})).Deck
		got := d.Title + " " + d.Alphabet.Lang() + " "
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

func TestOnlyHeavyUploadsWaitAtTheGate(t *testing.T) {
	errBusy := errors.New("busy")
	decks := deckstore.New(store.NewMemory(), day, func(context.Context, func() error) error { return errBusy })
	entries := make([]hangman.Entry, 501)
	for i := range entries {
		entries[i].Word = fmt.Sprint("word ", i)
	}
	for name, test := range map[string]struct {
		words protocol.Words
		want  error
	}{
		"a built-in list": {protocol.Words{List: "en/easy"}, nil},
		"500 entries":     {protocol.Words{Entries: entries[:500]}, nil},
		"501 entries":     {protocol.Words{Entries: entries}, errBusy},
		"a file":          {protocol.Words{File: []byte("ox")}, errBusy},
	} {
		_, err := decks.Choose(t.Context(), protocol.Setup{Words: test.words})
		if !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, want %v", name, err, test.want)
		}
	}
}

func TestASavedListIsReadAgainOnlyForAnotherListOrTag(t *testing.T) {
	decks := deckstore.New(store.NewMemory(), day, nil)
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
