package cli

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/hangman/hangman/internal/message"
)

// A choiceValue is a flag that takes one of a few names, in any case.
type choiceValue[T ~string] struct {
	value   *T
	choices []T
}

// choiceFlag adds such a flag, with its completions. Its default is what value holds.
func choiceFlag[T ~string](cmd *cobra.Command, value *T, name, usage string, choices ...T) {
	cmd.Flags().Var(choiceValue[T]{value, choices}, name, usage)
	completeWith(cmd, name, choices)
}

func (c choiceValue[T]) String() string { return string(*c.value) }
func (c choiceValue[T]) Type() string   { return "string" }

func (c choiceValue[T]) Set(text string) error {
	choice := T(strings.ToLower(text))
	if !slices.Contains(c.choices, choice) {
		return message.Error("flag.use_choice", "choices", message.OneOf(c.choices))
	}
	*c.value = choice
	return nil
}

// A choicesValue is a [choiceValue] that may be repeated.
type choicesValue[T ~string] struct {
	values  *[]T
	choices []T
}

func choicesFlag[T ~string](cmd *cobra.Command, values *[]T, name, usage string, choices ...T) {
	cmd.Flags().Var(choicesValue[T]{values, choices}, name, usage)
	completeWith(cmd, name, choices)
}

func (c choicesValue[T]) String() string { return strings.Join(names(*c.values), ",") }
func (c choicesValue[T]) Type() string   { return "stringArray" }

func (c choicesValue[T]) Set(text string) error {
	var choice T
	err := choiceValue[T]{&choice, c.choices}.Set(text)
	*c.values = append(*c.values, choice)
	return err
}

func completeWith[T ~string](cmd *cobra.Command, flag string, choices []T) {
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(names(choices), cobra.ShellCompDirectiveNoFileComp))
}

func names[T ~string](values []T) (names []string) {
	for _, value := range values {
		names = append(names, string(value))
	}
	return names
}

// A numberValue is a flag that takes a whole number within bounds.
type numberValue struct {
	value       *int
	least, most int
}

const unbounded = math.MaxInt

// numberFlag adds such a flag. Its default is what value holds.
func numberFlag(cmd *cobra.Command, value *int, name, usage string, least, most int) {
	cmd.Flags().Var(numberValue{value, least, most}, name, usage)
}

func (n numberValue) String() string { return strconv.Itoa(*n.value) }
func (n numberValue) Type() string   { return "int" }

func (n numberValue) Set(text string) error {
	number, err := strconv.Atoi(text)
	switch {
	case err == nil && number >= n.least && number <= n.most:
		*n.value = number
		return nil
	case n.most == unbounded:
		return message.Error("flag.use_at_least", "least", n.least)
	}
	return message.Error("flag.use_range", "least", n.least, "most", n.most)
}

// A timeValue is a flag that takes a span of time, also in days.
type timeValue struct{ value *time.Duration }

const day = 24 * time.Hour

// timeFlag adds such a flag. Its default is what value holds.
func timeFlag(cmd *cobra.Command, value *time.Duration, name, usage string) {
	cmd.Flags().Var(timeValue{value}, name, usage)
}

func (t timeValue) Type() string { return "duration" }

func (t timeValue) String() string {
	if *t.value == 0 {
		return ""
	} else if *t.value%day == 0 {
		return fmt.Sprintf("%dd", *t.value/day)
	}
	return t.value.String()
}

func (t timeValue) Set(text string) (err error) {
	if number, ok := strings.CutSuffix(text, "d"); ok {
		var days int64
		days, err = strconv.ParseInt(number, 10, 17) // more would overflow
		*t.value = time.Duration(days) * day
	} else {
		*t.value, err = time.ParseDuration(text)
	}
	if err != nil {
		return message.Error("flag.use_time")
	}
	return nil
}

// hasFlagsBesides reports whether a command was given any flag but those named.
func hasFlagsBesides(cmd *cobra.Command, names ...string) (found bool) {
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		found = found || !slices.Contains(names, flag.Name)
	})
	return found
}
