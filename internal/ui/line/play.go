package line

import (
	"context"
	"errors"
	"runtime"
	"strings"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/describe"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/protocol"
)

// A Solo is the everyday game, on a seat of its own.
type Solo struct {
	*Console
	Seat ui.Seat
	// Resume, if set, is the command that resumes the game, which the end of input then leaves as it is.
	Resume string
	// Review judges the guesses after each word.
	Review bool
	// Heading, if set, names the game's only word, which then has no number and no score.
	Heading string

	view protocol.View
}

// Play runs round after round, until the match or the input ends.
func (s *Solo) Play(ctx context.Context) (err error) {
	if s.view, err = s.Seat.View(ctx); err != nil {
		return err
	}
	if !s.view.You.Host || s.view.You.Side == 0 || s.view.Players > 1 || s.view.Phase == protocol.PhaseLobby {
		return refusal.Invalid("line.not_solo")
	}
	if s.view.Phase == protocol.PhaseOver {
		s.sayOver()
		return nil
	}
	s.sayHow()
	for err == nil && s.view.Phase != protocol.PhaseOver {
		switch s.view.Phase {
		case protocol.PhaseWaiting:
			err = s.askSecret(ctx)
		case protocol.PhasePlaying:
			err = s.playRound(ctx)
		default:
			err = s.act(ctx, protocol.Action{Type: protocol.ActionNext})
		}
		if errors.Is(err, protocol.ErrRoundOver) || errors.Is(err, protocol.ErrNotNow) {
			s.Say("line.moved_on")
			s.view, err = s.Seat.View(ctx)
		}
	}
	if errors.Is(err, errEnd) {
		return nil
	}
	return err
}

func (s *Solo) sayOver() {
	if s.Heading == "" {
		s.Say("line.over", "status", s.view.Status)
		return
	}
	s.Line(s.Heading)
	s.sayOutcome()
}

func (s *Solo) sayHow() {
	if s.view.Settings.Hints == protocol.HintsOff {
		s.Say("line.how_unaided", "key", endKey(runtime.GOOS))
	} else {
		s.Say("line.how", "key", endKey(runtime.GOOS))
	}
}

func (s *Solo) act(ctx context.Context, a protocol.Action) error {
	a.Round = s.view.Round
	view, err := s.Seat.Act(ctx, a)
	if err == nil {
		s.view = view
	}
	return err
}

func (s *Solo) askSecret(ctx context.Context) error {
	s.Line("")
	secret, ok := s.AskSecret()
	if !ok {
		return errEnd
	}
	err := s.act(ctx, protocol.Action{Type: protocol.ActionSecret, Word: secret})
	if errors.Is(err, protocol.ErrInvalid) {
		s.Say("line.bad_secret", "cause", err)
		return nil
	}
	return err
}

func (s *Solo) playRound(ctx context.Context) error {
	if s.view.Again {
		s.Line("")
		s.Say("line.again")
	}
	if s.Heading == "" {
		s.sayRound(s.view)
	} else {
		s.Line("")
		s.Line(s.Heading)
	}
	if own := s.view.Own(); s.Resume != "" && own.Won+own.Lost > 0 && len(s.view.Board.Guesses) > 0 {
		s.sayScore()
	}
	s.showBoard(s.view)
	for s.view.Phase == protocol.PhasePlaying {
		text, ok := s.Ask("line.ask_guess")
		if !ok {
			return s.leave(ctx)
		}
		if err := s.playMove(ctx, strings.TrimSpace(text)); err != nil {
			return err
		}
	}
	s.sayOutcome()
	s.sayScore()
	if s.Review {
		return s.showReview(ctx, s.Seat)
	}
	return nil
}

// leave saves the round or gives it up.
func (s *Solo) leave(ctx context.Context) error {
	if s.Resume != "" {
		s.sayScore()
		s.Say("line.saved", "command", s.Resume)
		return errEnd
	}
	if err := s.act(ctx, giveUp(s.view)); err != nil {
		return err
	}
	s.Line("")
	s.Line(s.view.Board.Board())
	s.sayOutcome()
	s.sayScore()
	return errEnd
}

func (s *Solo) sayOutcome() {
	word := describe.Word(&s.view, s.Locale)
	if s.view.Board.State == hangman.Won {
		s.Say("line.won", "word", word)
	} else {
		s.Say("line.lost", "word", word)
	}
}

func (s *Solo) sayScore() {
	if s.Heading != "" {
		return
	}
	own := s.view.Own()
	s.Say("line.score", "won", own.Won, "lost", own.Lost, "streak", own.Streak)
}

func (s *Solo) playMove(ctx context.Context, text string) error {
	if text == "" {
		s.Say("line.empty")
		return nil
	}
	switch err := s.act(ctx, move(text)); {
	case err == nil:
		s.sayMove(*s.view.Board.Last)
	case errors.Is(err, protocol.ErrLastLife):
		s.Say("line.last_life")
	case errors.Is(err, protocol.ErrRoundOver) || !ui.IsRefusal(err):
		return err
	default:
		s.Say("line.refused", "cause", err)
	}
	return nil
}

func (s *Solo) sayMove(last protocol.Move) {
	switch last.Result {
	case protocol.ResultHinted:
		s.Say("board.hint", "hint", s.view.Board.Hint)
		return
	case protocol.ResultRepeated:
		s.Say("line.repeated", "guess", last.Guess)
		return
	case protocol.ResultMissed:
		s.Say("line.missed", "guess", last.Guess)
	case protocol.ResultFound:
		s.Say("line.found", "guess", last.Guess)
	default:
		s.Line(s.view.News)
	}
	s.showBoard(s.view)
}
