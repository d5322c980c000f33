package cli

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/print"
	"github.com/hangman/hangman/internal/ui/line"
)

// printFlags say where a worksheet goes and how it looks.
type printFlags struct {
	output, format string
	font           fontFlag
	look           print.Look
}

func formatNames() (names []string) {
	for _, format := range print.Formats() {
		names = append(names, format.Name)
	}
	return names
}

func (f *printFlags) register(cmd *cobra.Command) {
	f.look.Paper = print.A4
	cmd.Flags().StringVarP(&f.output, "output", "o", "", "write to `FILE`")
	choiceFlag(cmd, &f.format, "format",
		"the `FORMAT`: "+oneOf(formatNames())+" (default: FILE's extension, or text)", formatNames()...)
	choiceFlag(cmd, &f.look.Key, "key", "say `yes|no|only`: whether to add the answers (default: yes, but not to one image)",
		print.KeyYes, print.KeyNo, print.KeyOnly)
	choiceFlag(cmd, &f.look.Paper, "paper", "the `PAPER`: a4 or letter", print.A4, print.Letter)
	cmd.Flags().BoolVar(&f.look.LargePrint, "large-print", false, "use large, bold letters")
	f.font.register(cmd)
}

// choose checks the flags before any work is done. The output may not replace one of the inputs.
func (f *printFlags) choose(cmd *cobra.Command, inputs []string) (format print.Format, err error) {
	if f.output == "-" {
		f.output = ""
	}
	name := cmp.Or(f.format, strings.TrimPrefix(filepath.Ext(f.output), "."))
	format, known := print.FindFormat(name)
	switch {
	case !known && name != "":
		return format, message.Error("print.no_format",
			"name", message.Quote(name), "choices", message.OneOf(formatNames()))
	case format.Drawn && f.output == "" && line.IsTerminal(cmd.OutOrStdout()):
		return format, message.Error("print.to_terminal", "format", format.Name)
	case slices.ContainsFunc(inputs, func(input string) bool { return isSameFile(input, f.output) }):
		return format, message.Error("print.own_file", "name", message.Quote(f.output))
	}
	f.look.Locale = localeOf(cmd)
	f.look.Font, err = f.font.load()
	return format, err
}

func (f *printFlags) write(cmd *cobra.Command, format print.Format, set puzzle.Set) error {
	file, notices, err := format.Write(cmd.Context(), print.Sheet{Set: set, Look: f.look})
	if errors.As(err, new(*print.GlyphError)) {
		return message.Then(err, message.New("advice.use_font"))
	} else if err != nil {
		return failed(err)
	}
	for _, notice := range notices {
		notify(cmd, notice)
	}
	if f.output != "" {
		return writeFile(f.output, file)
	}
	_, err = cmd.OutOrStdout().Write(file)
	return failed(err)
}
