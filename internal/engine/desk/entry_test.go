package desk_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/deckstore"
	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/media"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
)

var moo = media.File{Type: "audio/wav", Data: testkit.Wave([]byte("moo"))}

// wholeEntry returns an entry in which every field is set, also those that are added after this test.
func wholeEntry(t *testing.T) hangman.Entry {
	var entry hangman.Entry
	fill(t, reflect.ValueOf(&entry).Elem(), "")
	entry.HintLang = "de"
	entry.Picture = "🐄"
	entry.Sound = moo.Address()
	return entry
}

// fill gives a value, and all that it is made of, something other than zero. A text gets its field's name.
func fill(t *testing.T, v reflect.Value, name string) {
	switch {
	case v.Kind() == reflect.String:
		v.SetString(strings.ToLower(name))
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	case v.CanInt(), v.CanUint(), v.CanFloat():
		v.Set(reflect.ValueOf(1).Convert(v.Type()))
	case v.Kind() == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(t, v.Elem(), name)
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fill(t, v.Index(0), name)
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			fill(t, v.Field(i), v.Type().Field(i).Name)
		}
	default:
		t.Fatalf("fill needs a case for %s, of type %s", name, v.Type())
	}
}

// secretOf reads the entry that a room is playing from the store.
func secretOf(db store.Store, code string) hangman.Entry {
	rooms := store.Table[room.Room]{Store: db, Kind: room.Kind}
	return testkit.Must(rooms.Get(code)).Match.Secret.Entry
}

func TestAnEntryTravelsWholeIntoADeck(t *testing.T) {
	entry, db := wholeEntry(t), store.NewMemory()
	entries := []hangman.Entry{entry}
	wantEqual(t, "typed", testkit.Must(deck.Typed(entry, deck.Options{})).Entries, entries)

	setup := protocol.Setup{Words: protocol.Words{Entries: entries, MinLength: 1}}
	stored := testkit.Must(deckstore.New(db).Choose(t.Context(), setup))
	wantEqual(t, "given", stored.Deck.Entries, entries)
	testkit.Must(room.New(db, deckstore.New(db), room.Options{}).Create(t.Context(), setup))
	wantEqual(t, "stored", testkit.Must(deckstore.New(db).Get(stored.ID)).Entries, entries)
}

func TestAnEntryTravelsWholeFromASavedListToTheMissedWords(t *testing.T) {
	entry, db, ctx := wholeEntry(t), store.NewMemory(), t.Context()
	entries := []hangman.Entry{entry}
	other := testkit.Must(newServer(db).SaveList(listOf("cow"), ""))
	wantError(t, newServer(db).AddMedia(ctx, other.ID, by(other.Token), moo), nil)
	saved := testkit.Must(newServer(db).SaveList(desk.List{Entries: entries}, ""))
	wantEqual(t, "saved", testkit.Must(newServer(db).Lists.Use(saved.ID)).Entries, entries)
	testkit.Must(newServer(db).ReplaceList(saved.ID, by(saved.Token), desk.List{Entries: entries}, nil))

	setup := protocol.Setup{Name: "Ada", Settings: protocol.Settings{Preset: "race", WholeList: true}}
	setup.Saved = saved.ID

	code := testkit.Must(newServer(db).rooms.Create(ctx, setup)).Code
	host := func() room.Seat { return newServer(db).rooms.Host(code) }
	testkit.Must(host().Act(ctx, protocol.Action{Type: protocol.ActionStart}))
	wantEqual(t, "dealt from the shuffle", secretOf(db, code), entry)

	testkit.Must(host().Act(ctx, protocol.Action{Type: protocol.ActionResign, Round: 1}))
	setup.Saved, setup.Entries = "", testkit.Must(host().Report(ctx)).Missed
	wantEqual(t, "missed", setup.Entries, entries)

	setup.InOrder = true
	testkit.Must(host().Configure(ctx, setup))
	testkit.Must(host().Act(ctx, protocol.Action{Type: protocol.ActionStart}))
	wantEqual(t, "dealt again, in order", secretOf(db, code), entry)
}

func TestAnEntryTravelsWholeWhenTheAdversarySwapsToIt(t *testing.T) {
	entry, db := wholeEntry(t), store.NewMemory()
	first := hangman.Entry{Word: strings.Repeat("z", len(entry.Word))}
	host := testkit.Must(newServer(db).rooms.Create(t.Context(), protocol.Setup{
		Settings: protocol.Settings{Evil: true, InOrder: true},
		Words:    protocol.Words{Entries: []hangman.Entry{first, entry}},
	}))
	testkit.Must(host.Act(t.Context(), protocol.Action{Type: protocol.ActionGuess, Round: 1, Guess: "z"}))
	wantEqual(t, "swapped", secretOf(db, host.Code), entry)
}

func TestAnEntryTravelsWholeThroughAChallenge(t *testing.T) {
	entry, db := wholeEntry(t), store.NewMemory()
	set := testkit.Must(newServer(db).SetChallenge(desk.ChallengeSetup{Entry: entry}, ""))
	visitor := testkit.Must(newServer(db).Accept(t.Context(), set.ID, "Ada", ""))
	wantEqual(t, "played", secretOf(db, visitor.Code), entry)
	setup, _, err := newServer(db).Results(t.Context(), set.ID, by(set.Token))
	wantError(t, err, nil)
	wantEqual(t, "in the results", setup.Entry, entry)
}

func TestAnEntryTravelsWholeIntoAPuzzle(t *testing.T) {
	entry, db := wholeEntry(t), store.NewMemory()
	set, _, err := puzzle.Request{Clues: true}.Make(t.Context(), &wordlist.List{Entries: []hangman.Entry{entry}})
	if err != nil {
		t.Fatal(err)
	}
	wantEqual(t, "for print", set.Clues[entry.Word], entry)
	shared := testkit.Must(newServer(db).Puzzles.Create(desk.Puzzle{Game: set.Game()}, ""))
	wantEqual(t, "shared", testkit.Must(newServer(db).Puzzles.Use(shared.ID)).Clues[entry.Word], entry)
}
