package hangman

import (
	"strconv"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/text/usertext"
)

// The reasons for refusing a move; test for them with [errors.Is]. A refused
// move costs nothing.
var (
	ErrNotLetter    = message.Error("rule.not_letter")
	ErrNoKey        = message.Error("rule.no_key")
	ErrNotOneLetter = message.Error("rule.not_one_letter")
	ErrWrongLength  = message.Error("rule.wrong_length")
	ErrLastLife     = message.Error("rule.last_life")
)

// guessMessages has, for each reason, the message that also names the guess.
var guessMessages = map[error]string{
	ErrNotLetter:    "rule.guess.not_letter",
	ErrNoKey:        "rule.guess.no_key",
	ErrNotOneLetter: "rule.guess.not_one_letter",
	ErrWrongLength:  "rule.guess.wrong_length",
}

func refuse(a Alphabet, guess string, reason error) error {
	id := guessMessages[reason]
	if a.lang == "" && !isPlain(guess) {
		id = "rule.guess.not_plain"
	}
	return message.Error(id, "guess", quote(guess), "cause", reason)
}

// quote makes the start of a user's text safe to print, between single quotes.
func quote(text string) string {
	quoted := strconv.QuoteToGraphic(usertext.Shorten(text, 60))
	return "'" + quoted[1:len(quoted)-1] + "'"
}
