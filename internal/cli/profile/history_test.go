package profile_test

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/cli/profile"
	"github.com/hangman/hangman/internal/engine/daily"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/store/sqlite"
	"github.com/hangman/hangman/protocol"
)

func record(t *testing.T, p *profile.Profile, played profile.Word, won bool) {
	if err := p.Record(played, won); err != nil {
		t.Fatal(err)
	}
}

func wantPractice(t *testing.T, p *profile.Profile, preferred, lang string, want ...hangman.Entry) {
	t.Helper()
	got, gotLang := must(p.History()).Misses.Practice(preferred)
	if gotLang != lang || !slices.Equal(got, want) {
		t.Errorf("got %v in %s, want %v in %s", got, gotLang, want, lang)
	}
}

func TestAMissIsPractisedUntilItIsWon(t *testing.T) {
	p := open(t, t.TempDir())
	record(t, p, word("pain", "bread", "fr"), false)
	record(t, p, word("pain", "", "fr"), false)
	record(t, p, word("yak", "", "en"), false)
	record(t, p, word("pain", "", "en"), true)
	wantPractice(t, p, "fr", "fr", hangman.Entry{Word: "pain", Hint: "bread"})
	wantPractice(t, p, "de", "en", hangman.Entry{Word: "yak"})
	record(t, p, word("Yak", "", "en"), true)
	wantPractice(t, p, "en", "fr", hangman.Entry{Word: "pain", Hint: "bread"})
	if missed := must(p.Stats()).Missed; missed["yak"] != 1 {
		t.Errorf("a win changed the losses to %v", missed)
	}
}

func TestStatisticsOfFormat1GiveTheirMisses(t *testing.T) {
	dir := t.TempDir()
	db := must(sqlite.Open(t.Context(), filepath.Join(dir, "player.db")))
	old := store.Table[profile.Stats]{Store: db, Kind: store.Kind{Name: "stats"}}
	missed := map[string]int{"emu": 1, "yak": 2, "выдра": 1}
	if err := old.Create("solo", &profile.Stats{Won: 3, Lost: 4, Streak: 1, BestStreak: 2, Missed: missed}); err != nil {
		t.Fatal(err)
	}
	_ = db.Close()

	p := open(t, dir)
	wantPractice(t, p, "en", "en", hangman.Entry{Word: "yak"}, hangman.Entry{Word: "emu"})
	wantPractice(t, p, "ru", "ru", hangman.Entry{Word: "выдра"})
	record(t, p, word("yak", "", "en"), true)
	wantPractice(t, p, "en", "en", hangman.Entry{Word: "emu"})
	if s := must(p.Stats()); s.Won != 4 || s.Lost != 4 || s.Streak != 2 || s.Missed["yak"] != 2 {
		t.Errorf("got %+v", s)
	}
}

func TestADailyStreakNeedsAWinOnEachDay(t *testing.T) {
	dir := t.TempDir()
	for _, step := range []struct {
		date, lang string
		won        bool
		days, best int
	}{
		{"2026-12-31", "en", true, 1, 1},
		{"2027-01-01", "en", true, 2, 2},
		{"2027-01-01", "en", true, 2, 2},
		{"2027-01-01", "fr", false, 0, 0},
		{"2026-12-30", "en", false, 2, 2},
		{"2027-01-03", "en", true, 1, 2},
		{"2027-01-04", "en", false, 0, 2},
		{"2027-01-05", "en", true, 1, 2},
	} {
		got := must(open(t, dir).RecordDaily(daily.Day{Date: step.date, Lang: step.lang}, step.won))
		if got.Days != step.days || got.Best != step.best {
			t.Errorf("%+v got %+v", step, got)
		}
	}
}

func TestATryIsResumedAndOldOnesAreDeleted(t *testing.T) {
	p, day := open(t, t.TempDir()), daily.Day{Date: "2027-01-01", Lang: "en"}
	for days := 5; days >= 0; days-- {
		try := must(p.Daily(t.Context(), day.Before(days)))
		must(try.Act(t.Context(), protocol.Action{Type: protocol.ActionGuess, Guess: "q", Round: 1}))
	}
	if v := must(must(p.Daily(t.Context(), day.Before(1))).View(t.Context())); len(v.Board.Guesses) != 1 {
		t.Errorf("yesterday's try has the guesses %v", v.Board.Guesses)
	}
	if names := must(must(p.Rooms()).Codes(t.Context())); len(names) != 3 {
		t.Errorf("%v are kept", names)
	}
}
