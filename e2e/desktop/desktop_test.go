//go:build linux

// Package desktop tests the windows under a real X server and window manager.
package desktop

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"github.com/hangman/hangman/internal/testkit"
)

func TestMain(m *testing.M) {
	xgb.Logger.SetOutput(io.Discard)
	testkit.Main(m)
}

func must[T any](value T, err error) T { return testkit.Must(value, err) }

// A desktop is a screen of 1366 by 768.
type desktop struct {
	t       *testing.T
	display string
	server  *exec.Cmd
	conn    *xgb.Conn
}

func start(t *testing.T, cmd *exec.Cmd) {
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Wait()
	})
}

func newDesktop(t *testing.T) *desktop {
	d := &desktop{t: t}
	d.display, d.server = testkit.StartDisplay(t)
	d.conn = must(xgb.NewConnDisplay(d.display))
	start(t, d.command(testkit.Need(t, "openbox")))
	testkit.Eventually(t, "the window manager runs", func() bool { return d.command("wmctrl", "-d").Run() == nil })
	return d
}

func (d *desktop) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env = append(os.Environ(), "DISPLAY="+d.display)
	return cmd
}

func (d *desktop) hangman(args ...string) *testkit.Pty {
	return testkit.StartPty(d.t, "env", append([]string{"DISPLAY=" + d.display, testkit.Binary}, args...)...)
}

func (d *desktop) xdotool(args ...any) {
	d.t.Helper()
	if out, err := d.command("xdotool", strings.Fields(fmt.Sprintln(args...))...).CombinedOutput(); err != nil {
		d.t.Fatalf("xdotool %v: %v\n%s", args, err, out)
	}
}

// window waits for the window with a title.
func (d *desktop) window(title string) (id uint64) {
	d.t.Helper()
	testkit.Eventually(d.t, title+" opens", func() bool {
		list, _ := d.command("wmctrl", "-l").Output()
		found := regexp.MustCompile(`(?m)^(0x\w+) .* ` + title + `$`).FindSubmatch(list)
		if found != nil {
			id = must(strconv.ParseUint(string(found[1]), 0, 32))
		}
		return found != nil
	})
	return id
}

// pixels returns a part of a window, or "" if it is not on the screen yet.
func (d *desktop) pixels(window uint64, x, y int16, side uint16) string {
	image, err := xproto.GetImage(d.conn, xproto.ImageFormatZPixmap, xproto.Drawable(window), x, y, side, side, 0xffffff).Reply()
	if err != nil {
		return ""
	}
	return string(image.Data)
}

func (d *desktop) awaitColour(window uint64, x, y int16, rgb uint32) {
	d.t.Helper()
	want := string([]byte{byte(rgb), byte(rgb >> 8), byte(rgb >> 16)})
	testkit.Eventually(d.t, fmt.Sprintf("%d,%d is #%06x", x, y, rgb), func() bool { return strings.HasPrefix(d.pixels(window, x, y, 1), want) })
}

// stat returns the fields of a process's status after its name, or nil if it has ended.
func stat(pid int) []string {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	_, rest, _ := strings.Cut(string(text), ") ")
	if err != nil || strings.HasPrefix(rest, "Z") {
		return nil
	}
	return strings.Fields(rest)
}

func wantExit(t *testing.T, p *testkit.Pty, status int) {
	t.Helper()
	testkit.Eventually(t, "it exits", func() bool { return stat(p.Cmd.Process.Pid) == nil })
	if _ = p.Cmd.Wait(); p.Cmd.ProcessState.ExitCode() != status {
		t.Errorf("got %v, want exit status %d", p.Cmd.ProcessState, status)
	}
}

func TestDrawAddsAPartForEachYes(t *testing.T) {
	const question = "Continue (1=yes/0=no)? "
	d := newDesktop(t)
	p := d.hangman("draw", "--theme", "stick")
	window := d.window("Hangman")
	d.awaitColour(window, 5, 5, 0xffffff)
	p.Expect(question)
	p.Type("maybe\r")
	p.Expect("Please enter 1 or 0.")
	for part := range 8 {
		before := d.pixels(window, 0, 110, 410)
		p.Expect(question)
		p.Type("1\r")
		testkit.Eventually(t, fmt.Sprint("part ", part, " shows"), func() bool { return d.pixels(window, 0, 110, 410) != before })
	}
	wantExit(t, p, 0)

	p = d.hangman("draw")
	p.Expect(question)
	p.Type("0\r")
	wantExit(t, p, 0)
}
