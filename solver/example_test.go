package solver_test

import (
	"fmt"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/solver"
)

func Example() {
	s := solver.New([]string{"bat", "cat", "hat", "cab", "dog"}, hangman.Alphabet{})
	p := solver.Position{Board: []string{"_", "a", "_"}, Lives: 2}
	best := s.Suggest(p)
	fmt.Println(s.Candidates(p), best.Letter, best.Chance)
	// Output: [bat cat hat cab] t 0.75
}

// The solver plays a game from its tally, as a bot does from the board of a view.
func ExampleFrom() {
	s := solver.New([]string{"bat", "cat", "hat", "cab", "dog"}, hangman.Alphabet{})
	game, err := hangman.New("cab", hangman.WithLives(3))
	for err == nil && !game.State().Over() {
		game, err = game.MakeMove(s.Suggest(solver.From(game.Tally())).Letter)
	}
	fmt.Println(game.Tally().Board(), game.State(), err)
	// Output: c a b won <nil>
}

func ExamplePosition_Answer() {
	p, _ := solver.Position{Board: []string{"_", "_", "_"}, Lives: 5}.Answer("a", 2)
	p, _ = p.Answer("e")
	_, err := p.Answer("t", 2, 3)
	fmt.Println(p.Board, p.Lives, err)
	// Output: [_ a _] 4 place 2 already has 'a'
}
