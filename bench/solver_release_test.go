package bench

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/solver"
)

// A solution is what "hangman solve" printed, and how long it took.
type solution struct {
	solver.Score
	solver.Suggestion
	took time.Duration
}

func solve(b *testing.B, program string, args ...string) (s solution) {
	start := time.Now()
	out := must(exec.Command(program, append([]string{"solve", "--json", "--lives", "6"}, args...)...).Output())
	s.took = time.Since(start)
	if err := json.Unmarshal(out, &s); err != nil {
		b.Fatal(err)
	}
	return s
}

// saveWords returns a file with the dictionary's words of a length, or with 0 all of them.
func saveWords(b *testing.B, length int) string {
	words := slices.DeleteFunc(dictionary(), func(word string) bool { return length != 0 && len(word) != length })
	file := filepath.Join(b.TempDir(), "words.txt")
	if err := os.WriteFile(file, []byte(strings.Join(words, "\n")), 0o600); err != nil {
		b.Fatal(err)
	}
	return file
}

// BenchmarkSolverBesideRelease times whole commands, in turn with the last release's.
func BenchmarkSolverBesideRelease(b *testing.B) {
	release := testkit.BuildRelease(b)
	b.Run("first-guess", func(b *testing.B) {
		var ourWorst, theirWorst time.Duration
		for length := 4; length <= 10; length++ {
			args := []string{strings.Repeat("_", length), "--words", saveWords(b, length)}
			ours, theirs := solve(b, testkit.Binary, args...), solve(b, release, args...)
			if ours.Chance < theirs.Chance {
				b.Errorf("%d letters: a chance of %g, and the release has %g", length, ours.Chance, theirs.Chance)
			}
			ourWorst, theirWorst = max(ourWorst, ours.took), max(theirWorst, theirs.took)
		}
		reportBeside(b, ourWorst, theirWorst)
	})
	for _, length := range []int{0, 4, 5, 6, 7, 8, 9, 10} {
		b.Run(fmt.Sprint("score-", length), func(b *testing.B) {
			file := saveWords(b, length)
			args := []string{"--score", file, "--words", file}
			ours, theirs := solve(b, testkit.Binary, args...), solve(b, release, args...)
			if ours.Lost > theirs.Lost {
				b.Errorf("lost %d, and the release %d", ours.Lost, theirs.Lost)
			}
			reportBeside(b, ours.took, theirs.took)
		})
	}
}

func reportBeside(b *testing.B, ours, theirs time.Duration) {
	b.ReportMetric(ours.Seconds(), "s")
	b.ReportMetric(theirs.Seconds(), "release-s")
	b.ReportMetric(float64(theirs)/float64(ours), "times-as-fast")
}
