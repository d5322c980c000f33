//go:build linux

package e2e

import (
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/hangman/hangman/internal/testkit"
)

func TestSecretIsNotEchoed(t *testing.T) {
	p := testkit.StartPty(t, testkit.Binary, "play", "--plain", "--ask")
	p.Expect("Secret word")
	p.Type("quokkx\x7fa\r")
	if shown := p.Expect("Guess: "); strings.Contains(shown, "quo") {
		t.Errorf("the secret shows:\n%s", shown)
	}
	p.Type("k\r")
	if shown := p.Expect("_ _ _ k k _"); !strings.HasPrefix(shown, "k\r\nYes") {
		t.Errorf("a guess should be echoed once:\n%s", shown)
	}
	p.Type("quokka\r")
	p.Expect("1 won")
}

func TestTerminalIsRestored(t *testing.T) {
	for name, end := range map[string]func(*testkit.Pty){
		"Ctrl-C":  func(p *testkit.Pty) { p.Type("ab\x03") },
		"SIGTERM": func(p *testkit.Pty) { _ = p.Cmd.Process.Signal(syscall.SIGTERM) },
	} {
		p := testkit.StartPty(t, testkit.Binary, "play", "--plain", "--ask")
		p.Expect("Secret word")
		end(p)
		_ = p.Cmd.Wait()
		const cooked = unix.ECHO | unix.ICANON
		if state, err := unix.IoctlGetTermios(int(p.Device.Fd()), unix.TCGETS); err != nil || state.Lflag&cooked != cooked {
			t.Errorf("%s left the terminal raw (%v)", name, err)
		}
	}
}

func TestListOnStandardInputLeavesTheKeyboard(t *testing.T) {
	p := testkit.StartPty(t, "sh", "-c", "echo owl | "+testkit.Binary+" play --plain --words -")
	p.Expect("Guess: ")
	p.Type("owl\r\x04")
	p.Expect("1 won")
}

// BenchmarkStartUp compares the time to the first prompt with BSD hangman's.
func BenchmarkStartUp(b *testing.B) {
	bsd := testkit.Need(b, "/usr/games/hangman")
	release := testkit.BuildRelease(b)
	var ours, released, theirs []time.Duration
	timed := func(program string, args ...string) time.Duration {
		start := time.Now()
		p := testkit.StartPty(b, program, args...)
		defer p.Close()
		p.Expect("Guess:")
		return time.Since(start)
	}
	for b.Loop() {
		ours = append(ours, timed(testkit.Binary, "play", "--plain"))
		released = append(released, timed(release, "play", "--plain"))
		theirs = append(theirs, timed(bsd, "-d", "/usr/share/dict/american-english"))
	}
	median := func(d []time.Duration) float64 { slices.Sort(d); return d[len(d)/2].Seconds() * 1000 }
	b.ReportMetric(median(ours), "ms")
	b.ReportMetric(median(released), "release-ms")
	b.ReportMetric(median(theirs), "bsd-ms")
	b.ReportMetric(median(ours)/median(theirs), "x-bsd")
}
