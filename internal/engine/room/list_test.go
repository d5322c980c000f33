package room_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

// A savedClass is a room on a saved list, which the test can edit and delete.
type savedClass struct {
	*class
	list atomic.Pointer[room.List]
}

var inOrder = protocol.Settings{InOrder: true}

func onList(t *testing.T, settings protocol.Settings, words string, listSettings protocol.Settings) *savedClass {
	c := &savedClass{class: &class{t: t, db: newSpy()}}
	c.save(words, listSettings)
	c.rooms = newService(c.db, room.Options{})
	c.rooms.UseLists(func(id string) (room.List, error) {
		list := c.list.Load()
		if list == nil || id != "animals" {
			return room.List{}, protocol.ErrNotFound
		}
		return *list, nil
	})
	setup := protocol.Setup{Settings: settings, Words: protocol.Words{Saved: "animals", Seed: new(int64(1))}}
	c.host = testkit.Must(c.rooms.Create(t.Context(), setup))
	return c
}

func (c *savedClass) save(words string, settings protocol.Settings) {
	entries := setupOf(settings, words).Entries
	c.list.Store(&room.List{Tag: fmt.Sprint(words, settings), Lang: "en", Entries: entries, Settings: settings})
}

func (c *savedClass) edit(words string) { c.save(words, c.list.Load().Settings) }

// skip skips at most so many words, and returns them. The word after them is not dealt yet.
func (c *class) skip(most int) (words []string) {
	for range most {
		if c.view(c.host).Phase == protocol.PhaseBetween {
			c.do(c.host, protocol.ActionNext)
		}
		if c.view(c.host).Phase == protocol.PhaseOver {
			break
		}
		words = append(words, c.act(c.host, protocol.Action{Type: protocol.ActionSkip}).Word)
	}
	return words
}

func (c *class) wantWords(most int, want string) {
	c.t.Helper()
	c.wantText(strings.Join(c.skip(most), " "), want)
}

func TestAnEditCountsFromTheNextWord(t *testing.T) {
	c := onList(t, inOrder, "cat dgo emu", protocol.Settings{})
	c.edit("ant Cat dog emu")
	c.wantWords(3, "cat ant dog")
	c.edit("dog emu")
	c.edit("ant cat dog emu fox")
	c.wantWords(2, "emu fox")
	c.edit("ant cat dog emu fox gnu")
	c.wantWords(3, "gnu ant cat")
}

func TestAWordThatIsRemovedAndPutBackDoesNotComeTwice(t *testing.T) {
	c := onList(t, inOrder, "cat dog emu", protocol.Settings{})
	c.edit("dog emu")
	c.wantWords(2, "cat dog")
	c.edit("cat dog emu")
	c.wantWords(2, "emu cat")
}

func TestNoWordComesTwiceInAShuffledPass(t *testing.T) {
	words := strings.Fields("ant bee cat dog emu fox gnu hen")
	c := onList(t, protocol.Settings{WholeList: true}, strings.Join(words[:4], " "), protocol.Settings{})
	var dealt []string
	for size := 5; size <= len(words); size++ {
		c.edit(strings.Join(words[:size], " "))
		dealt = append(dealt, c.skip(1)...)
	}
	dealt = append(dealt, c.skip(99)...)
	if slices.IsSorted(dealt) || !slices.Equal(slices.Sorted(slices.Values(dealt)), words) {
		t.Errorf("it dealt %q", dealt)
	}
}

func TestAWholeListIsCountedAgainAfterAnEdit(t *testing.T) {
	for edited, rest := range map[string]string{
		"cat dog emu fox gnu": "emu fox gnu",
		"ant cat dog emu fox": "ant emu fox",
		"cat dog fox":         "fox",
		"fox":                 "fox",
		"cat dog":             "",
		"dog":                 "",
	} {
		synctest.Test(t, func(t *testing.T) {
			settings := protocol.Settings{Preset: "race", WholeList: true, InOrder: true}
			c := onList(t, settings, "cat dog emu fox", protocol.Settings{})
			c.join("Ada")
			c.start()
			c.wantWords(2, "cat dog")
			c.edit(edited)
			c.wantWords(99, rest)
			v, kept := c.view(c.host), testkit.Must(c.host.Matches(t.Context()))
			count := 2 + len(strings.Fields(rest))
			if v.Settings.Rounds != count || len(kept) != 1 || len(kept[0].Report.Words) != count {
				t.Errorf("%s: it ended at %d of %d, and kept %+v", edited, v.WordNumber, v.Settings.Rounds, kept)
			}
			c.do(c.host, protocol.ActionRematch)
			c.wantWords(99, edited)
		})
	}
}

func TestPlayAgainTakesTheWholeListAfterATypedWord(t *testing.T) {
	c := onList(t, protocol.Settings{WholeList: true, InOrder: true}, "cat dog emu", protocol.Settings{})
	c.do(c.host, protocol.ActionEnd)
	c.act(c.host, protocol.Action{Type: protocol.ActionSecret, Word: "owl"})
	c.do(c.host, protocol.ActionRematch)
	c.wantWords(99, "owl cat dog emu")
	c.edit("ant cat")
	c.do(c.host, protocol.ActionRematch)
	c.wantWords(99, "ant cat")
}

func (c *class) wantRules(want string) {
	c.t.Helper()
	s := c.view(c.host).Settings
	c.wantText(fmt.Sprint(s.Lives, " ", s.Hints, " ", s.Theme), want)
}

func TestAListGivesTheSettingsThatTheHostDidNotChoose(t *testing.T) {
	const words = "cat dog emu"
	first := protocol.Settings{Lives: 3, Hints: protocol.HintsOff, Theme: "snowman"}
	second := protocol.Settings{Lives: 9, Hints: protocol.HintsShown}

	practice := onList(t, protocol.Settings{}, words, first)
	practice.save(words, second)
	practice.wantRules("3 off snowman")
	practice.do(practice.host, protocol.ActionSkip, protocol.ActionNext)
	practice.wantRules("9 shown ")

	hosted := onList(t, protocol.Settings{Preset: "race", Lives: 4}, words, first)
	hosted.join("Ada")
	hosted.start()
	hosted.save(words, second)
	hosted.do(hosted.host, protocol.ActionSkip, protocol.ActionNext)
	hosted.wantRules("4 off snowman")
	hosted.do(hosted.host, protocol.ActionEnd, protocol.ActionRematch)
	hosted.wantRules("4 shown ")
	hosted.do(hosted.host, protocol.ActionEnd)
	testkit.Must(hosted.host.Configure(t.Context(), protocol.Setup{Settings: protocol.Settings{Hints: "request"}}))
	hosted.start()
	hosted.wantRules("9 request ")
}

func TestPracticeStopsWhenItsListIsDeleted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := onList(t, inOrder, "cat dog", protocol.Settings{})
		screen := c.watch(c.host)
		c.list.Store(nil)
		guess := protocol.Action{Type: protocol.ActionGuess, Guess: "c", Round: 1}
		wantError(t, errorOf(c.host.Act(t.Context(), guess)), protocol.ErrNotFound)
		screen.wantEnded(protocol.ErrNotFound)
		c.wantStored(0, "")
	})
	synctest.Test(t, func(t *testing.T) {
		c := onList(t, inOrder, "cat dog", protocol.Settings{})
		screen := c.watch(c.host)
		c.list.Store(nil)
		time.Sleep(room.Heartbeat / 2)
		screen.wantEnded(protocol.ErrNotFound)
	})
}

func TestAHostedRoomOutlastsItsList(t *testing.T) {
	for _, settings := range []protocol.Settings{
		{Preset: "race", InOrder: true, WholeList: true}, {OneScreen: true, InOrder: true, WholeList: true},
	} {
		c := onList(t, settings, "cat dog", protocol.Settings{})
		if !settings.OneScreen {
			c.join("Ada")
		}
		c.start()
		c.list.Store(nil)
		c.wantWords(99, "cat dog")
		testkit.Must(c.host.Configure(t.Context(), protocol.Setup{Settings: inOrder}))
		c.start()
		c.wantWords(2, "cat dog")
	}
}

func TestASetupNamesASavedListOnlyIfThatMayBeFollowed(t *testing.T) {
	c := onList(t, inOrder, "cat dog", protocol.Settings{})
	followed := testkit.Must(c.host.Setup(func(id string) bool { return id == "animals" }))
	copied := testkit.Must(c.host.Setup(func(string) bool { return false }))
	if followed.Saved != "animals" || followed.Entries != nil || copied.Saved != "" {
		t.Errorf("got %+v and %+v", followed, copied)
	}
	classOn(t, copied, room.Options{}).wantWords(2, "cat dog")
}

func TestASpellingRaceTakesAListOnlyWhileEachWordHasAClue(t *testing.T) {
	race := protocol.Settings{Preset: "race", InOrder: true, ManualPace: true}
	c := onList(t, race, "cat", protocol.Settings{})
	save := func(entries ...hangman.Entry) {
		c.list.Store(&room.List{Tag: fmt.Sprint(entries), Lang: "en", Entries: entries})
	}
	cat, dog := hangman.Entry{Word: "cat", Hint: "it purrs"}, hangman.Entry{Word: "dog", Picture: "🐕"}
	race.Activity = protocol.ActivitySpelling
	save(cat, hangman.Entry{Word: "dog"})
	if _, err := c.host.Configure(t.Context(), protocol.Setup{Settings: race}); !errors.Is(err, protocol.ErrInvalid) {
		t.Errorf("with a word that has no clue: %v", err)
	}
	save(cat, dog)
	testkit.Must(c.host.Configure(t.Context(), protocol.Setup{Settings: race}))
	testkit.Must(c.host.Invite(protocol.Join{Name: "Ada"}))
	c.do(c.host, protocol.ActionStart)
	save(cat, hangman.Entry{Word: "emu"}, dog)
	c.wantWords(2, "cat dog")
}
