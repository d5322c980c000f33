package profile_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/cli/profile"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t *testing.T, dir string) *profile.Profile {
	p := profile.New(dir)
	t.Cleanup(p.Close)
	return p
}

func word(text, hint, lang string) profile.Word {
	return profile.Word{Entry: hangman.Entry{Word: text, Hint: hint}, Lang: lang}
}

func TestStatsAddUpOverSeveralRuns(t *testing.T) {
	dir := t.TempDir()
	for _, result := range []struct {
		word string
		won  bool
	}{{"ox", true}, {"cat", true}, {"yak", false}, {"lynx", false}, {"yak", false}, {"emu", false}, {"ox", true}} {
		if err := open(t, dir).Record(word(result.word, "", "en"), result.won); err != nil {
			t.Fatal(err)
		}
	}
	got := must(open(t, dir).Stats())
	want := profile.Stats{Won: 3, Lost: 4, Streak: 1, BestStreak: 2, Missed: map[string]int{"yak": 2, "lynx": 1, "emu": 1}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if most := got.MostMissed(2); !slices.Equal(most, []string{"yak", "emu"}) {
		t.Errorf("missed most: %v", most)
	}
}

func TestLookingAtStatsCreatesNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	if stats := must(open(t, dir).Stats()); stats.Won != 0 || stats.Missed == nil {
		t.Errorf("got %+v", stats)
	}
	if _, err := os.Stat(dir); err == nil {
		t.Error("the folder was made")
	}
}

func TestEachKindOfBookmarkHasItsOwnNames(t *testing.T) {
	p, mark := open(t, t.TempDir()), profile.Bookmark{Server: "http://localhost:1", Token: "secret"}
	if err := p.SetBookmark(profile.Games, "monday", &mark); err != nil {
		t.Fatal(err)
	}
	if got := must(p.Bookmark(profile.Games, "monday")); *got != mark {
		t.Errorf("got %+v", got)
	}
	if got := must(p.Bookmark(profile.Seats, "monday")); got != nil {
		t.Errorf("a seat is %+v", got)
	}
	if err := p.SetBookmark(profile.Games, "monday", nil); err != nil {
		t.Fatal(err)
	}
	if names := must(p.Bookmarks(t.Context(), profile.Games)); len(names) != 0 {
		t.Errorf("%v are left", names)
	}
}

func TestTheDataFolder(t *testing.T) {
	t.Setenv("XDG_DATA_HOME", "base")
	if named, usual := must(profile.Dir("mine")), must(profile.Dir("")); named != "mine" || usual != filepath.Join("base", "hangman") {
		t.Errorf("got %s and %s", named, usual)
	}
}
