package window

import (
	"image"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/protocol"
)

func paintScene(scene Scene, focused bool) *Canvas {
	c := newCanvas(scene.Size(), scene.Size(), newPens(nil))
	c.focused = focused
	scene.Draw(c)
	return c
}

// duelScenes returns each scene of a duel of one word, as it is played.
func duelScenes(t *testing.T, l *message.Locale) (scenes []Scene) {
	host := testkit.PrivateRoom(t, protocol.Settings{Preset: "duel", Points: 1}, "ως")
	first := ui.Local(testkit.Must(host.Invite(protocol.Join{Name: "Ζωή"})), l)
	second := ui.Local(testkit.Must(host.Invite(protocol.Join{Name: "Νίκος"})), l)
	for _, move := range []struct {
		seat  ui.Seat
		guess string
	}{{first, "α"}, {second, "ω"}, {second, "σ"}} {
		testkit.Must(move.seat.Act(t.Context(), protocol.Action{Type: protocol.ActionGuess, Round: 1, Guess: move.guess}))
		for _, seat := range []ui.Seat{first, second} {
			duel := Duel{View: testkit.Must(seat.View(t.Context())), Locale: l}
			asked := duel.View.Phase == protocol.PhaseOver && seat == first
			scenes = append(scenes, Manager{Duel: duel}, Player{Duel: duel, Name: duel.View.You.Name, Asked: asked})
		}
	}
	return scenes
}

func TestWindowsShowNothingPastTheCatalog(t *testing.T) {
	var all []string
	for i, scene := range duelScenes(t, message.Pseudo) {
		all = append(all, paintScene(scene, i < 4).texts...)
	}
	text := strings.Join(all, " ")
	if plain := testkit.PlainWords(text); plain != nil {
		t.Errorf("%q are in %s", plain, text)
	}
	for _, id := range []string{"duel.how", "duel.focus", "duel.wait", "duel.again"} {
		if !slices.Contains(all, message.Pseudo.Text(id)) {
			t.Errorf("no scene showed %s", id)
		}
	}
}

func TestTheFontDrawsEveryLanguagesWindows(t *testing.T) {
	for _, l := range message.Locales() {
		for _, scene := range duelScenes(t, l) {
			if letter := Undrawable(strings.Join(paintScene(scene, true).texts, " "), nil); letter != "" {
				t.Errorf("%s needs %q", l.Tag(), letter)
			}
		}
	}
}

func TestADoubleClickCountsOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := &Window{Input: make(chan string, 9), buttons: []button{{image.Rect(0, 0, 50, 50), "a"}}}
		for _, step := range []struct {
			wait time.Duration
			want int
			what string
		}{
			{0, 0, "the click that gives the focus"},
			{time.Second, 1, "a click"},
			{repeatGap / 2, 1, "the second half of a double click"},
			{2 * repeatGap, 2, "a later click"},
		} {
			time.Sleep(step.wait)
			w.click(image.Pt(10, 10))
			if len(w.Input) != step.want {
				t.Errorf("after %s there are %d inputs, want %d", step.what, len(w.Input), step.want)
			}
		}
	})
}
