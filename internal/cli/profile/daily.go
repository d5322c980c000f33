package profile

import (
	"context"
	"errors"
	"maps"
	"strings"

	"github.com/hangman/hangman/internal/engine/daily"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/protocol"
)

// dailyPrefix starts the name of a try at a daily word. No name that a player gives a game has a dot.
const dailyPrefix = "daily."

// keptDays is how long a try outlasts its date, for a player whose calendar goes back on a journey.
const keptDays = 2

// IsDaily reports whether a saved room is a try at a daily word, and so no game of the player's naming.
func IsDaily(name string) bool { return strings.HasPrefix(name, dailyPrefix) }

// Daily returns the player's one try at a day's word, and starts it if need be.
func (p *Profile) Daily(ctx context.Context, day daily.Day) (room.Seat, error) {
	rooms, err := p.Rooms()
	if err != nil {
		return room.Seat{}, err
	}
	name := dailyPrefix + day.Date + "." + day.Lang
	_, err = day.Open(rooms, name)
	if err == nil {
		err = deleteTriesBefore(ctx, rooms, day.Before(keptDays))
	}
	if errors.Is(err, protocol.ErrTaken) {
		err = nil
	}
	return rooms.Host(name), err
}

func deleteTriesBefore(ctx context.Context, rooms *room.Service, day daily.Day) error {
	names, err := rooms.Codes(ctx)
	for _, name := range names {
		if IsDaily(name) && name < dailyPrefix+day.Date {
			_ = rooms.Host(name).Delete(ctx) // one that stays is tried again tomorrow
		}
	}
	return err
}

// A Streak counts the days in a row on which one language's daily word was won. Its JSON is a stored format.
type Streak struct {
	// Date is that of the latest try that ended.
	Date string `json:"date"`
	Days int    `json:"days"`
	Best int    `json:"best"`
}

// On returns the streak as it stands on a day. It has ended if the day before was not played.
func (s Streak) On(day daily.Day) Streak {
	if s.Date < day.Before(1).Date {
		s.Days = 0
	}
	return s
}

// RecordDaily adds a finished try to its language's streak, and returns that. A day counts only once.
func (p *Profile) RecordDaily(day daily.Day, won bool) (Streak, error) {
	h, err := p.changeHistory(func(h History) History {
		streak := h.Daily[day.Lang].On(day)
		if streak.Date >= day.Date {
			return h
		}
		streak.Date = day.Date
		streak.Days++
		if !won {
			streak.Days = 0
		}
		streak.Best = max(streak.Best, streak.Days)
		streaks := map[string]Streak{}
		maps.Copy(streaks, h.Daily)
		streaks[day.Lang] = streak
		h.Daily = streaks
		return h
	})
	return h.Daily[day.Lang], err
}
