package hangman

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/hangman/hangman/internal/text/usertext"
)

// The reasons for refusing a move; test for them with [errors.Is]. A refused
// move costs nothing.
var (
	ErrNotLetter    = errors.New("not a letter")
	ErrNoKey        = errors.New("not in this game's alphabet")
	ErrNotOneLetter = errors.New("not exactly one letter")
	ErrWrongLength  = errors.New("not as long as the word")
	ErrLastLife     = errors.New("uncovering a letter costs a life, and only one is left")
)

type guessError struct {
	text   string
	reason error
}

func (e guessError) Error() string { return e.text }
func (e guessError) Unwrap() error { return e.reason }

func refuse(a Alphabet, guess string, reason error) error {
	if a.lang == "" && !isPlain(guess) {
		return guessError{fmt.Sprintf("guess %s not a-z", quote(guess)), reason}
	}
	return guessError{fmt.Sprintf("guess %s is %v", quote(guess), reason), reason}
}

// quote makes the start of a user's text safe to print, between single quotes.
func quote(text string) string {
	quoted := strconv.QuoteToGraphic(usertext.Shorten(text, 60))
	return "'" + quoted[1:len(quoted)-1] + "'"
}
