package record_test

import (
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
)

// An archive is a store with one record, whose writes carry the effects of a test.
type archive struct {
	store.Store
	t       *testing.T
	version int64
}

func newArchive(t *testing.T) *archive { return &archive{Store: store.NewMemory(), t: t} }

func (a *archive) apply(effects ...store.Effect) {
	w := store.Write{Key: store.Key{Kind: "owner"}, Old: a.version, Expires: store.Expiry(0), Effects: effects}
	a.version++
	w.Record = store.Record{Version: a.version, Data: []byte("{}")}
	if err := a.Put(a.t.Context(), w); err != nil {
		a.t.Fatal(err)
	}
}

// file stores the end of a word, which is spelled as its number, to last for an hour.
func (a *archive) file(id record.ID, word int, final bool) {
	outcome := &match.Outcome{Entry: hangman.Entry{Word: fmt.Sprint(word)}}
	ending := match.Ending{Match: id.Number, Words: word, Outcome: outcome, Final: final}
	a.apply(record.File(record.Match{ID: record.ID{Room: id.Room}}, ending, store.Expiry(time.Hour))...)
}

func (a *archive) matches(room string) (numbers []int) {
	for _, m := range testkit.Must(record.OfRoom(a.t.Context(), a, room)) {
		numbers = append(numbers, m.ID.Number)
	}
	return numbers
}

func want(t *testing.T, got any, text string) {
	t.Helper()
	if fmt.Sprint(got) != text {
		t.Errorf("got %v, want %s", got, text)
	}
}

func TestAnIDIsReadAsItIsWritten(t *testing.T) {
	id := record.ID{Room: "abc234", Number: 12}
	if testkit.Must(record.ParseID(id.String())) != id {
		t.Errorf("%s is read as another", id)
	}
	for _, text := range []string{"", "abc", "abc-", "-1", "abc-0", "abc--1", "abc-1-2", "a/b-1", "\xff-1"} {
		_, err := record.ParseID(text)
		if !errors.Is(err, record.ErrGone) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestMatchesAndWordsAreInTheOrderOfTheirNumbers(t *testing.T) {
	a := newArchive(t)
	for _, n := range []int{10, 2, 100, 1} {
		a.file(record.ID{Room: "a", Number: n}, 1, true)
		a.file(record.ID{Room: "ab", Number: 1}, n, false)
	}
	want(t, a.matches("a"), "[1 2 10 100]")
	words := testkit.Must(record.Read(t.Context(), a, record.ID{Room: "ab", Number: 1})).Report.Words
	want(t, words, "[{1 0 0} {2 0 0} {10 0 0} {100 0 0}]")
}

func TestErasingLeavesTheNeighbours(t *testing.T) {
	a, first := newArchive(t), record.ID{Room: "a", Number: 1}
	for _, id := range []record.ID{first, {Room: "a", Number: 10}, {Room: "ab", Number: 1}} {
		a.file(id, 1, true)
	}
	a.apply(first.Erase()...)
	want(t, a.matches("a"), "[10]")
	_, err := record.Read(t.Context(), a, first)
	if !errors.Is(err, record.ErrGone) {
		t.Errorf("reading an erased match gives %v", err)
	}
	a.apply(record.EraseRoom("a")...)
	want(t, a.matches("ab"), "[1]")
	want(t, testkit.Must(a.Sweep(t.Context())), "map[match:1 outcome:1 owner:1]")
}

func TestAFinishedMatchExpiresAllAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a, id := newArchive(t), record.ID{Room: "a", Number: 1}
		a.file(id, 1, false)
		time.Sleep(30 * time.Minute)
		a.file(id, 2, true)
		time.Sleep(time.Hour)
		want(t, testkit.Must(a.Sweep(t.Context())), "map[match:1 outcome:2 owner:1]")
		time.Sleep(time.Second)
		want(t, testkit.Must(a.Sweep(t.Context())), "map[owner:1]")
	})
}

func TestAttemptsAreInTheirOrderAndAmendingAddsNone(t *testing.T) {
	a, never := newArchive(t), store.Expiry(0)
	first, second := record.Attempt{Room: "z", Number: 1}, record.Attempt{Room: "a", Number: 2}
	a.apply(first.Put("riddle", never), second.Put("riddle", never), first.Put("riddle2", never))
	first.Abandoned = true
	a.apply(first.Amend("riddle"), record.Attempt{Room: "unknown"}.Amend("riddle"))
	var got []string
	for _, attempt := range testkit.Must(record.OfChallenge(t.Context(), a, "riddle")) {
		got = append(got, fmt.Sprint(attempt.Room, ":", attempt.Abandoned))
	}
	want(t, got, "[z:true a:false]")
}

func TestAWordThatWasMissedTwiceIsListedOnce(t *testing.T) {
	missed := match.Outcome{Entry: hangman.Entry{Word: "cat"}, Tried: 2, Solved: 1}
	solved := match.Outcome{Entry: hangman.Entry{Word: "dog"}, Tried: 2, Solved: 2}
	untouched := match.Outcome{Entry: hangman.Entry{Word: "emu"}}
	report := record.Sum([]match.Outcome{missed, solved, untouched, missed}, nil)
	if len(report.Missed) != 1 || report.Missed[0].Word != "cat" {
		t.Errorf("the missed words are %v", report.Missed)
	}
}

func TestSidesRankByScoreAndThenByTime(t *testing.T) {
	side := func(key int, name string, score int, took match.Millis) match.SideOutcome {
		return match.SideOutcome{Key: key, Name: match.Name{Nickname: name}, Score: score, Time: took}
	}
	sides := []match.SideOutcome{side(1, "Ada", 1, 1), side(2, "Bo", 2, 9), side(3, "Cy", 2, 5), side(4, "Di", 2, 5)}
	var got []string
	for _, row := range record.Sum([]match.Outcome{{Sides: sides}}, nil).PlayerRows {
		got = append(got, fmt.Sprint(row.Who, ":", row.Rank))
	}
	want(t, got, "[Cy:1 Di:1 Bo:3 Ada:4]")
}
