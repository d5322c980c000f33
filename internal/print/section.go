package print

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/wordsearch"
)

// A side is a puzzle as the pupil gets it, or its key. Every format shows the same sides.
type side struct {
	*wordsearch.Puzzle
	IsKey bool
	Title string
	// Label numbers a copy, and names a key.
	Label string
	// Items are the words or clues; Notes are lines about the message or the secrets.
	Items []string
	Notes []string
}

// sides returns the puzzles, and then their keys.
func (s *Sheet) sides() []side {
	var sides []side
	for _, isKey := range []bool{false, true} {
		if isKey && s.Key == KeyNo || !isKey && s.Key == KeyOnly {
			continue
		}
		for i, p := range s.Puzzles {
			var labels []string
			if isKey {
				labels = append(labels, s.Locale.Text("sheet.key"))
			}
			if len(s.Puzzles) > 1 {
				labels = append(labels, s.Locale.Text("sheet.number", "number", i+1))
			}
			sides = append(sides, side{p, isKey, s.Title, strings.Join(labels, ", "), s.items(p, isKey), s.notes(p, isKey)})
		}
	}
	return sides
}

func (s *Sheet) items(p *wordsearch.Puzzle, isKey bool) []string {
	var items []string
	n := 0
	for _, w := range p.Words {
		item, clue := w.Word, s.shownClues[w.Word]
		switch {
		case w.Secret && !isKey:
			continue
		case w.Secret:
			item = s.Locale.Text("sheet.secret", "word", item)
		case len(s.shownClues) > 0:
			if clue != "" && !isKey {
				item = fmt.Sprintf("%s (%d)", clue, len(w.Cells()))
			}
			n++
			item = fmt.Sprintf("%d. %s", n, item)
		}
		items = append(items, item)
	}
	return items
}

func (s *Sheet) notes(p *wordsearch.Puzzle, isKey bool) []string {
	var lines []string
	secrets := len(slices.DeleteFunc(slices.Clone(p.Words), func(w wordsearch.Placement) bool { return !w.Secret }))
	if secrets > 0 && !isKey {
		lines = append(lines, s.Locale.Text("sheet.secrets", "n", secrets))
	}
	if p.Message != "" && isKey {
		return append(lines, s.Locale.Text("sheet.message"), usertext.Tidy(p.Message))
	} else if p.Message != "" {
		return append(lines, s.Locale.Text("sheet.message_blanks"), blanks(p.Message))
	}
	return lines
}

// blanks has an underscore for each letter, and may wrap only between words.
func blanks(message string) string {
	words := strings.Fields(message)
	for i, word := range words {
		pieces := hangman.Split(word)
		for j, piece := range pieces {
			if len(wordsearch.Letters(piece)) > 0 {
				pieces[j] = "_"
			}
		}
		if usertext.IsRightToLeft(message) {
			slices.Reverse(pieces)
		}
		words[i] = strings.Join(pieces, "\u00a0")
	}
	if usertext.IsRightToLeft(message) {
		slices.Reverse(words)
	}
	return strings.Join(words, "\u2003")
}

// answerCells returns the cells of the words and of the message.
func (s side) answerCells() map[wordsearch.Cell]bool {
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

func (s side) isRightToLeft() bool { return len(s.Items) > 0 && usertext.IsRightToLeft(s.Items[0]) }
