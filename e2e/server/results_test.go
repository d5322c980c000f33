//go:build linux

package server

import (
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

// Each word is solved after one miss, so a result that is lost or doubled shows in the report.
func TestKillUnderLoadLosesNoResult(t *testing.T) {
	onBothStores(t, func(t *testing.T, start func(...string) *testkit.Server) {
		const rooms, words, kills = 6, 60, 4
		s, ctx := start("--rate-limit", "0"), t.Context()
		c := s.Client()
		var played atomic.Int64
		var players sync.WaitGroup
		defer players.Wait()
		for range rooms {
			host := must(c.Host(ctx, setup(protocol.Settings{OneScreen: true, Rounds: words}, "ox")))
			players.Go(func() {
				for round := 1; round <= words; round++ {
					must(host.Guess(ctx, round, "z"))
					if must(host.Guess(ctx, round, "ox")).Phase != protocol.PhaseOver {
						must(host.Act(ctx, protocol.Action{Type: protocol.ActionNext, Round: round}))
					}
					played.Add(1)
				}
				report := must(host.Matches(ctx))[0].Report
				got := fmt.Sprint(len(report.Words), report.Letters, report.Players[0].Score, report.Players[0].Wrong)
				if want := fmt.Sprintf("%d [{z 0 %[1]d}] %[1]d %[1]d", words); got != want {
					t.Errorf("got %s, want %s", got, want)
				}
			})
		}
		for i := range int64(kills) {
			goal := (i + 1) * rooms * words / (kills + 2)
			testkit.Eventually(t, "play goes on", func() bool { return played.Load() >= goal })
			s.Kill()
			s.Start()
		}
	})
}

func TestTheClockStandsStillWhileTheServerIsDown(t *testing.T) {
	for name, outage := range map[string]func(*testkit.Server, time.Duration){
		"killed": func(s *testkit.Server, span time.Duration) {
			s.Kill()
			time.Sleep(span)
			s.Start()
		},
		"asleep": func(s *testkit.Server, span time.Duration) {
			_ = s.Cmd.Process.Signal(syscall.SIGSTOP)
			time.Sleep(span)
			_ = s.Cmd.Process.Signal(syscall.SIGCONT)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const seconds = 6
			s := testkit.StartServer(t, "--data", t.TempDir())
			place := must(s.Client().Host(t.Context(), setup(protocol.Settings{Seconds: seconds}, "ox")))
			outage(s, (seconds+1)*time.Second)
			if v := must(place.View(t.Context())); v.Phase != protocol.PhasePlaying || v.TimeLeftMS > 1000*seconds {
				t.Errorf("the game is %s, with %d ms left", v.Phase, v.TimeLeftMS)
			}
		})
	}
}

func TestJoiningAgainAfterLostRepliesGivesTheSameSeat(t *testing.T) {
	s := testkit.StartServer(t, "--data", t.TempDir())
	host := must(s.Client().Host(t.Context(), setup(protocol.Settings{Preset: "race"}, "ox")))
	var losing atomic.Bool
	proxy := httputil.NewSingleHostReverseProxy(must(url.Parse(s.URL)))
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	proxy.ModifyResponse = func(reply *http.Response) error {
		if losing.Load() && reply.StatusCode == http.StatusCreated {
			return io.ErrUnexpectedEOF
		}
		return nil
	}
	front := httptest.NewServer(proxy)
	defer front.Close()
	data := t.TempDir()
	join := func() (string, error) {
		link := front.URL + "/r/" + host.Code
		out, err := exec.Command(testkit.Binary, "join", link, "--nickname", "Ada", "--data", data).CombinedOutput()
		return string(out), err
	}
	losing.Store(true)
	if out, err := join(); err == nil {
		t.Fatalf("the first join was answered:\n%s", out)
	}
	losing.Store(false)
	out, err := join()
	if err != nil || !strings.Contains(out, "You are Ada.") || must(host.View(t.Context())).Players != 1 {
		t.Errorf("%v:\n%s", err, out)
	}
}
