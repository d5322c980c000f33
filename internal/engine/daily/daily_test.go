package daily_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/daily"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/deckstore"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/solver"
	"github.com/hangman/hangman/wordlist"
)

var newYear = time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC)

func open(day daily.Day) room.Seat {
	return testkit.Must(day.Open(room.New(store.NewMemory(), deckstore.Transient(), room.Options{}), ""))
}

func act(t *testing.T, try room.Seat, action protocol.ActionType, guess string) protocol.View {
	return testkit.Must(try.Act(t.Context(), protocol.Action{Type: action, Guess: guess, Round: 1})).View
}

func wordOf(t *testing.T, day daily.Day) string {
	return act(t, open(day), protocol.ActionResign, "").Word
}

// People who compare results may have different releases. An edit of these lists changes the word for some of them.
func TestTheWordsStayTheSame(t *testing.T) {
	for lang, want := range map[string]string{"en": "choose", "es": "jabón", "uk": "школа"} {
		if got := wordOf(t, testkit.Must(daily.On(newYear, lang))); got != want {
			t.Errorf("the word in %s is %s, want %s", lang, got, want)
		}
	}
}

func TestNoWordRepeatsUntilAllHaveCome(t *testing.T) {
	for _, lang := range []string{"en", "es", "hi", "ja", "ko"} {
		day := testkit.Must(daily.On(newYear, lang))
		var words []string
		for days := 0; ; days++ {
			word := wordOf(t, day.Before(days))
			if slices.Contains(words, word) {
				if word != words[0] || days < 140 {
					t.Errorf("%s repeats %s after %d days", lang, word, days)
				}
				break
			}
			words = append(words, word)
		}
	}
}

func TestEveryLanguageHasAWord(t *testing.T) {
	if len(daily.Languages()) < 39 {
		t.Errorf("only %v", daily.Languages())
	}
	for _, lang := range daily.Languages() {
		day := testkit.Must(daily.On(newYear, lang))
		if today := wordOf(t, day); today == "" || today == wordOf(t, day.Before(1)) {
			t.Errorf("%s has %q two days running", lang, today)
		}
	}
}

func TestADayFollowsThePlayersOwnCalendar(t *testing.T) {
	auckland := newYear.In(time.FixedZone("", 13*60*60))
	if day := testkit.Must(daily.On(auckland, "pt-BR")); day != (daily.Day{Date: "2027-01-02", Lang: "pt"}) {
		t.Errorf("got %+v", day)
	}
	if _, err := daily.On(newYear, "eu"); !errors.Is(err, protocol.ErrInvalid) {
		t.Errorf("a language with no list got %v", err)
	}
}

func TestOnlyADateThatSomeoneHasIsTaken(t *testing.T) {
	for date, want := range map[string]string{
		"": "2027-01-01", "2026-12-31": "2026-12-31", "2027-01-02": "2027-01-02",
		"2026-12-30": "", "2027-01-03": "", "2027-1-1": "", "today": "",
	} {
		day, err := daily.Near(newYear, date, "")
		if day.Date != want || errors.Is(err, protocol.ErrInvalid) != (want == "") {
			t.Errorf("%q got %+v, %v", date, day, err)
		}
	}
}

func TestThereIsOneTryAndNoWayRoundIt(t *testing.T) {
	try := open(testkit.Must(daily.On(newYear, "es")))
	if _, err := daily.ResultOf(t.Context(), try); !errors.Is(err, protocol.ErrNotNow) {
		t.Errorf("an early result got %v", err)
	}
	refuse := func(actions ...protocol.ActionType) {
		for _, action := range actions {
			if _, err := try.Act(t.Context(), protocol.Action{Type: action, Round: 1}); err == nil {
				t.Errorf("%s was allowed", action)
			}
		}
	}
	refuse(protocol.ActionHint, protocol.ActionSkip, protocol.ActionEnd)
	act(t, try, protocol.ActionResign, "")
	refuse(protocol.ActionRematch, protocol.ActionNext)
}

func TestTheBestPlayIsTheSolversOwn(t *testing.T) {
	easy, _ := wordlist.Builtin("en/easy")
	known := testkit.Must(deck.New(easy, deck.Options{MinLength: 5})).Solver()
	misses := 0
	for days := range 10 {
		day := testkit.Must(daily.On(newYear, "en")).Before(days)
		try := open(day)
		v := testkit.Must(try.View(t.Context())).View
		for v.Phase == protocol.PhasePlaying {
			v = act(t, try, protocol.ActionGuess, known.Suggest(solver.From(v.Board.Tally)).Letter)
		}
		r := testkit.Must(daily.ResultOf(t.Context(), try))
		isSame := slices.Equal(r.Own.Hits, r.Best.Hits) && r.Best.Won == (v.Board.State == hangman.Won)
		if !isSame || r.Day != day || r.Best.Misses() != v.Board.Misses {
			t.Errorf("%s got %+v", v.Word, r)
		}
		misses += r.Best.Misses()
	}
	if misses == 0 {
		t.Error("the solver never missed, as if it knew the word")
	}
}
