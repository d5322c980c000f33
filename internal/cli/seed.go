package cli

import (
	"math"
	"math/big"
	"math/rand/v2"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/internal/message"
)

// A seedFlag is --seed: any whole number, or a random one if it is not given.
type seedFlag struct {
	value int64
	given bool
}

func (s *seedFlag) register(cmd *cobra.Command) {
	cmd.Flags().Var(s, "seed", "repeat the same random choices for the same whole number `N`")
}

func (s *seedFlag) Set(text string) error {
	n, ok := new(big.Int).SetString(text, 10)
	if !ok {
		return message.Error("flag.use_whole")
	}
	if !n.IsInt64() {
		n.Mod(n, big.NewInt(math.MaxInt64))
	}
	s.value, s.given = n.Int64(), true
	return nil
}

func (s *seedFlag) String() string {
	if !s.given {
		return ""
	}
	return strconv.FormatInt(s.value, 10)
}

func (s *seedFlag) Type() string { return "int" }

// get returns the seed. A random one is small enough to be exact in JSON.
func (s *seedFlag) get() int64 {
	if !s.given {
		s.value, s.given = rand.Int64N(1<<48), true
	}
	return s.value
}
