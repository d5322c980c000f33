package room

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/solver"
)

// How long a bot waits, so that people can follow it, and its team mates can get a guess in.
const (
	botPace     = 900 * time.Millisecond
	botCourtesy = 5 * time.Second
)

// A botTurn is one guess that a bot has to make.
type botTurn struct {
	code   string
	player int
	// board names the state of the board, and is the id of the guess. Other
	// servers wake the same bot, and the shared id makes its guess count once.
	board string
}

func boardState(v match.View) string {
	return fmt.Sprint(v.Round, " ", v.Board.Guesses, v.Board.Misses)
}

// wakeBots starts each bot that has a guess to make and is not at it yet.
func (s *Service) wakeBots(code string, r *Room) {
	for _, bot := range r.Match.Bots() {
		if !r.Match.MayGuess(bot.ID) {
			continue
		}
		v := r.view(code, bot.ID)
		turn := botTurn{code, bot.ID, boardState(v)}
		_, underWay := s.botTurns.LoadOrStore(turn, true)
		if underWay {
			continue
		}
		time.AfterFunc(pause(v), func() {
			s.moveBot(turn, r, solver.Level(bot.Bot))
			s.botTurns.Delete(turn)
			s.wakeBotsAgain(code, r)
		})
	}
}

// wakeBotsAgain makes up for a guess that was lost. While the store is down it goes by
// the room as it was last seen, since no change would come to wake the bots afterwards.
func (s *Service) wakeBotsAgain(code string, lastSeen *Room) {
	latest, err := s.rooms.Get(code)
	if errors.As(err, new(store.Fault)) {
		latest = lastSeen
	}
	if latest != nil {
		s.wakeBots(code, latest)
	}
}

// pause returns how long the bot with this view waits before it guesses.
func pause(v match.View) time.Duration {
	isPerson := func(p protocol.Player) bool { return !p.Bot && !p.Away }
	if slices.ContainsFunc(v.Own().Players, isPerson) {
		return botCourtesy
	}
	return botPace
}

// moveBot guesses from a player's view, unless the board has moved on since the bot was woken in r.
func (s *Service) moveBot(turn botTurn, r *Room, level solver.Level) {
	ctx := context.Background() // it waits for as long as it takes
	seat := Seat{Code: turn.code, service: s, trusted: turn.player}
	v, err := seat.View(ctx)
	if err != nil || !v.Can(protocol.ActionGuess) || boardState(v) != turn.board {
		return
	}
	guess := protocol.Action{Type: protocol.ActionGuess, Round: v.Round, ID: turn.board}
	err = s.thinking.Run(ctx, turn.code, func() error {
		seed := r.Dealing.Seed + int64(v.Round*1000+turn.player)
		return s.withSolver(r, func(known *solver.Solver) {
			guess.Guess = known.Play(level, positionOf(v.Board.Tally), seed)
		})
	})
	if err == nil {
		_, _ = seat.Act(ctx, guess) // a refusal means that the board has moved on
	}
}

// withSolver lends out a solver that knows the room's list. Where one secret was given, that
// would be the answer, so it knows the language's built-in words instead.
func (s *Service) withSolver(r *Room, use func(*solver.Solver)) error {
	m := r.Match
	typed := m.Secret.Setter != 0
	onlyWord := r.Dealing.Size == 1 && m.Preset().Alone() && !m.Settings.Evil
	if typed || onlyWord {
		return s.decks.WithDictionary(m.Secret.Alphabet, use)
	}
	if r.Dealing.taken != nil {
		s.decks.Remember(*r.Dealing.taken) // the store does not have it yet
	}
	return s.decks.WithSolver(r.Dealing.Deck, use)
}
