package ui

import (
	"cmp"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/figure"
	"github.com/hangman/hangman/protocol"
)

// Stage returns how far a view's figure has come.
func Stage(v protocol.View) figure.Stage {
	if b := v.Board; b != nil {
		return figure.Stage{Misses: b.Misses, Lives: b.Lives, Won: b.State == hangman.Won}
	}
	return figure.Stage{Lives: v.Settings.Lives}
}

// Figure returns the viewer's theme, or else the room's, or the default if this release lacks that.
func Figure(theme string, v protocol.View) figure.Figure {
	f, _ := figure.New(cmp.Or(theme, v.Settings.Theme), nil)
	return f
}
