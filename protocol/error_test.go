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

func TestARefusalKeepsTheTextOfItsRule(t *testing.T) {
	game, err := hangman.New("cat")
	if err != nil {
		t.Fatal(err)
	}
	_, err = game.MakeMove("ab")
	got, _ := errors.AsType[*protocol.Error](protocol.Refusal(err))
	want := protocol.Error{Code: protocol.ErrNotOneLetter, Detail: "guess 'ab' is not exactly one letter"}
	if got == nil || *got != want {
		t.Errorf("got %#v", got)
	}
}
