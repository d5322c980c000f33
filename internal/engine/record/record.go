// Package record keeps results apart from the rooms that made them. Each word's outcome is
// written once, as an effect of the very write that ended the word, so a crash can neither
// lose nor double it. Reports are worked out from those outcomes when they are read.
package record

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/engine/token"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/protocol"
)

// The stored kinds. A name begins with the room's id, so that all of a room's results are neighbours.
var (
	Matches  = store.Owned[Match]{Kind: store.Kind{Name: "match"}}
	Outcomes = store.Owned[match.Outcome]{Kind: store.Kind{Name: "outcome"}}
)

// ErrGone is the refusal for results that are not there, or not the caller's.
var ErrGone = refusal.New(protocol.ErrNotFound, "record.gone")

// An ID names a match. Room is the room's own id, which unlike its code is never used again.
type ID struct {
	Room   string `json:"room"`
	Number int    `json:"number"`
}

func (id ID) String() string { return fmt.Sprint(id.Room, "-", id.Number) }

// ParseID reads what [ID.String] wrote.
func ParseID(text string) (ID, error) {
	room, digits, _ := strings.Cut(text, "-")
	number, err := strconv.Atoi(digits)
	if err != nil || number < 1 || !token.CouldBeID(room) {
		return ID{}, ErrGone
	}
	return ID{room, number}, nil
}

// prefix is the name of the match's record, and starts those of its outcomes.
func (id ID) prefix() string { return fmt.Sprintf("%s/%09d/", id.Room, id.Number) }

// A Match is what is known of a match as a whole. Its JSON is a stored format.
type Match struct {
	ID ID `json:"id"`
	// Origin is the id of the room on the server where it was played, if that was another.
	Origin   string            `json:"origin,omitempty"`
	Code     string            `json:"code"`
	Title    string            `json:"title,omitempty"`
	Lang     string            `json:"lang,omitempty"`
	Settings protocol.Settings `json:"settings"`
	Began    match.Millis      `json:"began"`
	Ended    match.Millis      `json:"ended"` // or when its latest word did
	Words    int               `json:"words"`
	Finished bool              `json:"finished,omitempty"`
}

// Put returns the effect of storing a match as it stands.
func (m Match) Put(expires int64) store.Effect { return Matches.Put(m.ID.prefix(), m, expires) }

// PutOutcome returns the effect of storing the outcome of a match's word, counted from 1.
func (id ID) PutOutcome(word int, outcome match.Outcome, expires int64) store.Effect {
	return Outcomes.Put(fmt.Sprintf("%s%09d", id.prefix(), word), outcome, expires)
}

// File returns the effects of storing an ending. M has what only the room knows.
func File(m Match, ending match.Ending, expires int64) []store.Effect {
	m.ID.Number = ending.Match
	m.Settings, m.Words, m.Finished = ending.Settings, ending.Words, ending.Final
	m.Began, m.Ended = ending.Began, ending.At
	effects := []store.Effect{m.Put(expires)}
	if ending.Outcome != nil {
		effects = append(effects, m.ID.PutOutcome(ending.Words, *ending.Outcome, expires))
	}
	if ending.Final {
		effects = append(effects, Outcomes.Renew(m.ID.prefix(), expires)) // so that it expires all at once
	}
	return effects
}

// Erase returns the effects of deleting a match.
func (id ID) Erase() []store.Effect {
	return []store.Effect{Matches.Erase(id.prefix()), Outcomes.Erase(id.prefix())}
}

// EraseRoom returns the effects of deleting all of a room's results.
func EraseRoom(room string) []store.Effect {
	return []store.Effect{Matches.Erase(room + "/"), Outcomes.Erase(room + "/")}
}

// RenewRoom returns the effects of setting the expiry of all of a room's results.
func RenewRoom(room string, expires int64) []store.Effect {
	return []store.Effect{Matches.Renew(room+"/", expires), Outcomes.Renew(room+"/", expires)}
}

// OfRoom returns a room's matches, finished or not, the oldest first.
func OfRoom(ctx context.Context, db store.Store, room string) ([]Match, error) {
	return values(Matches.Scan(ctx, db, room+"/"))
}

// Outcomes returns the outcomes of a match's words, in order.
func (id ID) Outcomes(ctx context.Context, db store.Store) ([]match.Outcome, error) {
	return values(Outcomes.Scan(ctx, db, id.prefix()))
}

// Amend returns the effects of changing each of a match's outcomes.
func (id ID) Amend(ctx context.Context, db store.Store, change Amendment) ([]store.Effect, error) {
	return change.all(ctx, db, id.prefix())
}

// AmendRoom is [ID.Amend] for all of a room's matches.
func AmendRoom(ctx context.Context, db store.Store, room string, change Amendment) ([]store.Effect, error) {
	return change.all(ctx, db, room+"/")
}

// An Amendment changes an outcome.
type Amendment func(match.Outcome) match.Outcome

func (change Amendment) all(ctx context.Context, db store.Store, prefix string) (effects []store.Effect, _ error) {
	found, err := Outcomes.Scan(ctx, db, prefix)
	for _, outcome := range found {
		effects = append(effects, Outcomes.Amend(outcome.Name, change(*outcome.Value)))
	}
	return effects, err
}

// Results are a match and its report.
type Results struct {
	Match
	Report Report
}

// Read returns the results of a match, or [ErrGone].
func Read(ctx context.Context, db store.Store, id ID) (Results, error) {
	found, err := values(Matches.Scan(ctx, db, id.prefix()))
	if err != nil {
		return Results{}, err
	}
	if len(found) == 0 {
		return Results{}, ErrGone
	}
	outcomes, err := id.Outcomes(ctx, db)
	return Results{found[0], Sum(outcomes, nil)}, err
}

func values[T any](found []store.Found[T], err error) ([]T, error) {
	all := make([]T, len(found))
	for i := range found {
		all[i] = *found[i].Value
	}
	return all, err
}
