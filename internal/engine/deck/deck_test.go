package deck

import (
	"slices"
	"strings"
	"testing"

	"github.com/hangman/hangman/wordlist"
)

func listOf(words string) *wordlist.List {
	list := &wordlist.List{}
	for word := range strings.FieldsSeq(words) {
		list.Entries = append(list.Entries, wordlist.Entry{Word: word})
	}
	return list
}

func deal(words string, seed int64, count int) []string {
	d, dealt := Deck{Entries: listOf(words).Entries}, make([]string, count)
	for n := range dealt {
		dealt[n] = d.Shuffled(seed, n).Word
	}
	return dealt
}

func TestEachWordOncePerPassAndNeverTwiceRunning(t *testing.T) {
	for _, words := range []string{"a b", "a b c", "a b c d e f g"} {
		size := len(strings.Fields(words))
		for seed := range int64(100) {
			dealt := deal(words, seed, 4*size)
			for pass := range slices.Chunk(dealt, size) {
				if strings.Join(slices.Sorted(slices.Values(pass)), " ") != words {
					t.Fatalf("seed %d dealt %v", seed, dealt)
				}
			}
			if len(slices.Compact(slices.Clone(dealt))) != len(dealt) {
				t.Fatalf("seed %d repeats a word: %v", seed, dealt)
			}
		}
	}
}

func TestOrderOfSavedGamesStaysFixed(t *testing.T) {
	if got := strings.Join(deal("a b c d e f g", 42, 14), ""); got != "efacdgbdcbfeag" {
		t.Errorf("got %s", got)
	}
}

func TestFiltersKeepTheWholeKeyboard(t *testing.T) {
	d, err := New(listOf("yo-yo þingvellir cat"), Options{Lang: "en", MinLength: 4, MaxLength: 4})
	if err != nil || len(d.Entries) != 1 || d.Entries[0].Word != "yo-yo" || !slices.Contains(d.Alphabet.Keys(), "þ") {
		t.Errorf("got %+v, %v", d, err)
	}
}
