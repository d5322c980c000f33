package wordsearch_test

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/hangman/hangman/internal/text/rude"
	"github.com/hangman/hangman/wordsearch"
)

// This scanner shares no code with the placer. It knows only scripts whose letters are single runes.

type point = wordsearch.Cell

func spell(text string) []string {
	var cells []string
	for _, r := range text {
		if unicode.IsLetter(r) {
			cells = append(cells, string(unicode.ToUpper(r)))
		}
	}
	return cells
}

// runs returns every straight run of three cells or more, by its text.
func runs(grid [][]string, longest int) map[string][][]point {
	found := map[string][][]point{}
	for r := range grid {
		for c := range grid[r] {
			for _, d := range [][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
				text, run := "", []point{}
				for y, x := r, c; len(run) < longest && y >= 0 && y < len(grid) && x >= 0 && x < len(grid[y]) && grid[y][x] != ""; y, x = y+d[0], x+d[1] {
					text, run = text+grid[y][x], append(run, point{Row: y + 1, Column: x + 1})
					if len(run) >= 3 {
						found[text] = append(found[text], run)
					}
				}
			}
		}
	}
	return found
}

func between(a, b point) []point {
	toward := func(from, to int) int { return from + max(-1, min(1, to-from)) }
	cells := []point{a}
	for a != b {
		a = point{Row: toward(a.Row, b.Row), Column: toward(a.Column, b.Column)}
		cells = append(cells, a)
	}
	return cells
}

func within(run, whole []point) bool {
	return !slices.ContainsFunc(run, func(c point) bool { return !slices.Contains(whole, c) })
}

// faults returns the breaches of the first three guarantees.
func faults(p *wordsearch.Puzzle, words []string) (faults []string) {
	meant, longest := [][]point{}, 12
	for _, w := range p.Words {
		var read []string
		cells := between(w.Start, w.End)
		for _, c := range cells {
			read = append(read, p.Grid[c.Row-1][c.Column-1])
		}
		if !slices.Equal(read, spell(w.Word)) {
			faults = append(faults, fmt.Sprint(w.Word, " reads as ", read))
		}
		if slices.ContainsFunc(meant, func(other []point) bool { return within(cells, other) || within(other, cells) }) {
			faults = append(faults, w.Word+" shares all its cells with another")
		}
		meant, longest = append(meant, cells), max(longest, len(cells))
	}
	if len(p.Words)+len(p.Duplicates) != len(words) {
		faults = append(faults, fmt.Sprint("placed ", len(p.Words), " of ", len(words)))
	}
	meant = append(meant, p.MessageCells)
	all := runs(p.Grid, longest)
	for _, word := range slices.Concat(words, rude.Words(p.Lang)) {
		for _, run := range all[strings.Join(spell(word), "")] {
			if !slices.ContainsFunc(meant, func(whole []point) bool { return within(run, whole) }) {
				faults = append(faults, fmt.Sprint(word, " strays at ", run))
			}
		}
	}
	return faults
}
