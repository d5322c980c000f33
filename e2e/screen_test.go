//go:build linux

package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/sys/unix"

	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
	"github.com/hangman/hangman/wordsearch"
)

// A screen is a terminal emulator of 80 by 24 with the program on its pty.
type screen struct {
	t      *testing.T
	cmd    *exec.Cmd
	device *os.File
	mu     sync.Mutex
	term   *vt.Emulator
}

func (s *screen) Write(data []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.term.Write(data)
}

func startScreen(t *testing.T, args ...string) *screen {
	s := &screen{t: t, cmd: exec.Command(testkit.Binary, args...), term: vt.NewEmulator(80, 24)}
	s.cmd.Env = append(os.Environ(), "TERM=xterm-256color")
	s.device = testkit.Must(pty.StartWithSize(s.cmd, &pty.Winsize{Cols: 80, Rows: 24}))
	go io.Copy(s, s.device)      //nolint:errcheck // it ends with the program
	go io.Copy(s.device, s.term) //nolint:errcheck // the terminal's answers
	t.Cleanup(func() {
		_ = s.cmd.Process.Kill()
		_ = s.cmd.Wait()
		if t.Failed() {
			t.Log("\n" + s.text())
		}
	})
	return s
}

func (s *screen) with(f func() string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return f()
}

func (s *screen) text() string { return s.with(s.term.String) }

func (s *screen) see(text string) {
	s.t.Helper()
	testkit.Eventually(s.t, text+" shows", func() bool { return strings.Contains(s.text(), text) })
}

func (s *screen) press(keys string) { testkit.Must(s.device.WriteString(keys)) }

func (s *screen) drag(x1, y1, x2, y2 int) {
	s.press(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<32;%d;%dM\x1b[<0;%[3]d;%[4]dm", x1+1, y1+1, x2+1, y2+1))
}

func (s *screen) click(text string) {
	s.t.Helper()
	s.see(text)
	before, _, _ := strings.Cut(s.text(), text)
	x, y := len([]rune(before[strings.LastIndex(before, "\n")+1:]))+1, strings.Count(before, "\n")
	s.drag(x, y, x, y)
}

func TestPlayOnTheWholeScreen(t *testing.T) {
	s := startScreen(t, "play", "--word", "élève", "--lang", "fr")
	s.see("_ _ _ _ _")
	s.press("7")
	s.see("is not a letter")
	s.press("ez")
	s.see("é _ è _ e")
	s.see("✗Z")
	s.click(" L ")
	s.see("é l è _ e")
	s.with(func() string { s.term.Resize(40, 16); return "" })
	if err := pty.Setsize(s.device, &pty.Winsize{Cols: 40, Rows: 16}); err != nil {
		t.Fatal(err)
	}
	s.see("\n  é l è _ e")
	s.press("/eleve\r")
	s.see("You got it")
	s.press("\t")
	s.see("Words left")
}

func TestTheMenuStartsADuelWithABot(t *testing.T) {
	s := startScreen(t)
	s.click("Duel a bot")
	s.see("Your turn")
	s.see("Bot (easy)")
	s.press("\x1b")
	s.see("Evil hangman")
	s.press("\x1b[B\x1b[B\x1b[B\r")
	s.see("Type the secret")
	s.press("ox\r")
	s.see("_ _")
}

func TestWideLettersKeepTheirPlaces(t *testing.T) {
	s := startScreen(t, "play", "--word", "さくら", "--lang", "ja")
	s.see("_  _  _")
	s.press("く")
	s.see("_  く _")
}

func TestNoColor(t *testing.T) {
	for value, want := range map[string]bool{"": true, "1": false} {
		t.Setenv("NO_COLOR", value)
		s := startScreen(t, "play")
		s.see("lives left")
		if coloured := strings.Contains(s.with(s.term.Render), "35"); coloured != want {
			t.Errorf("with NO_COLOR=%s, coloured is %v", value, coloured)
		}
	}
}

func TestEveryEndingRestoresTheScreen(t *testing.T) {
	for _, ending := range []any{"\x03", "\x1b", syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT} {
		s := startScreen(t, "play")
		s.see("lives left")
		if keys, ok := ending.(string); ok {
			s.press(keys)
		} else {
			_ = s.cmd.Process.Signal(ending.(syscall.Signal))
		}
		testkit.Eventually(t, "the screen is back", func() bool { return s.with(func() string { return fmt.Sprint(s.term.IsAltScreen()) }) == "false" })
		_ = s.cmd.Wait()
		if state := testkit.Must(unix.IoctlGetTermios(int(s.device.Fd()), unix.TCGETS)); state.Lflag&unix.ECHO == 0 {
			t.Errorf("%q left the terminal raw", ending)
		}
	}
}

func TestJoinOnTheWholeScreen(t *testing.T) {
	setup := protocol.Setup{Settings: protocol.Settings{Preset: "duel"}, Words: protocol.Words{Entries: []wordlist.Entry{{Word: "ox"}}}, Name: "Ada"}
	host := testkit.Must(testkit.StartServer(t, "--data", t.TempDir()).Client().Host(t.Context(), setup))
	s := startScreen(t, "join", host.Link, "--nickname", "Bo")
	s.see("Ada to play")
	testkit.Must(host.Guess(t.Context(), 1, "z"))
	s.see("Your turn")
	s.press("ox")
	s.see("Bo got it")
}

func TestSolveAWordSearchByMouseAndKeys(t *testing.T) {
	args := strings.Fields("wordsearch --word cat --word owl --directions e --seed 1")
	var key wordsearch.Puzzle
	if err := json.Unmarshal(testkit.Must(exec.Command(testkit.Binary, append(args, "--format", "json")...).Output()), &key); err != nil {
		t.Fatal(err)
	}
	cat, owl := key.Words[0], key.Words[1]
	s := startScreen(t, append(args, "--play")...)
	s.see("Words left: 2")
	s.press(strings.Repeat("\x1b[B", cat.Start.Row-1) + strings.Repeat("\x1b[C", cat.Start.Column-1) + "\r\x1b[C\x1b[C\r")
	s.see("✓ cat")
	s.drag(3*owl.End.Column-1, owl.End.Row+1, 3*owl.Start.Column-1, owl.Start.Row+1)
	s.see("You found them all")
}
