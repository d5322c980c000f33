package hangman

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hangman/hangman/internal/text/notes"
	"github.com/hangman/hangman/internal/text/usertext"
)

// leastSpelling is the fewest letters in one of two spellings. It tells "grey/gray" from "km/h".
const leastSpelling = 3

// WithNotes reads the secret as a vocabulary list writes it. A part in brackets, as in "(the) cinema", shows from
// the start and need not be typed. Of "colour/color" the first is the secret, and either wins as a whole word.
func WithNotes() Option { return func(s *settings) { s.notes = true } }

// Spellings returns the ways in which an entry such as "colour/color" says that its word may be spelt.
// Most entries have one. The Dutch ĳ is written as two letters.
func Spellings(word string) []string {
	word = usertext.UntieDutch(word)
	if !strings.Contains(WithoutNotes(word), "/") {
		return []string{word}
	}
	parts := strings.Split(word, "/")
	for i, part := range parts {
		parts[i] = strings.TrimSpace(part)
		bare := WithoutNotes(parts[i])
		isCutOpen := strings.Count(part, "(") != strings.Count(part, ")")
		if isCutOpen || countPieces(bare, IsLetter) < leastSpelling || !areAlike(bare, WithoutNotes(parts[0])) {
			return []string{word}
		}
	}
	return parts
}

// areAlike is false of an ending or an article beside a word, as in "Lehrer/innen" and "der/die Deutsche".
func areAlike(a, b string) bool {
	first, other := firstRune(a), firstRune(b)
	return len(strings.Fields(a)) == len(strings.Fields(b)) && unicode.IsLetter(first) &&
		unicode.IsUpper(first) == unicode.IsUpper(other)
}

func countPieces(text string, is func(string) bool) int {
	return len(slices.DeleteFunc(Split(text), func(piece string) bool { return !is(piece) }))
}

// WithoutNotes returns a word without its parts in brackets, unless it has no letters outside them.
func WithoutNotes(word string) string {
	if !strings.ContainsAny(word, "(（[") {
		return word
	}
	pieces := Split(word)
	var bare strings.Builder
	for i, isNote := range notes.Bracketed(pieces) {
		if !isNote {
			bare.WriteString(pieces[i])
		}
	}
	return strings.Join(strings.Fields(bare.String()), " ")
}

// notedSecret returns the secret of an entry with notes, which remembers the entry as it was written.
func notedSecret(word string, a Alphabet) (secret, error) {
	if err := checkSecret(word, a); err != nil {
		return secret{}, err
	}
	s, err := newSecret(Spellings(word)[0], a)
	if err != nil {
		return s, err
	}
	cells := slices.Clone(s.cells())
	for i, isNote := range notes.Shown(s.letters()) {
		if isNote {
			cells[i].key = ""
		}
	}
	if slices.ContainsFunc(cells, func(c cell) bool { return c.key != "" }) {
		**s.hidden = cells
	}
	written := &word
	s.written = &written
	return s, nil
}

// answers returns each text that wins as a whole word.
func (g Game) answers() [][]string {
	if !g.notes {
		return [][]string{g.Letters()}
	}
	var all [][]string
	for _, spelling := range Spellings(**g.secret.written) {
		all = append(all, g.alphabet.Split(WithoutNotes(spelling)), g.alphabet.Split(spelling))
	}
	return append(all, g.alphabet.Split(**g.secret.written))
}
