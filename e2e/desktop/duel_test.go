//go:build linux

package desktop

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/hangman/hangman/internal/testkit"
)

// The colours of a player's banner.
const (
	yourTurn = 0x1d7a4c
	waiting  = 0xe6e1d6
	winner   = 0xffd45e
)

type duel struct {
	*desktop
	*testkit.Pty
	// By role: the manager, player 1 and player 2.
	windows [3]uint64
	pids    [3]int
}

func newDuel(d *desktop) *duel {
	list := filepath.Join(d.t.TempDir(), "words")
	if err := os.WriteFile(list, []byte("ox\n"), 0o600); err != nil {
		d.t.Fatal(err)
	}
	// A shell that outlives the manager keeps the terminal open, as a user's does.
	script := `trap : INT; "$0" duel --words "$1"; echo "status $?"; read -r line`
	g := &duel{desktop: d, Pty: testkit.StartPty(d.t, "env", "DISPLAY="+d.display, "sh", "-c", script, testkit.Binary, list)}
	for i, role := range []string{"Manager", "Player 1", "Player 2"} {
		g.windows[i] = d.window("Hangman: " + role)
	}
	g.pids[0] = children(g.Cmd.Process.Pid)[0]
	for _, pid := range children(g.pids[0]) {
		arguments := strings.Split(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/cmdline", pid)))), "\x00")
		g.pids[must(strconv.Atoi(arguments[3]))] = pid
	}
	g.banner(1, yourTurn)
	g.banner(2, waiting)
	return g
}

func children(parent int) (pids []int) {
	for _, entry := range must(os.ReadDir("/proc")) {
		if pid, err := strconv.Atoi(entry.Name()); err == nil {
			if fields := stat(pid); len(fields) > 1 && fields[1] == strconv.Itoa(parent) {
				pids = append(pids, pid)
			}
		}
	}
	return pids
}

func (g *duel) banner(player int, colour uint32) {
	g.t.Helper()
	g.awaitColour(g.windows[player], 22, 40, colour)
}

func (g *duel) press(player int, keys string) {
	g.xdotool("windowactivate --sync", g.windows[player], "type", keys)
}

func (g *duel) play(player int, keys, want string) {
	g.t.Helper()
	g.banner(player, yourTurn)
	g.press(player, keys)
	g.Expect(want)
}

func (g *duel) ends(message string, status int) {
	g.t.Helper()
	if message != "" {
		g.Expect(message)
	}
	testkit.Eventually(g.t, "all three end", func() bool { return stat(g.pids[0]) == nil && stat(g.pids[1]) == nil && stat(g.pids[2]) == nil })
	if status >= 0 {
		g.Expect(fmt.Sprint("status ", status, "\r"))
	}
}

func TestAWholeDuel(t *testing.T) {
	g := newDuel(newDesktop(t))
	g.press(2, "o")
	g.awaitColour(g.windows[2], 20, 304, 0xffd45e) // the notice of which window to click
	for i, miss := range "abcde" {
		g.play(1+i%2, string(miss), []string{"0:0  _ _  Player 2 to play", "0:0  _ _  Player 1 to play", "[o] [x]  No point"}[i%2+i/4*2])
	}
	for point := 1; point <= 5; point++ {
		g.Expect(fmt.Sprintf("0:%d  _ _  Player %d to play", point-1, 1+point%2))
		if point%2 == 0 {
			g.play(1, "z", "Player 2 to play")
		}
		g.play(2, "oOx", fmt.Sprintf("0:%d  o x", point))
	}
	g.Expect("Player 2 wins")
	g.banner(2, winner)
	g.press(2, "n") // only player 1 is asked
	g.awaitColour(g.windows[1], 50, 460, yourTurn)
	g.press(1, "y")
	g.Expect("0:0  _ _  Player 1 to play")
	g.banner(2, waiting)
	for point := 1; point <= 5; point++ {
		if point%2 == 0 {
			g.play(2, "z", "Player 1 to play")
		}
		g.play(1, "ox", fmt.Sprintf("%d:0  o x", point))
		if point < 5 {
			g.Expect("_ _")
		}
	}
	g.awaitColour(g.windows[1], 50, 460, yourTurn)
	g.press(1, "n")
	g.ends("", 0)
}

func TestABotTakesTheSecondSeat(t *testing.T) {
	d := newDesktop(t)
	g := &duel{desktop: d, Pty: d.hangman("duel", "--words", "en/short", "--bot", "hard", "--seed", "1")}
	g.windows[1], g.windows[2] = d.window("Hangman: Player 1"), d.window("Hangman: Player 2")
	g.banner(2, waiting) // until it shows, it could still take the focus
	g.play(1, "q", "Bot (hard) to play")
	g.Expect("_ a _  Bot (hard) to play")
}

func TestTheClickThatFocusesNeverGuesses(t *testing.T) {
	g := newDuel(newDesktop(t))
	g.xdotool("windowactivate --sync", g.windows[0])
	g.xdotool("mousemove --window", g.windows[1], "45 365 click 1 sleep 1") // A, a miss
	g.xdotool("mousemove --window", g.windows[1], "45 481 click 1")         // O
	g.Expect("o _  Player 1 to play")
}

func TestWindowsResizeAndThenRest(t *testing.T) {
	g := newDuel(newDesktop(t))
	g.xdotool("windowsize --sync", g.windows[1], 220, 345)
	g.awaitColour(g.windows[1], 200, 335, 0x33304a)
	ticks := func() (sum int) {
		for _, pid := range g.pids {
			sum += must(strconv.Atoi(stat(pid)[11])) + must(strconv.Atoi(stat(pid)[12]))
		}
		return sum
	}
	testkit.Eventually(t, "a second passes with no processor used", func() bool {
		before := ticks()
		time.Sleep(time.Second)
		return ticks() == before
	})
}

func TestEveryEndingEndsAllThree(t *testing.T) {
	d := newDesktop(t)
	for role, name := range []string{"the manager", "Player 1", "Player 2"} {
		g := newDuel(d)
		must(d.command("wmctrl", "-i", "-c", fmt.Sprint(g.windows[role])).Output())
		g.ends(name+" left: its window was closed", 0)

		g = newDuel(d)
		_ = syscall.Kill(g.pids[role], syscall.SIGKILL)
		if role == 0 {
			g.ends("the manager has gone", -1)
		} else {
			g.ends(name+"'s process ended", 1)
		}
	}
	g := newDuel(d)
	g.Type("\x03")
	g.ends("interrupted", 130)

	g = newDuel(d)
	_ = d.server.Process.Signal(syscall.SIGTERM)
	g.ends("the display was lost", 1)
}
