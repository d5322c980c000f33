package cli

import (
	"bytes"
	"errors"
	"image/png"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/figure"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/ui/line"
	"github.com/hangman/hangman/internal/ui/window"
)

const (
	imageSide = 1400
	lastLook  = 2 * time.Second
)

type drawFlags struct {
	theme  string
	output string
	parts  int
	sets   []string

	figure  figure.Figure
	console *line.Console
	asking  bool
}

func drawCommand() *cobra.Command {
	var f drawFlags
	cmd := &cobra.Command{
		Use:     "draw",
		GroupID: groupPlay,
		Short:   "Draw the figure, part by part",
		Long: "Draw the figure part by part, in a window, in the terminal if there is no display, or in a file.\n\n" +
			"The lengths are " + strings.Join(figure.LengthNames(), ", ") + ".",
		Example: `  hangman draw
  hangman draw --parts 8 --set HeadRadius=0.35 -o figure.svg
  hangman draw --parts 3 --theme balloons -o figure.png`,
		Annotations: exactOutput,
		Args:        noArgs,
		RunE:        func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	cmd.Flags().SortFlags = false
	cmd.Flags().StringVarP(&f.output, "output", "o", "", "write to `FILE`, an SVG or PNG, and open no window")
	numberFlag(cmd, &f.parts, "parts", "draw `N` parts, 0 to 8, and ask nothing", 0, figure.Parts)
	cmd.Flags().StringArrayVar(&f.sets, "set", nil, "change a length, as `NAME=NUMBER`; repeatable")
	themeFlag(cmd, &f.theme)
	return cmd
}

func (f *drawFlags) check() (err error) {
	lengths := map[string]float64{}
	for _, set := range f.sets {
		name, value, _ := strings.Cut(set, "=")
		if lengths[strings.TrimSpace(name)], err = strconv.ParseFloat(strings.TrimSpace(value), 64); err != nil {
			return message.Error("draw.bad_set", "given", message.Quote(set))
		}
	}
	if kind := strings.ToLower(filepath.Ext(f.output)); f.output != "" && kind != ".svg" && kind != ".png" {
		return message.Error("draw.bad_output", "name", message.Quote(f.output))
	}
	f.figure, err = figure.New(f.theme, lengths)
	return err
}

func (f *drawFlags) run(cmd *cobra.Command) error {
	if err := f.check(); err != nil {
		return err
	}
	f.console, f.asking = newConsole(cmd), !cmd.Flags().Changed("parts")
	if f.output != "" {
		return f.toFile()
	}
	title := localeOf(cmd).Text("site.name")
	err := window.Run(window.Options{Title: title, Scene: window.Drawing{Picture: f.stage(f.parts)}}, f.inWindow)
	switch {
	case errors.Is(err, window.ErrNoDisplay):
		f.grow(func(parts int) { f.console.Draw(f.stage(parts).Text()) })
	case errors.Is(err, window.ErrClosed):
		f.console.Line("")
	default:
		return failed(err)
	}
	return nil
}

func (f *drawFlags) stage(parts int) *figure.Picture {
	return f.figure.At(figure.Stage{Misses: parts, Lives: figure.Parts})
}

// grow shows each stage that is asked for. It returns the last, and whether the input ended.
func (f *drawFlags) grow(show func(parts int)) (parts int, ended bool) {
	for parts = f.parts; ; parts++ {
		if show(parts); !f.asking || parts == figure.Parts {
			return parts, false
		}
		if more, answered := line.AskContinue(f.console); !more {
			return parts, !answered
		}
	}
}

func (f *drawFlags) inWindow(w *window.Window) error {
	done := make(chan struct{})
	go func() {
		parts, _ := f.grow(func(parts int) { w.Show(window.Drawing{Picture: f.stage(parts)}) })
		if !f.asking {
			f.console.Say("draw.close")
			return
		} else if parts == figure.Parts {
			time.Sleep(lastLook)
		}
		close(done)
	}()
	select {
	case <-done:
		return nil
	case err := <-w.Ended:
		return err
	}
}

func (f *drawFlags) toFile() error {
	parts, ended := f.grow(func(int) {})
	if ended && parts == 0 { // nobody is there to answer
		parts = figure.Parts
	}
	if strings.EqualFold(filepath.Ext(f.output), ".svg") {
		return writeFile(f.output, f.stage(parts).SVG())
	}
	var file bytes.Buffer
	if err := png.Encode(&file, f.stage(parts).Image(imageSide, imageSide)); err != nil {
		return failed(err)
	}
	return writeFile(f.output, file.Bytes())
}
