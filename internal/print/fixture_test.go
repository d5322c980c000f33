package print

import (
	"strings"
	"testing"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/wordsearch"
)

// solved returns the puzzle that a grid is, so that a test does not depend on how grids are made.
// A dot is a cell outside the shape.
func solved(t *testing.T, grid, words, secrets string) *wordsearch.Puzzle {
	t.Helper()
	g, err := wordsearch.ParseGrid(grid)
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range g {
		for i := range row {
			row[i] = strings.TrimSuffix(row[i], ".")
		}
	}
	p, err := wordsearch.Solve(g, strings.Fields(words), wordsearch.Options{Secrets: strings.Fields(secrets)})
	if err != nil || len(p.Missing) > 0 {
		t.Fatalf("got %+v, %v", p, err)
	}
	return p
}

// withMessage hides a message in the first cells that no word has.
func withMessage(p *wordsearch.Puzzle, text string) *wordsearch.Puzzle {
	used := section{Puzzle: p}.answerCells()
	letters := len(wordsearch.Letters(text))
	for i, row := range p.Grid {
		for j := range row {
			cell := wordsearch.Cell{Row: i + 1, Column: j + 1}
			if !used[cell] && len(p.MessageCells) < letters {
				p.MessageCells = append(p.MessageCells, cell)
			}
		}
	}
	p.Message = text
	return p
}

func sheetOf(title string, look Look, puzzles ...*wordsearch.Puzzle) Sheet {
	return Sheet{Set: puzzle.Set{Title: title, Puzzles: puzzles}, Look: look}
}

// withClues takes pairs of a word and its clue.
func withClues(s Sheet, pairs ...string) Sheet {
	s.Clues = map[string]hangman.Entry{}
	for i := 0; i < len(pairs); i += 2 {
		s.Clues[pairs[i]] = hangman.Entry{Word: pairs[i], Hint: pairs[i+1]}
	}
	return s
}

func pets(t *testing.T, secrets string) *wordsearch.Puzzle {
	t.Helper()
	p := solved(t, `
		R A B B I T G O
		O D J O B M X P
		C Z L Q W O E A
		K A V Y N U H R
		F J T L Z S K R
		I M Q V B E W O
		S X G O D Y N T
		H A M S T E R U`, "rabbit cat dog hamster fish parrot", secrets)
	p.Seed = 7
	return p
}

func formatNamed(t *testing.T, name string) Format {
	t.Helper()
	format, ok := FindFormat(name)
	if !ok {
		t.Fatalf("there is no format %s", name)
	}
	return format
}

func write(t *testing.T, format string, s Sheet) string {
	t.Helper()
	file, _, err := formatNamed(t, format).Write(t.Context(), s)
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

// sectionsOf returns the sections that a PDF of a sheet has.
func sectionsOf(t *testing.T, s Sheet) []section {
	t.Helper()
	s.prepare(formatNamed(t, "pdf"))
	return s.sections()
}
