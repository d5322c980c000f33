// Command hard writes en/hard: the everyday words that cost a guesser who
// knows en/all the most misses, by the usual rule and as the medium bot.
package main

import (
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/solver"
	"github.com/hangman/hangman/wordlist"
)

const size = 250

func misses(word string, guess func(solver.Position) string) int {
	game, err := hangman.New(word, hangman.WithLives(hangman.MaxLives))
	for err == nil && !game.State().Over() {
		game, err = game.MakeMove(guess(solver.From(game.Tally())))
	}
	if err != nil {
		log.Fatal(err)
	}
	return game.Lives() - game.TurnsLeft()
}

func main() {
	all, _ := wordlist.Builtin("en/all")
	everyday, _ := wordlist.Builtin("en")
	s, words, cost := solver.New(all.Words(), hangman.Alphabet{}), everyday.Words(), map[string]int{}
	for _, word := range words {
		cost[word] = misses(word, s.Usual)
		// A guesser of middling skill, on a few seeds, evens out the usual rule's luck.
		for seed := range int64(8) {
			cost[word] += misses(word, func(p solver.Position) string { return s.Play(solver.Medium, p, seed) })
		}
	}
	slices.SortStableFunc(words, func(a, b string) int { return cost[b] - cost[a] })
	mean := func(words []string) (sum float64) {
		for _, word := range words {
			sum += float64(misses(word, s.Usual)) / float64(len(words))
		}
		return sum
	}
	fmt.Printf("misses by the usual rule: %.1f on en/hard, %.1f on en\n", mean(words[:size]), mean(words))
	text := "# Hard words\n" + strings.Join(slices.Sorted(slices.Values(words[:size])), "\n") + "\n"
	if err := os.WriteFile("wordlist/builtin/en/hard.txt", []byte(text), 0o644); err != nil {
		log.Fatal(err)
	}
}
