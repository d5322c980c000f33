package hangman_test

import (
	"encoding/json"
	"fmt"
	"log"

	"github.com/hangman/hangman"
)

func Example() {
	game, err := hangman.New("anaconda")
	if err != nil {
		log.Fatal(err)
	}
	game, _ = game.MakeMove("a")
	game, _ = game.MakeMove("n")
	for _, g := range []hangman.Game{game, game.Resign()} {
		tally, _ := json.Marshal(g.Tally())
		fmt.Println(string(tally))
	}
	// Output:
	// {"game_state":"good_guess","turns_left":7,"letters":["a","n","a","_","_","n","_","a"],"guesses":["a","n"]}
	// {"game_state":"lost","turns_left":7,"letters":["a","n","a",["c"],["o"],"n",["d"],"a"],"guesses":["a","n"]}
}

func ExampleNewAlphabet() {
	french, _ := hangman.NewAlphabet("fr")
	game, _ := hangman.New("élève", hangman.WithAlphabet(french))
	game, _ = game.MakeMove("E")
	fmt.Println(game.Tally().Board())
	// Output: é _ è _ e
}

func ExampleGame_Save() {
	game, _ := hangman.New("wibble", hangman.WithName("Wibble"), hangman.WithLives(3))
	game, _ = game.MakeMove("b")
	saved, _ := game.Save()

	restored, _ := hangman.Restore(saved)
	fmt.Println(restored)
	// Output: Wibble: _ _ b b _ _ (good_guess, 3 left)
}
