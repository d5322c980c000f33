package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/protocol"
)

// The exit statuses, besides 0.
const (
	exitFailure     = 1
	exitUsage       = 2 // bad input or usage
	exitInterrupted = 130
)

var errInterrupted = message.Error("cli.interrupted")

// A failure is an error that is not the fault of the user's input.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// failed marks an error, if there is one, as a [failure], unless a room refused the input.
func failed(err error) error {
	code, refused := refusal.Code(err)
	if err == nil || refused && code != protocol.ErrUnavailable && code != protocol.ErrInternal {
		return err
	}
	return failure{err}
}

// notify prints a notice or an error on standard error.
func notify(cmd *cobra.Command, notice error) {
	lines := strings.Split(localeOf(cmd).Render(notice), "\n")
	for i := range lines {
		lines[i] = usertext.Printable(lines[i])
	}
	fmt.Fprintln(cmd.ErrOrStderr(), "hangman:", strings.Join(lines, "\n"))
}
