package refusal_test

import (
	"errors"
	"fmt"
	"io"
	"testing"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/protocol"
)

func TestEachRefusalHasOneCode(t *testing.T) {
	for _, test := range []struct {
		err  error
		want protocol.Code
	}{
		{refusal.New(protocol.ErrFull, "match.full"), protocol.ErrFull},
		{fmt.Errorf("joining: %w", refusal.New(protocol.ErrFull, "match.full")), protocol.ErrFull},
		{refusal.Invalid("match.no_round"), protocol.ErrInvalid},
		{refusal.Of(io.EOF), protocol.ErrInvalid},
		{refusal.Of(hangman.ErrLastLife), protocol.ErrLastLife},
		{protocol.ErrTaken.Errorf("as a server sent it"), protocol.ErrTaken},
	} {
		code, refused := refusal.Code(test.err)
		if !refused || code != test.want || !errors.Is(test.err, test.want) || errors.Is(test.err, protocol.ErrLocked) {
			t.Errorf("%v has the code %q, want %q", test.err, code, test.want)
		}
	}
}

func TestAFailureIsNoRefusal(t *testing.T) {
	for _, err := range []error{refusal.Of(nil), io.EOF, message.Error("deck.missing")} {
		code, refused := refusal.Code(err)
		if refused {
			t.Errorf("%v has the code %q", err, code)
		}
	}
}

func TestARefusalKeepsItsCause(t *testing.T) {
	if !errors.Is(refusal.Of(io.EOF), io.EOF) {
		t.Error("the cause is lost")
	}
	if !errors.Is(refusal.New(protocol.ErrNoKey, "rule.no_key"), hangman.ErrNoKey) {
		t.Error("a code does not match the library's error")
	}
}

func TestARefusalIsPutIntoWordsOnlyAtTheEdge(t *testing.T) {
	reason := message.New("match.nickname_taken", "name", "Ada")
	for _, err := range []error{refusal.New(protocol.ErrTaken, reason.ID, reason.Args...), refusal.Of(reason)} {
		translated := message.Pseudo.Render(err)
		if err.Error() != reason.Error() || translated != message.Pseudo.Render(reason) || translated == err.Error() {
			t.Errorf("it reads %q and %q", err, translated)
		}
	}
}
