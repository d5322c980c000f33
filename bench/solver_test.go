package bench

import (
	"fmt"
	"hash/fnv"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/solver"
)

func dictionary() []string {
	return regexp.MustCompile(`(?m)^[a-z]{4,}$`).FindAllString(string(must(os.ReadFile("/usr/share/dict/american-english"))), -1)
}

func newSolver(words []string) *solver.Solver { return solver.New(words, hangman.Alphabet{}) }

func BenchmarkSolverLosses(b *testing.B) {
	words := dictionary()
	for _, lives := range []int{5, 6, 7} {
		b.Run(fmt.Sprint(lives, "-lives"), func(b *testing.B) {
			b.ReportMetric(float64(must(newSolver(words).Score(words, lives, nil)).Lost), "lost")
		})
	}
}

// BenchmarkSolverUnseen holds out each tenth of the words in turn.
func BenchmarkSolverUnseen(b *testing.B) {
	var won []float64
	for tenth := range uint32(10) {
		var known, unseen []string
		for _, word := range dictionary() {
			hash := fnv.New32a()
			must(hash.Write([]byte(word)))
			if hash.Sum32()%10 == tenth {
				unseen = append(unseen, word)
			} else {
				known = append(known, word)
			}
		}
		score := must(newSolver(known).Score(unseen, 6, nil))
		won = append(won, 100*float64(score.Won)/float64(score.Games))
	}
	b.ReportMetric(slices.Min(won), "least-%-won")
	b.ReportMetric(slices.Max(won), "most-%-won")
}

// scan is the usual rule, written plainly, over the words of the right length.
func scan(words []string, board string, used *[26]bool) string {
	var counts [26]int
words:
	for _, word := range words {
		var has [26]bool
		for i := range len(word) {
			if board[i] == '_' && used[word[i]-'a'] || board[i] != '_' && board[i] != word[i] {
				continue words
			}
			has[word[i]-'a'] = true
		}
		for letter, in := range has {
			if in && !used[letter] {
				counts[letter]++
			}
		}
	}
	return string(rune('a' + slices.Index(counts[:], slices.Max(counts[:]))))
}

// BenchmarkSolverNarrowing times every position of 300 games both ways.
func BenchmarkSolverNarrowing(b *testing.B) {
	words, byLength := dictionary(), map[int][]string{}
	for _, word := range words {
		byLength[len(word)] = append(byLength[len(word)], word)
	}
	s := newSolver(words)
	var positions []solver.Position
	var letters []string
	for i := 0; i < len(words); i += len(words) / 300 {
		for g := must(hangman.New(words[i], hangman.WithLives(12))); !g.State().Over(); g = must(g.MakeMove(letters[len(letters)-1])) {
			positions = append(positions, solver.From(g.Tally()))
			letters = append(letters, s.Usual(solver.From(g.Tally())))
		}
	}
	start := time.Now()
	for i, p := range positions {
		var used [26]bool
		for _, guess := range p.Guesses {
			used[guess[0]-'a'] = true
		}
		if scan(byLength[len(p.Board)], strings.Join(p.Board, ""), &used) != letters[i] {
			b.Fatalf("the two disagree on %v", p)
		}
	}
	theirs, start := time.Since(start), time.Now()
	for _, p := range positions {
		s.Usual(p)
	}
	b.ReportMetric(float64(theirs)/float64(time.Since(start)), "times-as-fast")
}

// BenchmarkSolverEvil counts the misses that the adversary forces on the usual rule, with unlimited lives.
func BenchmarkSolverEvil(b *testing.B) {
	s := newSolver(dictionary())
	for length := 4; length <= 8; length++ {
		p := solver.Position{Board: slices.Repeat([]string{hangman.Blank}, length), Lives: 26}
		for slices.Contains(p.Board, hangman.Blank) {
			guess := s.Usual(p)
			word := s.Dodge(p, guess)
			for i := range word {
				if word[i:i+1] == guess {
					p.Board[i] = guess
				}
			}
			if p.Guesses = append(p.Guesses, guess); !strings.Contains(word, guess) {
				p.Lives--
			}
		}
		b.ReportMetric(float64(26-p.Lives), fmt.Sprint("misses-at-", length))
	}
}
