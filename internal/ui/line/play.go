package line

import (
	"context"
	"errors"
	"strings"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/text/usertext"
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

	view protocol.View
}

// Play runs round after round, until the match or the input ends.
func (s *Solo) Play(ctx context.Context) (err error) {
	if s.view, err = s.Seat.View(ctx); err != nil {
		return err
	}
	if !s.view.You.Host || s.view.You.Side == 0 || s.view.Players > 1 || s.view.Phase == protocol.PhaseLobby {
		return protocol.ErrInvalid.Errorf(`that token is for a room of several players; give it to "hangman join"`)
	}
	if s.view.Phase == protocol.PhaseOver {
		s.Say("This game is over. %s", usertext.Printable(s.view.Status))
		return nil
	}
	s.Say("Guess a letter or the whole word. ? gives a hint, and Ctrl-D ends the game.")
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
			s.Say("This game has moved on in another window.")
			s.view, err = s.Seat.View(ctx)
		}
	}
	if errors.Is(err, errEnd) {
		return nil
	}
	return err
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
	secret, ok := s.AskSecret("\nSecret word (it will not show): ")
	if !ok {
		return errEnd
	}
	err := s.act(ctx, protocol.Action{Type: protocol.ActionSecret, Word: secret})
	if errors.Is(err, protocol.ErrInvalid) {
		s.Say("Try another: %v.", err)
		return nil
	}
	return err
}

func (s *Solo) playRound(ctx context.Context) error {
	if s.view.Again {
		s.Say("\nThat was the whole list. Here it is again, shuffled.")
	}
	s.Say("\nRound %d", s.view.WordNumber)
	if own := s.view.Own(); s.Resume != "" && own.Won+own.Lost > 0 && len(s.view.Board.Guesses) > 0 {
		s.sayScore()
	}
	s.showBoard(s.view)
	for s.view.Phase == protocol.PhasePlaying {
		text, ok := s.Ask("Guess: ")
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
		s.Say("Saved. To go on: %s", s.Resume)
		return errEnd
	}
	if err := s.act(ctx, giveUp(s.view)); err != nil {
		return err
	}
	s.Say("\n%s", usertext.Printable(s.view.Board.Board()))
	s.sayOutcome()
	s.sayScore()
	return errEnd
}

func (s *Solo) sayOutcome() {
	if s.view.Board.State == hangman.Won {
		s.Say("You won! The word is %s.", usertext.Printable(s.view.Word))
	} else {
		s.Say("You lost. The word is %s.", usertext.Printable(s.view.Word))
	}
}

func (s *Solo) sayScore() {
	own := s.view.Own()
	s.Say("Score: %d won, %d lost, streak %d", own.Won, own.Lost, own.Streak)
}

func (s *Solo) playMove(ctx context.Context, text string) error {
	if text == "" {
		s.Say("Type a letter, the whole word, or ? for a hint.")
		return nil
	}
	switch err := s.act(ctx, move(text)); {
	case err == nil:
		s.sayMove(*s.view.Board.Last)
	case errors.Is(err, protocol.ErrLastLife):
		s.Say("This word has no hint, and uncovering a letter would cost your last life.")
	case errors.Is(err, protocol.ErrRoundOver) || !ui.IsRefusal(err):
		return err
	default:
		s.Say("The %s. That costs nothing.", usertext.Printable(err.Error()))
	}
	return nil
}

func (s *Solo) sayMove(last protocol.Move) {
	switch guess := usertext.Printable(last.Guess); last.Result {
	case protocol.ResultHinted:
		s.Say("Hint: %s", usertext.Printable(s.view.Board.Hint))
		return
	case protocol.ResultRepeated:
		s.Say("You already guessed '%s'.", guess)
		return
	case protocol.ResultMissed:
		s.Say("No, not '%s'.", guess)
	case protocol.ResultFound:
		s.Say("Yes, '%s'!", guess)
	default:
		s.Say("%s", usertext.Printable(s.view.News))
	}
	s.showBoard(s.view)
}
