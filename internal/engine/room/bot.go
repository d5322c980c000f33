package room

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/solver"
)

// How long a bot waits, so that people can follow it, and its team mates can get a guess in.
const (
	botPace     = 900 * time.Millisecond
	botCourtesy = 5 * time.Second
)

// wakeBots starts each bot that has a guess to make and is not at it yet.
func (s *Service) wakeBots(code string, r *Room) {
	for _, bot := range r.Match.Bots() {
		if !r.Match.MayGuess(bot.ID) {
			continue
		}
		v := r.view(code, bot.ID)
		guess := botGuess(v)
		key := fmt.Sprint(code, bot.ID, guess.ID)
		if _, busy := s.bots.LoadOrStore(key, true); busy {
			continue
		}
		pace := botPace
		if slices.ContainsFunc(v.Own().Players, func(p protocol.Player) bool { return !p.Bot && !p.Away }) {
			pace = botCourtesy
		}
		time.AfterFunc(pace, func() {
			s.moveBot(Seat{Code: code, s: s, trusted: bot.ID}, r, solver.Level(bot.Bot), guess)
			s.bots.Delete(key)
			if r, err := s.rooms.Get(code); err == nil && r != nil {
				s.wakeBots(code, r) // in case that guess was lost
			}
		})
	}
}

// botGuess returns a guess with no letter yet. Other servers wake the same bot,
// and with one id for each state of the board, its guess counts once.
func botGuess(v protocol.View) protocol.Action {
	return protocol.Action{Type: protocol.ActionGuess, Round: v.Round, ID: fmt.Sprint(v.Round, " ", v.Board.Guesses, v.Board.Misses)}
}

// moveBot guesses from a player's view, unless the board has moved on since the bot was woken.
func (s *Service) moveBot(seat Seat, was *Room, level solver.Level, guess protocol.Action) {
	ctx := context.Background() // it waits for as long as it takes
	v, err := seat.View(ctx)
	if err != nil || !v.Can(protocol.ActionGuess) || botGuess(v) != guess {
		return
	}
	err = s.thinking.run(ctx, func() error {
		known, err := s.solverFor(was)
		if err == nil {
			guess.Guess = known.Play(level, solver.From(v.Board.Tally), was.Shoe.Seed+int64(v.Round*1000+seat.trusted))
		}
		return err
	})
	if err == nil {
		_, _ = seat.Act(ctx, guess) // a refusal means that the board has moved on
	}
}
