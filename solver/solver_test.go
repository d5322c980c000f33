package solver_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/solver"
	"github.com/hangman/hangman/wordlist"
)

func builtin(name string) ([]string, hangman.Alphabet) {
	list, _ := wordlist.Builtin(name)
	return list.Words(), testkit.Must(hangman.NewAlphabet(list.Lang)).Extend(list.Words())
}

// fewestLosses tries every strategy, by the real rules.
func fewestLosses(games []hangman.Game, letters string) int {
	best := len(games)
	switch games[0].State() {
	case hangman.Won:
		return 0
	case hangman.Lost:
		return best
	}
	for i, letter := range letters {
		alike, lost := map[string][]hangman.Game{}, 0
		for _, g := range games {
			g = testkit.Must(g.MakeMove(string(letter)))
			board := fmt.Sprint(solver.From(g.Tally()).Board)
			alike[board] = append(alike[board], g)
		}
		for _, games := range alike {
			lost += fewestLosses(games, letters[:i]+letters[i+1:])
		}
		best = min(best, lost)
	}
	return best
}

func TestItLosesNoMoreThanAnyStrategy(t *testing.T) {
	const letters = "abcdef"
	for seed := range uint64(25) {
		r, lives := rand.New(rand.NewPCG(seed, 0)), 1+int(seed%3)
		size := 25
		if seed%5 == 0 {
			size = 90 // more than the search holds as bits
		}
		var words []string
		var games []hangman.Game
		for len(words) < size {
			if word := string([]byte{letters[r.IntN(6)], letters[r.IntN(6)], letters[r.IntN(6)]}); !slices.Contains(words, word) {
				words, games = append(words, word), append(games, testkit.Must(hangman.New(word, hangman.WithLives(lives))))
			}
		}
		s, want := solver.New(words, hangman.Alphabet{}), fewestLosses(games, letters)
		chance := s.Suggest(solver.From(games[0].Tally())).Chance
		got := testkit.Must(s.Score(words, lives, nil)).Lost
		if got != want || math.Abs(chance*float64(size)-float64(size-want)) > 1e-9 {
			t.Errorf("seed %d: lost %d with a chance of %g, want %d", seed, got, chance, want)
		}
	}
}

func TestCandidatesAreThoseThatGiveTheSameTally(t *testing.T) {
	for _, name := range []string{"fr/food", "tr/animals", "en/countries", "el/animals"} {
		words, alphabet := builtin(name)
		s, r := solver.New(words, alphabet), rand.New(rand.NewPCG(1, 1))
		for range 40 {
			guesses := r.Perm(len(alphabet.Keys()))[:r.IntN(8)]
			play := func(word string) solver.Position {
				g := testkit.Must(hangman.New(word, hangman.WithAlphabet(alphabet), hangman.WithLives(12)))
				for _, k := range guesses {
					g = testkit.Must(g.MakeMove(alphabet.Keys()[k]))
				}
				return solver.From(g.Tally())
			}
			p := play(words[r.IntN(len(words))])
			want := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !slices.Equal(play(word).Board, p.Board) })
			if got := s.Candidates(p); !slices.Equal(got, want) {
				t.Errorf("%s, %v: got %q, want %q", name, p, got, want)
			}
		}
	}
}

func TestItGuessesWordsThatItHasNeverSeen(t *testing.T) {
	words, alphabet := builtin("en")
	known := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return word == "attention" || word == "information" })
	if score := testkit.Must(solver.New(known, alphabet).Score([]string{"attention", "information"}, 6, nil)); score.Won != 2 {
		t.Errorf("got %+v", score)
	}
	if score := testkit.Must(solver.New(nil, alphabet).Score([]string{"a-b"}, 6, nil)); score.Won != 1 {
		t.Errorf("with no list at all, got %+v", score)
	}
}

func TestParseSaysWhatContradicts(t *testing.T) {
	english := testkit.Must(hangman.NewAlphabet("en"))
	for want, input := range map[string][2]string{
		"shows it at place 2": {"_a_", "tA"}, "needs a _": {"cat", ""}, "no letter": {"_a_", "7"}, "already lost": {"___", "bcd"}, "alphabet": {"_ж", ""},
	} {
		if _, err := solver.Parse(input[0], input[1], 3, english); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", input, err, want)
		}
	}
}

func TestAWholeWordIsNotRatedAsItsFirstLetter(t *testing.T) {
	s := solver.New([]string{"cat", "cot"}, hangman.Alphabet{})
	position := solver.From(testkit.Must(hangman.New("cat")).Tally())
	letter, word := s.Rate(position, "c"), s.Rate(position, "cot")
	if letter.Chance != 1 || word.Chance != 0 || word.Share != 0 || word.Best != letter.Best {
		t.Errorf("the letter has %+v, and the word %+v", letter, word)
	}
}

func TestAScoreIsThatOfPlayingEachSuggestionWithANewSolver(t *testing.T) {
	words, alphabet := builtin("fr/animals")
	known, lives := words[10:], 3
	var lost, misses int
	for _, word := range words {
		s := solver.New(known, alphabet)
		g := testkit.Must(hangman.New(word, hangman.WithAlphabet(alphabet), hangman.WithLives(lives)))
		for !g.State().Over() {
			g = testkit.Must(g.MakeMove(s.Suggest(solver.From(g.Tally())).Letter))
		}
		misses += lives - g.TurnsLeft()
		if g.State() == hangman.Lost {
			lost++
		}
	}
	score := testkit.Must(solver.New(known, alphabet).Score(words, lives, nil))
	if lost == 0 || score.Lost != lost || score.MeanMisses != float64(misses)/float64(len(words)) {
		t.Errorf("got %+v, and by single games %d lost with %d misses", score, lost, misses)
	}
}

func TestItGuessesTheFormThatAListLeftOut(t *testing.T) {
	// Each stem has two forms, but the last has only its first. The others make "k" the likelier third letter.
	var words []string
	for _, first := range "bdfglmnprst" {
		for _, vowel := range "aeio" {
			stem := string(first) + string(vowel) + "k"
			words = append(words, stem+"a", stem+"ulu")
		}
	}
	s := solver.New(append(words, "zoxa"), hangman.Alphabet{})
	p := testkit.Must(solver.Parse("zo_ulu", "", 1, hangman.Alphabet{}))
	if got := s.Suggest(p); got.Letter != "x" || got.Candidates != 0 {
		t.Errorf("got %+v, want the x of zoxulu", got)
	}
}

func TestATypedLetterThatHidesAnAccentIsNotSuggestedAgain(t *testing.T) {
	french := testkit.Must(hangman.NewAlphabet("fr"))
	s := solver.New([]string{"mer", "fer", "nez", "dés"}, french)
	if got := s.Suggest(testkit.Must(solver.Parse("_e_", "", 1, french))); got.Letter == "e" || got.Candidates != 4 {
		t.Errorf("got %+v", got)
	}
}
