package cli

import (
	"errors"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/hangman/hangman/internal/message"
)

// An unreadFlags error stopped the reading of the command line before its end.
type unreadFlags struct{ error }

func (u unreadFlags) Unwrap() error { return u.error }

// flagError puts a message in place of the flag parser's own words.
func flagError(cmd *cobra.Command, err error) error {
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return message.Error("flag.bad_value",
			"flag", bad.GetFlag().Name, "given", message.QuoteStart(bad.GetValue(), 40), "advice", valueAdvice(bad))
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		flag := spelled(unknown.GetSpecifiedName(), unknown.GetSpecifiedShortnames())
		err = message.Error("flag.unknown", "flag", flag)
	}
	if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		flag := spelled(bare.GetSpecifiedName(), bare.GetSpecifiedShortnames())
		err = message.Error("flag.needs_value", "flag", flag)
	}
	if odd, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		err = message.Error("flag.syntax", "flag", odd.GetSpecifiedFlag())
	}
	return seeHelp(cmd, err)
}

// spelled returns a flag as it was typed: by its name, or as the first of a run of letters.
func spelled(name, letters string) string {
	if letters == "" {
		return "--" + name
	}
	return "-" + string([]rune(letters)[0])
}

// valueAdvice says what a flag takes. This program's own types of flag say that themselves.
func valueAdvice(bad *pflag.InvalidValueError) *message.Message {
	if advice, ok := errors.AsType[*message.Message](bad); ok {
		return advice
	}
	switch bad.GetFlag().Value.Type() {
	case "bool":
		return message.New("flag.use_boolean")
	case "int":
		return message.New("flag.use_whole")
	case "float64":
		return message.New("flag.use_number")
	}
	return message.New("flag.use_commas")
}
