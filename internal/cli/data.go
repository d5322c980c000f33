package cli

import (
	"cmp"
	"os"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/internal/cli/profile"
)

// A dataFlag is --data.
type dataFlag struct{ dir string }

func (f *dataFlag) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.dir, "data", "", "keep data in the folder `DIR` (default: your data folder)")
	_ = cmd.MarkFlagDirname("data")
}

func (f *dataFlag) get() string               { return cmp.Or(f.dir, os.Getenv("HANGMAN_DATA")) }
func (f *dataFlag) profile() *profile.Profile { return profile.New(f.get()) }
