package store_test

import (
	"fmt"

	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
)

// swapping makes a write leave one shared record and take another. Either may be "".
func swapping(w store.Write, leaves, takes string) store.Write {
	w.Leaves = leaves
	if takes != "" {
		w.Takes = store.Share{Name: takes, Data: []byte("words of " + takes)}
	}
	return w
}

func shareGoesWithLastUser(s subject) {
	s.put(swapping(write("room/a", 0, 1, "x"), "", "pets"), nil)
	s.put(swapping(write("room/b", 0, 1, "x"), "", "pets"), nil)
	s.put(write("room/b", 1, 2, "a move"), nil)
	s.put(swapping(deletion("room/a", 1), "pets", ""), nil)
	testkit.Must(s.Sweep(s.t.Context()))
	s.has("deck/pets", 1, "words of pets")

	s.put(swapping(write("room/b", 2, 3, "x"), "pets", "birds"), nil)
	s.lacks("deck/pets")
	s.has("deck/birds", 1, "words of birds")
	s.put(swapping(write("room/b", 3, 4, "x"), "birds", ""), nil)
	s.lacks("deck/birds")
}

func conflictSwapsNothing(s subject) {
	s.put(swapping(write("room/a", 0, 1, "x"), "", "pets"), nil)
	s.put(swapping(write("room/a", 0, 2, "x"), "", "birds"), store.ErrConflict)
	s.put(swapping(write("room/a", 9, 2, "x"), "pets", "birds"), store.ErrConflict)
	s.put(swapping(deletion("room/a", 9), "pets", ""), store.ErrConflict)
	s.has("deck/pets", 1, "words of pets")
	s.lacks("deck/birds")
}

func shareGoesWithExpiredUsers(s subject) {
	s.put(swapping(write("room/a", 0, 1, "x"), "", "pets"), nil)
	s.put(swapping(expired(write("room/b", 0, 1, "x")), "", "pets"), nil)
	s.put(swapping(expired(write("room/c", 0, 1, "x")), "", "birds"), nil)
	s.put(swapping(expired(write("room/d", 0, 1, "x")), "", "fish"), nil)
	s.put(write("room/d", 0, 2, "another room with that code"), nil)
	testkit.Must(s.Sweep(s.t.Context()))
	s.has("deck/pets", 1, "words of pets")
	s.lacks("deck/birds")
	s.lacks("deck/fish")
}

// shareInUseIsNeverLost has two servers each become the only user of one share, leave it and sweep.
func shareInUseIsNeverLost(s subject) {
	s.together(2, func(db store.Store, n int64) {
		key := fmt.Sprint("room/", n)
		for range 40 {
			if err := db.Put(s.t.Context(), swapping(write(key, 0, 1, "x"), "", "pets")); err != nil {
				s.t.Error(err)
			}
			s.has("deck/pets", 1, "words of pets")
			if err := db.Put(s.t.Context(), swapping(deletion(key, 1), "pets", "")); err != nil {
				s.t.Error(err)
			}
			testkit.Must(db.Sweep(s.t.Context()))
		}
	})
	s.lacks("deck/pets")
}

func sizeIsOfData(s subject) {
	empty := testkit.Must(s.Size(s.t.Context()))
	s.put(swapping(write("room/a", 0, 1, "né"), "", "pets"), nil)
	s.put(swapping(write("room/b", 0, 1, "x"), "", "pets"), nil)
	size := testkit.Must(s.Size(s.t.Context()))
	if empty != 0 || size != int64(len("né"+"x"+"words of pets")) {
		s.t.Errorf("the size went from %d to %d", empty, size)
	}
}
