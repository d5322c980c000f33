//go:build linux

package bounds

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/hangman/hangman/internal/testkit"
)

// mostInAll is the memory of the machine that the bounds are for, in megabytes.
const mostInAll = 1000

// sixAtOnce are the sets of requests that cost the most together.
var sixAtOnce = map[string][]string{
	"lines":      slices.Repeat([]string{"lines of words"}, 6),
	"JSON":       slices.Repeat([]string{"empty JSON"}, 6),
	"styles":     slices.Repeat([]string{"the most styles"}, 6),
	"zeros":      slices.Repeat([]string{"two million zeros"}, 6),
	"workbooks":  slices.Repeat([]string{"the longest workbook"}, 6),
	"worksheets": slices.Repeat([]string{"the heaviest PDF"}, 6),
	"mixed": {
		"one letter a line", "the most styles", "the heaviest PDF", "a PNG of 100 by 100",
		"a grid of one letter", "a grid of one letter",
	},
}

// prepare makes the bodies of some requests, and returns a function that sends them all at once.
func (s server) prepare(names []string) (send func()) {
	var bodies []string
	for _, name := range names {
		bodies = append(bodies, asText(costlyRequests[name].body()))
	}
	return func() {
		var all sync.WaitGroup
		for i, name := range names {
			all.Go(func() {
				got := s.call(costlyRequests[name].route, "", bodies[i])
				if got.status != http.StatusTooManyRequests { // its turn did not come
					costlyRequests[name].check(s.t, got)
				}
			})
		}
		all.Wait()
	}
}

func TestSixAtOnceFitInTheMachine(t *testing.T) {
	s := start(t)
	s.within(mostInAll-s.megabytes("VmRSS"), s.prepare(sixAtOnce["mixed"]))
}

// busyTicks returns the processor time that the server has used, in hundredths of a second.
func (s server) busyTicks() (ticks int) {
	fields := strings.Fields(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/stat", s.Cmd.Process.Pid)))))
	must(fmt.Sscan(fields[13], &ticks))
	return ticks
}

func TestHangingUpStopsTheWork(t *testing.T) {
	for _, name := range []string{"joined letters", "a grid of one letter"} {
		s := start(t)
		ctx, hangUp := context.WithCancel(t.Context())
		body := strings.NewReader(asText(costlyRequests[name].body()))
		request := must(http.NewRequestWithContext(ctx, http.MethodPost, s.URL+"/api/v1/worksheets", body))
		go func() {
			if reply, err := http.DefaultClient.Do(request); err == nil {
				reply.Body.Close()
			}
		}()
		testkit.Eventually(t, "the work is under way", func() bool { return s.busyTicks() > 150 })
		hangUp()
		ended := regexp.MustCompile(`POST /api/v1/worksheets",status="(\d+)"`)
		var found []string
		testkit.Eventually(t, "the request ends", func() bool {
			found = ended.FindStringSubmatch(s.metrics())
			return found != nil
		})
		if found[1] != "499" {
			t.Errorf("%s: it went on, and ended with %s", name, found[1])
		}
	}
}

func TestTheCommandRefusesABloatedWorkbookInLittleMemory(t *testing.T) {
	for _, b := range []book{
		{texts: filling("<si/>", 30)},
		{styles: filling("<xf/>", 300)},
		{rows: numbered(`<row r="%d"><c r="XFD%[1]d"><v>1</v></c></row>`, 3, 3000)},
	} {
		path := filepath.Join(t.TempDir(), "words.xlsx")
		must(0, os.WriteFile(path, b.file(), 0o600))
		// A child's peak starts at that of whatever forked it, so the system is asked to enforce the bound.
		limited := fmt.Sprintf(`ulimit -d %d; exec "$0" words "$1"`, mostPerRequest<<10)
		cmd := exec.Command("sh", "-c", limited, testkit.Binary, path)
		said, _ := cmd.CombinedOutput()
		if !regexp.MustCompile(bloated + "|too many cells").Match(said) {
			t.Errorf("it ended with %v, and said %.300s", cmd.ProcessState.Sys().(syscall.WaitStatus), said)
		}
	}
}

// BenchmarkEachRequest gives the seconds that each costly request takes, alone on a new server.
func BenchmarkEachRequest(b *testing.B) {
	for _, name := range slices.Sorted(maps.Keys(costlyRequests)) {
		b.Run(name, func(b *testing.B) {
			s := start(b, "--rate-limit", "0")
			send := s.prepare([]string{name})
			for b.Loop() {
				send()
			}
			b.ReportMetric(float64(s.megabytes("VmHWM")), "peak-MB")
		})
	}
}

// BenchmarkAClassUnderLoad compares a class's moves beside six costly requests with its moves on an idle server.
func BenchmarkAClassUnderLoad(b *testing.B) {
	for _, name := range slices.Sorted(maps.Keys(sixAtOnce)) {
		b.Run(name, func(b *testing.B) {
			s := start(b, "--rate-limit", "0")
			send := s.prepare(sixAtOnce[name])
			idle := s.slowMoveDuring(func() { time.Sleep(5 * time.Second) })
			loaded := s.slowMoveDuring(func() {
				for b.Loop() {
					send()
				}
			})
			b.ReportMetric(loaded.Seconds()*1000, "p99-ms")
			b.ReportMetric(loaded.Seconds()/idle.Seconds(), "p99/idle")
			b.ReportMetric(float64(s.megabytes("VmHWM")), "peak-MB")
		})
	}
}

// slowMoveDuring has thirty pupils each guess twice a second during some work, and returns the 99th percentile.
func (s server) slowMoveDuring(work func()) time.Duration {
	const pupils, gap = 30, 500 * time.Millisecond
	const letters = "abcdefghijklmnopqrstuvwxy"
	room := s.call(rooms, "", object{"preset": "race", "entries": []object{{"word": letters + "z"}}})
	path := "/rooms/" + room.text("code")
	var tokens []string
	for n := range pupils {
		tokens = append(tokens, s.call("POST "+path+"/players", "", object{"name": fmt.Sprint("Pupil ", n)}).text("token"))
	}
	s.call("POST "+path+"/actions", room.text("token"), object{"type": "start"}).want(s.t, http.StatusOK, "")

	var mu sync.Mutex
	var times []time.Duration
	var class sync.WaitGroup
	playing, stop := context.WithCancel(context.Background())
	for n, token := range tokens {
		class.Go(func() {
			time.Sleep(gap * time.Duration(n) / pupils)
			for _, letter := range letters {
				began := time.Now()
				move := object{"type": "guess", "round": 1, "guess": string(letter)}
				s.call("POST "+path+"/actions", token, move).want(s.t, http.StatusOK, "")
				mu.Lock()
				times = append(times, time.Since(began))
				mu.Unlock()
				time.Sleep(gap)
				if playing.Err() != nil {
					return
				}
			}
		})
	}
	work()
	stop()
	class.Wait()
	slices.Sort(times)
	return times[len(times)*99/100]
}

func asText(body any) string {
	if text, isText := body.(string); isText || body == nil {
		return text
	}
	return string(must(json.Marshal(body)))
}
