//go:build linux

package desktop

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/testkit"
)

// Where a player's window has the hint's button, and the colours of that place.
const (
	hintX, hintY = 146, 549
	hintButton   = 0xffd45e
	hintShown    = 0xfff3cf
	paper        = 0xfbf7ef
)

// namedDuel starts a duel of Ada and Bo on a list.
func namedDuel(d *desktop, list string, flags ...string) *duel {
	file := filepath.Join(d.t.TempDir(), "words.tsv")
	if err := os.WriteFile(file, []byte(list), 0o600); err != nil {
		d.t.Fatal(err)
	}
	g := &duel{desktop: d, Pty: d.hangman(append([]string{"duel", "--names", "Ada, Bo", "--words", file}, flags...)...)}
	for i, role := range []string{"Manager", "Ada", "Bo"} {
		g.windows[i] = d.window("Hangman: " + role)
	}
	g.banner(1, yourTurn)
	g.banner(2, waiting)
	return g
}

func TestPlayerOneCanTypeAtOnce(t *testing.T) {
	g := newDuel(newDesktop(t))
	active := strings.TrimSpace(string(must(g.command("xdotool", "getactivewindow").Output())))
	if active != strconv.FormatUint(g.windows[1], 10) {
		t.Fatalf("the focus is on %s, of %v", active, g.windows)
	}
	g.xdotool("type o")
	g.Expect("o _  Player 1 to play")
}

func TestOneKeyboardServesBothFromAnyWindow(t *testing.T) {
	g := namedDuel(newDesktop(t), "ox\n", "--one-keyboard", "--no-log", "--lives", "3", "--points", "1")
	g.press(1, "a")
	g.Expect("_ _  Bo to play")
	g.press(1, "b")
	g.Expect("_ _  Ada to play")
	g.press(0, "o")
	g.Expect("o _  Ada to play")
	g.press(2, "c")
	g.Expect("o [x]  No point")
	g.Expect("_ _  Bo to play")
	g.banner(2, yourTurn)
	g.press(1, "ox")
	g.Expect("Bo wins")
	g.awaitColour(g.windows[2], 50, 460, yourTurn) // both are asked
	if g.pixels(g.windows[1], 20, 640, 1) != "" {
		t.Error("the window still has room for its log")
	}
	g.press(0, "n")
	wantExit(t, g.Pty, 0)
}

func TestAHintShowsWhenItIsAskedFor(t *testing.T) {
	const list = "word\thint\nox\tIt pulls a plough\n"
	d := newDesktop(t)
	for _, ask := range []string{"type ?", "mousemove --window WINDOW 220 549 sleep 1 click 1"} {
		g := namedDuel(d, list)
		g.awaitColour(g.windows[1], hintX, hintY, hintButton)
		g.awaitColour(g.windows[2], hintX, hintY, paper)
		g.xdotool(strings.Replace(ask, "WINDOW", strconv.FormatUint(g.windows[1], 10), 1))
		g.awaitColour(g.windows[2], 30, hintY, hintShown)
		g.Type("\x03")
		wantExit(t, g.Pty, 130)
		testkit.Eventually(t, "the windows close", func() bool {
			list, _ := d.command("wmctrl", "-l").Output()
			return len(list) == 0
		})
	}
	g := namedDuel(d, list, "--hints", "shown")
	g.awaitColour(g.windows[1], 30, hintY, hintShown)
}

func TestAWordWithNoHintHasNoButton(t *testing.T) {
	g := namedDuel(newDesktop(t), "word\thint\nox\t\nyak\tA hairy ox\n", "--seed", "1")
	// Both words come, in either order. Ada opens the first and Bo the second.
	for player := 1; player <= 2; player++ {
		g.Expect(":0  _ _ ")
		isYak := strings.Contains(g.Expect("to play"), "_")
		word, colour := "ox", uint32(paper)
		if isYak {
			word, colour = "yak", hintButton
		}
		g.banner(player, yourTurn)
		g.awaitColour(g.windows[player], hintX, hintY, colour)
		g.play(player, word, "got it")
	}
}
