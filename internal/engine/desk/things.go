package desk

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/hangman/hangman/internal/engine/card"
	"github.com/hangman/hangman/internal/engine/class"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/engine/token"
	"github.com/hangman/hangman/protocol"
)

// The kinds of [Thing] that have no stored kind of the same name.
const (
	kindGame  = "game"
	kindMatch = "match"
)

// A Thing is one line of a desk.
type Thing struct {
	Kind   string    `json:"kind" enum:"list,worksheet,puzzle,challenge,room,game,match,class" doc:"A game is a room whose host plays"`
	ID     string    `json:"id" doc:"For a room or a game, its code"`
	Title  string    `json:"title,omitempty" doc:"For a challenge, its hint"`
	Made   time.Time `json:"made" doc:"For a match, when it ended"`
	Sample []string  `json:"sample,omitempty" doc:"Its first words, up to 50"`
	Size   int       `json:"size,omitempty" doc:"Its words, a challenge's visitors or a class's pupils"`
	// Code and Unfinished are a match's.
	Code       string            `json:"code,omitempty" doc:"The room that a match was played in"`
	Unfinished bool              `json:"unfinished,omitempty" doc:"The match is under way, or was left"`
	Settings   protocol.Settings `json:"settings,omitzero" required:"false" doc:"Of a list or a match"`
}

// Things returns a desk's things of one kind, or with "" all of them, the newest first.
func (s *Service) Things(ctx context.Context, desk, kind string) ([]Thing, error) {
	cards, err := card.Read(ctx, s.db, desk)
	if err != nil {
		return nil, err
	}
	things := []Thing{}
	for _, c := range cards {
		if c.Kind != card.Results {
			things = append(things, thingOfCard(c))
		}
		if c.Kind != card.Results || kind != "" && kind != kindMatch {
			continue
		}
		matches, err := record.OfRoom(ctx, s.db, c.ID)
		if err != nil {
			return nil, err
		}
		for _, m := range matches {
			things = append(things, thingOfMatch(m))
		}
	}
	things = slices.DeleteFunc(things, func(t Thing) bool { return kind != "" && t.Kind != kind })
	slices.SortStableFunc(things, func(a, b Thing) int { return b.Made.Compare(a.Made) })
	return things, nil
}

func thingOfCard(c card.Card) Thing {
	kind := c.Kind
	if c.Seated {
		kind = kindGame
	}
	made := time.UnixMilli(c.Made).UTC()
	return Thing{Kind: kind, ID: c.ID, Title: c.Title, Made: made, Sample: c.Sample, Size: c.Size, Settings: c.Settings}
}

func thingOfMatch(m record.Match) Thing {
	return Thing{
		Kind: kindMatch, ID: m.ID.String(), Title: m.Title, Made: time.UnixMilli(m.Ended).UTC(), Size: m.Words,
		Code: m.Code, Unfinished: !m.Finished, Settings: m.Settings,
	}
}

// A Claim is a thing, and its own token.
type Claim struct {
	Kind  string `json:"kind" enum:"list,puzzle,challenge,room,game,class"`
	ID    string `json:"id" maxLength:"32" pattern:"^[A-Za-z0-9]+$"`
	Token string `json:"token" maxLength:"200"`
}

// Adopt puts things on a desk. It passes over those that are gone, or that their token does not open.
func (s *Service) Adopt(desk string, claims []Claim) (missed int, err error) {
	for _, claim := range claims {
		err := s.move(claim.Kind, claim.ID, Key{Token: claim.Token}, "", desk)
		if _, refused := refusal.Code(err); refused {
			missed++
		} else if err != nil {
			return missed, err
		}
	}
	return missed, nil
}

// Gather moves everything from one desk to another. It does not copy, so
// that someone who once saw a link cannot keep a way in without its showing.
func (s *Service) Gather(ctx context.Context, from, to string) error {
	cards, err := card.Read(ctx, s.db, from)
	if err != nil || from == to {
		return err
	}
	for _, c := range cards {
		if c.Kind == card.Results {
			err = s.write(to, c.Move([]string{from}, []string{to}, c.Expires))
		} else {
			err = s.move(c.Kind, c.ID, Key{Desk: from}, from, to)
		}
		if err != nil && !errors.Is(err, protocol.ErrNotFound) {
			return err
		}
	}
	return nil
}

func (s *Service) move(kind, id string, key Key, from, to string) error {
	switch kind {
	case ListKind.Name:
		return s.Lists.Move(id, key, from, to)
	case WorksheetKind.Name:
		return s.Worksheets.Move(id, key, from, to)
	case PuzzleKind.Name:
		return s.Puzzles.Move(id, key, from, to)
	case ChallengeKind.Name:
		return s.Challenges.Move(id, key, from, to)
	case class.Kind.Name:
		return s.Classes.Move(id, key, from, to)
	}
	return s.Seat(id, key).Move(from, to)
}

// Seat returns a caller's seat in a room. A desk that has the room is its host.
func (s *Service) Seat(code string, key Key) room.Seat {
	if key.Desk != "" {
		return s.rooms.OnDesk(room.Code(code), key.Desk)
	}
	return s.rooms.Seat(room.Code(code), key.Token)
}

// Match returns a match's results to a desk that has them, or to the host of its room.
func (s *Service) Match(ctx context.Context, name string, key Key) (record.Results, error) {
	id, err := s.ownMatch(ctx, name, key)
	if err != nil {
		return record.Results{}, err
	}
	return record.Read(ctx, s.db, id)
}

// DeleteMatch erases a match's results, for their owner.
func (s *Service) DeleteMatch(ctx context.Context, name string, key Key) error {
	results, err := s.Match(ctx, name, key)
	if err != nil {
		return err
	}
	if key.Desk != "" {
		return s.write(key.Desk, results.ID.Erase())
	}
	return s.Seat(results.Code, key).EraseMatch(results.ID.Number)
}

func (s *Service) ownMatch(ctx context.Context, name string, key Key) (record.ID, error) {
	id, err := record.ParseID(name)
	if err != nil {
		return id, err
	}
	owns := false
	code, _, isRoom := strings.Cut(key.Token, ".")
	if key.Desk != "" {
		owns, err = card.Card{Kind: card.Results, ID: id.Room}.IsOn(ctx, s.db, key.Desk)
	} else if isRoom && token.CouldBeID(code) {
		var hosted string
		hosted, err = s.Seat(code, key).RoomID()
		owns = hosted == id.Room
	}
	if _, refused := refusal.Code(err); refused || err == nil && !owns {
		return id, record.ErrGone
	}
	return id, err
}
