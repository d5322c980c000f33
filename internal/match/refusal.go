package match

import (
	"errors"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/protocol"
)

// Refusal gives an error from the rules of one word its code.
func Refusal(err error) error {
	if err == nil {
		return nil
	}
	for reason, code := range map[error]protocol.Code{
		hangman.ErrNotLetter: protocol.NotLetter, hangman.ErrNoKey: protocol.NoKey, hangman.ErrNotOneLetter: protocol.NotOneLetter,
		hangman.ErrWrongLength: protocol.WrongLength, hangman.ErrLastLife: protocol.LastLife,
	} {
		if errors.Is(err, reason) {
			return code.Errorf("%v", err)
		}
	}
	return protocol.Invalid.Errorf("%v", err)
}
