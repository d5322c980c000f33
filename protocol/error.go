package protocol

import "fmt"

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
	NotLetter    Code = "not_letter"
	NoKey        Code = "no_key"
	NotOneLetter Code = "not_one_letter"
	WrongLength  Code = "wrong_length"
	LastLife     Code = "last_life"
	NoHint       Code = "no_hint"
	NotYourTurn  Code = "not_your_turn"
	RoundOver    Code = "round_over"
)

// Reasons why any request may be refused.
const (
	Invalid     Code = "invalid"
	NotNow      Code = "not_now"
	Forbidden   Code = "forbidden"
	BadToken    Code = "bad_token"
	NotFound    Code = "not_found"
	Taken       Code = "taken"
	Locked      Code = "locked"
	Full        Code = "full"
	TooLarge    Code = "too_large"
	TooFast     Code = "too_fast"
	Unavailable Code = "unavailable" // the request may or may not have counted: send it again
	Internal    Code = "internal"
)

func (c Code) Error() string { return string(c) }

// Errorf returns an [*Error] with this code.
func (c Code) Errorf(format string, args ...any) error {
	return &Error{Code: c, Detail: fmt.Sprintf(format, args...)}
}
