package protocol_test

import (
	"errors"
	"testing"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/protocol"
)

func TestARefusalMatchesItsCodeAndItsRule(t *testing.T) {
	err := protocol.Refusal(hangman.ErrLastLife)
	if !errors.Is(err, protocol.ErrLastLife) || !errors.Is(err, hangman.ErrLastLife) || errors.Is(err, hangman.ErrNoKey) {
		t.Errorf("%#v matches the wrong errors", err)
	}
	if err := protocol.Refusal(errors.New("other")); !errors.Is(err, protocol.ErrInvalid) || errors.Is(err, hangman.ErrNoKey) {
		t.Errorf("%#v matches the wrong errors", err)
	}
}
