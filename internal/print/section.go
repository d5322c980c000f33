package print

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/wordsearch"
)

// The spaces in a row of blanks. A line may break only at the one between words.
const (
	betweenBlanks = "\u00a0"
	betweenWords  = "\u2003"
)

// A section is one puzzle as the pupil gets it, or its key, with its texts in the
// reader's language. Every format but JSON shows the same sections.
type section struct {
	// IsMirrored says that the reader's language is written from right to left.
	IsMirrored bool
	*wordsearch.Puzzle
	IsKey bool
	Title string
	// NamePrompt stands before the line for the pupil's name. A key has none.
	NamePrompt string
	// IsNamed says that the prompt is the name of the pupil whose copy this is.
	IsNamed bool
	// Label numbers a copy, and names a key.
	Label string
	// Items are the words or clues.
	Items []string
	// Instruction tells the pupil what to do. A key has none.
	Instruction string
	// WriteIn says that each item is a clue, with a line to write its word on.
	WriteIn bool
	// Tasks take the place of the grid and the items in hangman on paper. OnCards says that they are to be cut out.
	Tasks   []task
	OnCards bool
	// Notes are lines about the message or the secret words.
	Notes []string
	// Footer gives the seed, if the puzzle was made from one.
	Footer string

	pictures map[string][]byte
}

// sections returns the puzzles, and then their keys.
func (s *Sheet) sections() []section {
	var puzzles, keys []section
	for i := range s.Puzzles {
		if s.Key != KeyOnly {
			puzzles = append(puzzles, s.section(i, false))
		}
		if s.Key != KeyNo {
			keys = append(keys, s.section(i, true))
		}
	}
	return append(puzzles, keys...)
}

func (s *Sheet) section(index int, isKey bool) section {
	p := s.Puzzles[index]
	sec := section{Puzzle: p, IsKey: isKey, Title: s.Title, pictures: s.Pictures}
	sec.IsMirrored = s.Locale.Direction() == "rtl"
	if s.Blanks == nil {
		sec.Items, sec.Notes = s.items(p, isKey), s.notes(p, isKey)
	} else {
		sec.Tasks, sec.OnCards = s.tasks(sec), s.Blanks.Cards && !isKey
	}
	var labels []string
	if isKey {
		labels = append(labels, s.Locale.Text("sheet.key"))
	} else {
		sec.NamePrompt = s.Locale.Text("sheet.name")
		sec.WriteIn = len(s.shownClues) > 0
		sec.Instruction = s.Locale.Text(sec.instructionID())
	}
	if s.Names != nil && !isKey {
		sec.NamePrompt, sec.IsNamed = s.Names[index], true
	}
	if s.Names != nil {
		labels = append(labels, s.Names[index])
	} else if len(s.Puzzles) > 1 {
		labels = append(labels, s.Locale.Text("sheet.number", "number", index+1))
	}
	sec.Label = s.Locale.List(labels)
	if p.Seed != 0 {
		sec.Footer = s.Locale.Text("sheet.seed", "seed", p.Seed)
	}
	return sec
}

func (s section) instructionID() string {
	switch {
	case s.OnCards:
		return "sheet.cut_cards"
	case s.Tasks != nil:
		return "sheet.fill_blanks"
	case s.WriteIn:
		return "sheet.solve_clues"
	}
	return "sheet.find_words"
}

// items returns what to look for. With clues the items are numbered, so that the key can be matched to them.
// A key has one item for each of the puzzle's words, in the same order.
func (s *Sheet) items(p *wordsearch.Puzzle, isKey bool) []string {
	var items []string
	number := 0
	for _, w := range p.Words {
		item := w.Word
		switch {
		case w.Secret && !isKey:
			continue
		case w.Secret:
			item = s.Locale.Text("sheet.secret", "word", item)
		case len(s.shownClues) > 0:
			if clue := s.shownClues[w.Word]; clue != "" && !isKey {
				item = fmt.Sprintf("%s (%d)", clue, len(w.Cells()))
			}
			if reading := s.Clues[w.Word].Reading; reading != "" && isKey {
				item = s.Locale.Text("status.read_as", "word", item, "reading", reading)
			}
			number++
			item = fmt.Sprintf("%d. %s", number, item)
		}
		items = append(items, item)
	}
	return items
}

func (s *Sheet) notes(p *wordsearch.Puzzle, isKey bool) []string {
	secrets := 0
	for _, w := range p.Words {
		if w.Secret {
			secrets++
		}
	}
	var lines []string
	if secrets > 0 && !isKey {
		lines = append(lines, s.Locale.Text("sheet.secrets", "n", secrets))
	}
	switch {
	case p.Message == "":
		return lines
	case isKey:
		return append(lines, s.Locale.Text("sheet.message"), usertext.Tidy(p.Message))
	}
	return append(lines, s.Locale.Text("sheet.message_blanks"), blanks(p.Message, puzzle.Alphabet(p)))
}

// blanks returns a text with an underscore for each letter. Underscores have no
// direction of their own, so those of a right-to-left text are reversed here.
func blanks(text string, alphabet hangman.Alphabet) string {
	rightToLeft := usertext.IsRightToLeft(text)
	words := strings.Fields(text)
	for i, word := range words {
		pieces := alphabet.Split(word)
		for j, piece := range pieces {
			if len(wordsearch.Letters(piece)) > 0 {
				pieces[j] = "_"
			}
		}
		if rightToLeft {
			slices.Reverse(pieces)
		}
		words[i] = strings.Join(pieces, betweenBlanks)
	}
	if rightToLeft {
		slices.Reverse(words)
	}
	return strings.Join(words, betweenWords)
}

// heading returns the title and the label as one line.
func (s section) heading() string { return strings.TrimSuffix(s.Title+", "+s.Label, ", ") }

// answerCells returns the cells of the words and of the message.
func (s section) answerCells() map[wordsearch.Cell]bool {
	cells := map[wordsearch.Cell]bool{}
	for _, w := range s.Words {
		for _, c := range w.Cells() {
			cells[c] = true
		}
	}
	for _, c := range s.MessageCells {
		cells[c] = true
	}
	return cells
}

// isRightToLeft goes by the list or, if that has only pictures, by the words.
func (s section) isRightToLeft() bool {
	if len(s.Items) > 0 {
		first, _ := s.cutPicture(s.Items[0])
		if strings.ContainsFunc(first, unicode.IsLetter) {
			return usertext.IsRightToLeft(first)
		}
	}
	return len(s.Words) > 0 && usertext.IsRightToLeft(s.Words[0].Word)
}
