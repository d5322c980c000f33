// Package refusal turns a request down, with a code for programs and a message for people.
package refusal

import (
	"errors"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/protocol"
)

// A refusal is a [protocol.Error] whose detail has not been put into words yet.
type refusal struct {
	code   protocol.Code
	reason error
}

func (r refusal) Error() string { return r.reason.Error() }
func (r refusal) Unwrap() error { return r.reason }

// Is makes a refusal match its code, and whatever that matches.
func (r refusal) Is(target error) bool { return errors.Is(r.code, target) }

// As gives the code to [Code].
func (r refusal) As(target any) bool { return errors.As(r.code, target) }

// New returns a refusal whose reason is the message with an id and arguments.
func New(code protocol.Code, id string, args ...any) error {
	return refusal{code, message.New(id, args...)}
}

// Invalid is [New] with [protocol.ErrInvalid].
func Invalid(id string, args ...any) error { return New(protocol.ErrInvalid, id, args...) }

// Of blames the request for an error of the library, or returns nil for nil.
// Its code is the one that [protocol.Refusal] gives.
func Of(err error) error {
	if err == nil {
		return nil
	}
	code, _ := Code(protocol.Refusal(err))
	return refusal{code, err}
}

// Code returns the code of a refusal, from this process or from a server, and false for any other error.
func Code(err error) (protocol.Code, bool) { return errors.AsType[protocol.Code](err) }
