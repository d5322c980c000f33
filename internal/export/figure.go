package export

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/hangman/hangman/figure"
)

// stages are a figure's drawings. They share most of their lines, so each has only the indexes of those.
type stages struct {
	Lives int      `json:"lives"`
	Lines []string `json:"lines"`
	// Playing and Won are by the misses.
	Playing [][]int `json:"playing"`
	Won     [][]int `json:"won"`
}

func stagesOf(theme string, lives int) (stages, error) {
	f, err := figure.New(theme, nil)
	if err != nil {
		return stages{}, err
	}
	s, index := stages{Lives: lives}, map[string]int{}
	draw := func(misses int, won bool) (drawing []int) {
		for line := range strings.Lines(string(f.At(figure.Stage{Misses: misses, Lives: lives, Won: won}).SVG())) {
			if _, isKnown := index[line]; !isKnown {
				index[line] = len(s.Lines)
				s.Lines = append(s.Lines, relative(line))
			}
			drawing = append(drawing, index[line])
		}
		return drawing
	}
	for misses := range lives {
		s.Playing, s.Won = append(s.Playing, draw(misses, false)), append(s.Won, draw(misses, true))
	}
	s.Playing = append(s.Playing, draw(lives, false))
	return s, nil
}

// relative writes each point of a path as the step from the one before. A shape that has only moved then compresses away.
func relative(line string) string {
	const start = `<path d="M`
	points, isPath := strings.CutPrefix(line, start)
	points, rest, _ := strings.Cut(points, `"`)
	if !isPath {
		return line
	}
	var steps strings.Builder
	var last [2]float64
	for i, number := range strings.Fields(points) {
		at, _ := strconv.ParseFloat(number, 64) // package figure wrote it, with one decimal
		fmt.Fprintf(&steps, " %g", math.Round(10*(at-last[i%2]))/10)
		last[i%2] = at
	}
	return `<path d="m` + steps.String() + `"` + rest
}
