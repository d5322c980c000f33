package card_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/engine/card"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
)

func TestACardIsOnTheDesksThatItWasMovedTo(t *testing.T) {
	db, never := store.NewMemory(), store.Expiry(0)
	var version int64
	move := func(c card.Card, before, desks string) {
		w := store.Write{Key: store.Key{Kind: "thing", Name: "a"}, Old: version, Expires: never}
		version++
		w.Record = store.Record{Version: version, Data: []byte("{}")}
		w.Effects = c.Move(strings.Fields(before), strings.Fields(desks), never)
		if err := db.Put(t.Context(), w); err != nil {
			t.Fatal(err)
		}
	}
	// One id and one desk's name each begin another.
	pets, farm := card.Card{Kind: "list", ID: "a", Title: "Pets"}, card.Card{Kind: "list", ID: "ab", Title: "Farm"}
	move(pets, "", "home home2")
	move(farm, "", "home")
	pets.Title = "Our pets"
	move(pets, "home home2", "home2 school")

	for desk, want := range map[string]card.Card{"home": farm, "home2": pets, "school": pets} {
		got := testkit.Must(card.Read(t.Context(), db, desk))
		if len(got) != 1 || got[0].Title != want.Title || got[0].Expires != never {
			t.Errorf("%s has %+v", desk, got)
		}
		if testkit.Must(pets.IsOn(t.Context(), db, desk)) != (want.ID == pets.ID) {
			t.Errorf("IsOn is wrong about %s", desk)
		}
	}
}

func TestMoved(t *testing.T) {
	for _, test := range []struct{ desks, from, to, want string }{
		{"", "", "a", "[a] true"},
		{"a", "", "b", "[a b] true"},
		{"a b", "a", "c", "[b c] true"},
		{"a b", "a", "b", "[b] true"},
		{"a", "a", "", "[] true"},
		{"a", "", "a", "[a] false"},
		{"a", "b", "", "[a] false"},
	} {
		desks := strings.Fields(test.desks)
		got := fmt.Sprint(card.Moved(desks, test.from, test.to))
		if got != test.want || !slices.Equal(desks, strings.Fields(test.desks)) {
			t.Errorf("%+v: got %s, and left %q", test, got, desks)
		}
	}
}

func TestAThingIsOnTwentyDesksAtMost(t *testing.T) {
	full := strings.Split("abcdefghijklmnopqrst", "")
	_, added := card.Moved(full, "", "z")
	_, swapped := card.Moved(full, "a", "z")
	if added || !swapped {
		t.Errorf("adding gives %v, and swapping %v", added, swapped)
	}
}
