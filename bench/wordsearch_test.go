package bench

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/wordsearch"
)

type square struct {
	list string
	side int
}

func (s square) String() string { return fmt.Sprint(s.list, "-in-", s.side) }
func (s square) file() string   { return "../wordsearch/testdata/" + s.list + ".txt" }

// times returns the milliseconds for each seed, in rising order.
func (s square) times(b *testing.B) (times []float64) {
	words := strings.Split(strings.TrimSpace(string(must(os.ReadFile(s.file())))), "\n")
	for seed := int64(0); b.Loop(); seed++ {
		start := time.Now()
		must(wordsearch.Make(b.Context(), words, wordsearch.Options{Rows: s.side, Columns: s.side, Level: wordsearch.Hard, Seed: seed}))
		times = append(times, time.Since(start).Seconds()*1000)
	}
	slices.Sort(times)
	return times
}

func BenchmarkTightGrid(b *testing.B) {
	for _, s := range []square{
		{"months12", 9}, {"dict20", 11}, {"elements36", 15}, {"dict50", 19}, {"dict50", 18}, {"dict100", 26}, {"dict100", 25},
	} {
		b.Run(s.String(), func(b *testing.B) {
			times := s.times(b)
			b.ReportMetric(times[len(times)/2], "median-ms")
			b.ReportMetric(times[len(times)-1], "worst-ms")
		})
	}
}

// BenchmarkGridBesideRelease times the whole command for each seed, in turn with the last release's.
func BenchmarkGridBesideRelease(b *testing.B) {
	s := square{"states50", 19}
	programs := []string{testkit.Binary, testkit.BuildRelease(b)}
	times := make([][]float64, len(programs))
	for seed := 0; b.Loop(); seed++ {
		for i, program := range programs {
			args := []string{"wordsearch", s.file(), "--level", "hard", "--size", fmt.Sprint(s.side), "--seed", fmt.Sprint(seed)}
			start := time.Now()
			must(exec.Command(program, args...).Output())
			times[i] = append(times[i], time.Since(start).Seconds()*1000)
		}
	}
	for i, prefix := range []string{"", "release-"} {
		slices.Sort(times[i])
		b.ReportMetric(times[i][len(times[i])/2], prefix+"median-ms")
		b.ReportMetric(slices.Max(times[i]), prefix+"worst-ms")
	}
}

func BenchmarkRoomyGrid(b *testing.B) {
	for _, s := range []square{{"states50", 22}, {"dict100", 30}} {
		b.Run(s.String(), func(b *testing.B) {
			out := must(peer(b, "wordsearch.js", s.file(), strconv.Itoa(s.side)).Output())
			theirs, times := must(strconv.ParseFloat(strings.TrimSpace(string(out)), 64)), s.times(b)
			b.ReportMetric(times[len(times)/2], "median-ms")
			b.ReportMetric(theirs, "peer-ms")
			b.ReportMetric(theirs/times[len(times)/2], "times-as-fast")
		})
	}
}

func BenchmarkListToPDF(b *testing.B) {
	for b.Loop() {
		must(exec.Command(testkit.Binary, "wordsearch", square{list: "dict20"}.file(), "-o", filepath.Join(b.TempDir(), "a.pdf")).Output())
	}
}
