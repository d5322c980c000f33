package rude

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/hangman/hangman/internal/text/lookalike"
)

// A spelling is a name with its disguises laid open.
type spelling []character

type character struct {
	readings []rune // the small letters that it may stand for, the likeliest first
	letter   bool   // anything else may also be a gap between letters
	mask     bool   // it may hide any letter, as in "f*ck"
	newWord  bool   // it is a capital after a small letter
}

// longestSpelling bounds the work. No nickname that fits a room comes near it.
const longestSpelling = 100

// standIns has the letters that a character is written in place of.
var standIns = map[rune]string{
	'0': "o", '1': "il", '2': "z", '3': "e", '4': "a", '5': "s", '6': "gb", '7': "t", '8': "b", '9': "g",
	'@': "aou", '$': "s", '!': "il", '¡': "i", '|': "il", '(': "c", '<': "c",
	'+': "t", '€': "e", '¢': "c", '£': "el",
	'v': "u", 'I': "l", 'ß': "bs", 'ø': "o", 'ł': "l", 'đ': "d", 'ı': "i", 'ƒ': "f", 'µ': "u",
	'μ': "u", 'т': "t", 'н': "h", 'м': "m", 'в': "b", 'п': "n", 'и': "nu",
	'г': "r", 'я': "r", 'ь': "b", 'ц': "u",
	'η': "n", 'τ': "t", 'ε': "e", 'є': "e", 'ħ': "h",
}

func spell(name string) (s spelling) {
	previous := ' '
	for _, r := range norm.NFKC.String(name) {
		if lookalike.IsInvisible(r) || unicode.Is(unicode.Inherited, r) { // the marks that fit any script
			continue
		}
		if len(s) == longestSpelling {
			break
		}
		c := read(r)
		c.newWord = unicode.IsLower(previous) && unicode.IsUpper(r)
		s = append(s, c)
		previous = r
	}
	return s
}

func read(r rune) character {
	bare := []rune(norm.NFD.String(string(r)))[0]
	if unicode.Is(unicode.Hangul, r) {
		bare = r // a syllable is not its first sound with accents
	}
	twin := lookalike.Twin(bare)
	c := character{
		letter: unicode.IsLetter(twin) || unicode.IsMark(r),
		mask:   strings.ContainsRune("*#%?_", r),
	}
	if c.letter {
		c.readings = []rune{unicode.ToLower(twin), unicode.ToLower(r), unicode.ToLower(bare)}
	}
	c.readings = append(c.readings, []rune(standIns[twin]+standIns[unicode.ToLower(bare)])...)
	c.readings = slices.Compact(c.readings)
	return c
}

// isEdge reports whether a word can begin or end just before a place.
func (s spelling) isEdge(place int) bool {
	return place == 0 || place == len(s) || s[place].newWord || !s[place].letter || !s[place-1].letter
}

// setAside makes each harmless word unreadable, so that it is no part of anything rude.
func (s spelling) setAside(harmless map[string]bool) {
	var word []rune
	for place, c := range s {
		if !c.letter {
			continue
		}
		word = append(word, c.readings[0])
		if !s.isEdge(place + 1) {
			continue
		}
		if harmless[string(word)] {
			for i := range word {
				s[place-i].readings = nil
			}
		}
		word = nil
	}
}

// isUsualDouble reports whether a letter that repeats the one before it is a double such as real names have:
// not one of three, not the last of its word, and not a letter that is seldom doubled.
func (s spelling) isUsualDouble(place int) bool {
	letter := s[place].readings[0]
	same := func(other int) bool { return other >= 0 && slices.Contains(s[other].readings, letter) }
	return !s.isEdge(place+1) && !same(place-2) && !same(place+1) && strings.ContainsRune("abdeflmnoprstz", letter)
}
