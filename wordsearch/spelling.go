package wordsearch

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/hangman/hangman"
)

// A symbol stands for one kind of cell.
type symbol uint16

const (
	empty symbol = iota
	wall         // outside the grid or its shape
)

// A spelling turns words into cells, and cells into symbols.
type spelling struct {
	alphabet             hangman.Alphabet
	lowercase, noAccents bool

	symbols map[string]symbol
	text    []string // by symbol
	looks   []look   // by symbol
}

func newSpelling(words []string, o Options) (*spelling, error) {
	if o.Lang == "" {
		o.Lang = hangman.DetectLanguage(words)
	}
	alphabet, err := hangman.NewAlphabet(o.Lang)
	if o.NativeLetters && alphabet.Lang() != "ko" {
		alphabet = alphabet.Native()
	}
	return &spelling{
		alphabet: alphabet, lowercase: o.Lowercase, noAccents: o.NoAccents,
		symbols: map[string]symbol{}, text: []string{"", ""}, looks: []look{0, 0},
	}, err
}

// Letters returns the letters of a word, one for each cell that it takes in a grid.
func Letters(word string) []string {
	if isPlain(word) {
		return strings.Split(word, "")
	}
	return slices.DeleteFunc(hangman.Split(word), takesNoCell)
}

func takesNoCell(piece string) bool { return !hangman.IsLetter(piece) && piece != "ー" }

func isPlain(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return r|0x20 < 'a' || r|0x20 > 'z' })
}

func (s *spelling) cells(word string) []string {
	if s.lowercase && strings.Contains(word, "Σ") {
		word = strings.ReplaceAll(word+" ", "Σ ", "ς ")
	}
	if s.alphabet.IsNative() {
		return mapEach(slices.DeleteFunc(s.alphabet.Split(word), takesNoCell), s.cell)
	}
	return mapEach(Letters(word), s.cell)
}

func (s *spelling) cell(letter string) string {
	if s.noAccents && !isJoined(letter) {
		// A letter that the language counts as its own, such as Spanish ñ, has no accent to lose.
		if key, own := s.alphabet.Key(letter); !own || key == unaccented(key) {
			letter = unaccented(s.alphabet.Lower(letter))
		} else {
			letter = key
		}
	}
	if s.lowercase {
		return s.alphabet.Lower(letter)
	}
	return s.alphabet.Upper(strings.ReplaceAll(letter, "ẞ", "ß"))
}

func (s *spelling) spell(word string) []symbol { return mapEach(s.cells(word), s.symbol) }

func (s *spelling) symbol(cell string) symbol {
	id, ok := s.symbols[cell]
	if !ok {
		id = symbol(len(s.text))
		s.symbols[cell], s.text, s.looks = id, append(s.text, cell), append(s.looks, lookOf(cell))
	}
	return id
}

// isJoined reports whether a cell has a Latin letter of several characters, such as ij.
func isJoined(cell string) bool {
	first, size := utf8.DecodeRuneInString(cell)
	second, _ := utf8.DecodeRuneInString(cell[size:])
	return unicode.Is(unicode.Latin, first) && unicode.IsLetter(second)
}

// unaccented leaves alone the scripts whose marks are vowels.
func unaccented(letter string) string {
	r, _ := utf8.DecodeRuneInString(letter)
	if len(letter) < 2 || isJoined(letter) {
		return letter
	}
	if !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Hebrew, unicode.Arabic) {
		return letter
	}
	r, _ = utf8.DecodeRuneInString(norm.NFD.String(letter))
	return string(r)
}

// A look is a cell as a quick reader takes it: with no case, accent or final form.
type look uint32

func lookOf(cell string) look {
	if len(cell) == 1 {
		return look(cell[0] | 0x20)
	}
	const forms = "ıiςσłløođdךכםמןנףפץצ"
	var l look
	for _, r := range strings.ToLower(unaccented(cell)) {
		if i := slices.Index([]rune(forms), r); i >= 0 && i%2 == 0 {
			r = []rune(forms)[i+1]
		}
		l = l*0x10ffff + look(r)
	}
	return l
}

func looksOf(word string) []look {
	if !isPlain(word) {
		return mapEach(Letters(word), lookOf)
	}
	looks := make([]look, len(word))
	for i := range looks {
		looks[i] = lookOf(word[i : i+1])
	}
	return looks
}
