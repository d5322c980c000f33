// Package spelling judges a typed word, and lines it up with the right one letter by letter.
package spelling

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/protocol"
)

// Compare lines an answer up with the nearest of the forms in which an entry's word may be written.
func Compare(word, answer string, alphabet hangman.Alphabet) []protocol.Compared {
	typed := letters(answer, alphabet.Lang())
	var nearest []protocol.Compared
	for _, form := range forms(word) {
		compared := align(typed, letters(form, alphabet.Lang()), alphabet)
		if nearest == nil || Faults(compared) < Faults(nearest) {
			nearest = compared
		}
	}
	return nearest
}

// Faults counts the places that differ. An answer with none is right.
func Faults(compared []protocol.Compared) (n int) {
	for _, place := range compared {
		if place.Fault != "" {
			n++
		}
	}
	return n
}

// Length counts the places of an answer that would be judged.
func Length(answer string) int { return len(letters(answer, "")) }

// forms returns each spelling of an entry without and with its parts in brackets, and then the whole entry.
func forms(word string) (all []string) {
	for _, spelling := range hangman.Spellings(word) {
		all = append(all, hangman.WithoutNotes(spelling), spelling)
	}
	return slices.Compact(append(all, word))
}

// sameMarks writes in one way what keyboards and word processors write in several.
var sameMarks = strings.NewReplacer(
	"’", "'", "‘", "'", "ʼ", "'", "´", "'", "`", "'", "‐", "-", "‑", "-", "–", "-", "—", "-", "œ", "oe", "Œ", "Oe",
)

// sameLetters has, by language, the letters that its keyboards put in the place of others.
var sameLetters = map[string]*strings.Replacer{
	"ro": strings.NewReplacer("ş", "ș", "Ş", "Ș", "ţ", "ț", "Ţ", "Ț"),
	"fa": strings.NewReplacer("ي", "ی", "ك", "ک"),
}

// sentenceMarks belong to a sentence and not to the spelling of its words, as apostrophes and hyphens do.
const sentenceMarks = `.,;:!?¿¡"«»“”„()[]。、،؛؟।`

// letters returns what counts of a text.
func letters(text, lang string) []string {
	text = norm.NFKC.String(sameMarks.Replace(text))
	replacer, found := sameLetters[lang]
	if found {
		text = replacer.Replace(text)
	}
	var kept []rune
	for _, r := range text {
		isStress := r == '\u0301' && len(kept) > 0 && unicode.Is(unicode.Cyrillic, kept[len(kept)-1])
		if !isStress && !isVowelPoint(r) && !unicode.Is(unicode.Cf, r) && !strings.ContainsRune(sentenceMarks, r) {
			kept = append(kept, r)
		}
	}
	return hangman.Split(strings.Join(strings.Fields(string(kept)), " "))
}

// isVowelPoint is true of the marks that Hebrew and Arabic textbooks print for learners, and that writers leave out.
func isVowelPoint(r rune) bool {
	isHebrew := unicode.Is(unicode.Hebrew, r) && unicode.Is(unicode.Mn, r)
	return isHebrew || r >= '\u064b' && r <= '\u0652'
}
