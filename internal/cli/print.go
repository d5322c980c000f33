package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/internal/puzzle"
	"github.com/hangman/hangman/internal/ui/line"
	"github.com/hangman/hangman/internal/worksheet"
)

// printFlags say where a worksheet goes and how it looks.
type printFlags struct {
	output, format, paper, key string
	font                       fontFlag
	look                       worksheet.Sheet
}

const formatNames = "text, json, csv, svg, png, html or pdf"

func (f *printFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVarP(&f.output, "output", "o", "", "write to `FILE`")
	flags.StringVar(&f.format, "format", "", "the `FORMAT`: "+formatNames+" (default: FILE's extension, or text)")
	flags.StringVar(&f.key, "key", "", "say `yes|no|only`: whether to add the answers (default: yes, but not to one image)")
	flags.StringVar(&f.paper, "paper", "a4", "the `PAPER`: a4 or letter")
	flags.BoolVar(&f.look.LargePrint, "large-print", false, "use large, bold letters")
	f.font.register(cmd)
	completeWith(cmd, "format", "text", "json", "csv", "svg", "png", "html", "pdf")
	completeWith(cmd, "key", "yes", "no", "only")
	completeWith(cmd, "paper", "a4", "letter")
}

// choose checks the flags before any work is done. The output may not replace one of the inputs.
func (f *printFlags) choose(cmd *cobra.Command, inputs []string) (format worksheet.Format, err error) {
	if f.output == "-" {
		f.output = ""
	}
	name := f.format
	if name == "" {
		name = strings.TrimPrefix(filepath.Ext(f.output), ".")
	}
	format, known := worksheet.FindFormat(name)
	key, isKey := worksheet.ParseKey(f.key)
	f.look.Key, f.look.Letter = key, strings.EqualFold(f.paper, "letter")
	switch {
	case !known && name != "":
		return format, fmt.Errorf("%q is no format; use --format with %s", name, formatNames)
	case format.Drawn && f.output == "" && line.IsTerminal(cmd.OutOrStdout()):
		return format, fmt.Errorf("a %s file cannot be shown in a terminal; add -o puzzle.%[1]s", format.Name)
	case !isKey:
		return format, fmt.Errorf("--key must be yes, no or only, not %q", f.key)
	case !f.look.Letter && !strings.EqualFold(f.paper, "a4"):
		return format, fmt.Errorf("--paper must be a4 or letter, not %q", f.paper)
	case slices.ContainsFunc(inputs, func(input string) bool { return isSameFile(input, f.output) }):
		return format, fmt.Errorf("writing to %q would replace your own file; choose another name", f.output)
	}
	f.look.Font, err = f.font.load()
	return format, err
}

func isSameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && first.Mode().IsRegular() && os.SameFile(first, second)
}

func (f *printFlags) write(cmd *cobra.Command, format worksheet.Format, sheet worksheet.Sheet) error {
	sheet.Key, sheet.Letter, sheet.LargePrint, sheet.Font = f.look.Key, f.look.Letter, f.look.LargePrint, f.look.Font
	file, unclued, err := format.Write(sheet)
	if errors.As(err, new(*worksheet.GlyphError)) {
		return fmt.Errorf("%w; name a font that has it with --font FILE, or use --format html", err)
	} else if err != nil {
		return failed(err)
	}
	for _, notice := range puzzle.UncluedNotice(unclued) {
		notify(cmd, "%s", notice)
	}
	if f.output != "" {
		return writeFile(f.output, file)
	}
	_, err = cmd.OutOrStdout().Write(file)
	return failed(err)
}
