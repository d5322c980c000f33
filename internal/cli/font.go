package cli

import (
	"github.com/spf13/cobra"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/print/typeset"
)

// A fontFlag is --font.
type fontFlag struct{ file string }

func (f *fontFlag) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.file, "font", "", "draw letters with the font in `FILE`, for scripts that the built-in one lacks")
}

// load returns nil if no font was named.
func (f *fontFlag) load() (*typeset.Font, error) {
	if f.file == "" {
		return nil, nil
	}
	data, err := readFile(f.file, 128)
	if err != nil {
		return nil, err
	}
	font, err := typeset.Parse(data)
	if err != nil {
		return nil, message.At(f.file, err)
	}
	return font, nil
}
