package protocol

import (
	"errors"
	"fmt"

	"github.com/hangman/hangman"
)

// An Error is a refusal, in the form of RFC 9457. It matches its [Code] in [errors.Is].
type Error struct {
	Title  string `json:"title,omitempty"`
	Status int    `json:"status,omitempty"`
	Code   Code   `json:"code" doc:"The reason, for programs"`
	Detail string `json:"detail" doc:"The reason, for people"`
}

func (e *Error) Error() string { return e.Detail }
func (e *Error) Unwrap() error { return e.Code }

// A Code is a reason for a refusal.
type Code string

// Reasons why a guess or hint is refused. It costs nothing.
const (
	ErrNotLetter    Code = "not_letter"
	ErrNoKey        Code = "no_key"
	ErrNotOneLetter Code = "not_one_letter"
	ErrWrongLength  Code = "wrong_length"
	ErrLastLife     Code = "last_life"
	ErrNoHint       Code = "no_hint"
	ErrNotYourTurn  Code = "not_your_turn"
	ErrRoundOver    Code = "round_over"
)

// Reasons why any request may be refused.
const (
	ErrInvalid     Code = "invalid"
	ErrNotNow      Code = "not_now"
	ErrForbidden   Code = "forbidden"
	ErrBadToken    Code = "bad_token"
	ErrNotFound    Code = "not_found"
	ErrTaken       Code = "taken"
	ErrStale       Code = "stale" // it has changed since it was read
	ErrLocked      Code = "locked"
	ErrFull        Code = "full"
	ErrTooLarge    Code = "too_large"
	ErrTooFast     Code = "too_fast"
	ErrUnavailable Code = "unavailable" // the request may or may not have counted: send it again
	ErrInternal    Code = "internal"
)

func (c Code) Error() string { return string(c) }

// ruleErrors has the codes that stand for an error of package hangman.
var ruleErrors = map[Code]error{
	ErrNotLetter: hangman.ErrNotLetter, ErrNoKey: hangman.ErrNoKey, ErrNotOneLetter: hangman.ErrNotOneLetter,
	ErrWrongLength: hangman.ErrWrongLength, ErrLastLife: hangman.ErrLastLife,
}

// Is makes a code match the error of the same name in package hangman.
func (c Code) Is(target error) bool { return errors.Is(ruleErrors[c], target) }

// Refusal returns an [*Error] with the text of err, or nil for nil. Its code is
// that of an error of package hangman, or else [ErrInvalid].
func Refusal(err error) error {
	if err == nil {
		return nil
	}
	for code, reason := range ruleErrors {
		if errors.Is(err, reason) {
			return code.Errorf("%v", err)
		}
	}
	return ErrInvalid.Errorf("%v", err)
}

// Errorf returns an [*Error] with this code.
func (c Code) Errorf(format string, args ...any) error {
	return &Error{Code: c, Detail: fmt.Sprintf(format, args...)}
}
