package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/cli/profile"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/protocol"
)

type recordingSeat struct {
	ui.Seat
	profile *profile.Profile // nil once it has failed
	warn    func(error)
}

// recording returns a seat whose finished words go into the statistics. If
// they cannot be stored, it warns once and the game goes on.
func recording(seat ui.Seat, own *profile.Profile, warn func(error)) ui.Seat {
	return &recordingSeat{seat, own, warn}
}

func (r *recordingSeat) Act(ctx context.Context, a protocol.Action) (protocol.View, error) {
	v, err := r.Seat.Act(ctx, a)
	endedWord := err == nil && a.Type.IsMove() && v.Word != ""
	if !endedWord || r.profile == nil {
		return v, err
	}
	if err := r.profile.Record(playedWord(v), v.Board.State == hangman.Won); err != nil {
		r.profile = nil
		r.warn(err)
	}
	return v, nil
}

// playedWord returns the word that a view has just given away, without uploads, which a terminal cannot show.
func playedWord(v protocol.View) profile.Word {
	entry := hangman.Entry{Word: v.Word, Hint: v.Board.Hint, Reading: v.Reading}
	return profile.Word{Entry: entry, Lang: v.Lang, StrictAccents: v.StrictAccents, NativeLetters: v.NativeLetters}
}

func warnStats(cmd *cobra.Command) func(error) {
	return func(err error) {
		notify(cmd, message.New("stats.left_out", "cause", err))
	}
}
