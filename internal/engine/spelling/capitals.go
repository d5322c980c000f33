package spelling

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/hangman/hangman"
)

// A pair is an answer, and a text to compare it with.
type pair struct{ typed, wanted string }

// pairings returns an answer beside a form of the word, and then the same with what capitals excuse.
func pairings(answer, form string, alphabet hangman.Alphabet) []pair {
	all := []pair{{answer, form}}
	switch {
	case isInCapitals(answer) && changesInCapitals(form):
		all = append(all, pair{answer, inCapitals(form)})
	case isInCapitals(form) && changesInCapitals(answer):
		all = append(all, pair{inCapitals(answer), form})
	}
	// A phone that is not set to Turkish makes a first i into I, which in Turkish is the capital of ı.
	rest, startsWithI := strings.CutPrefix(answer, "I")
	if startsWithI && alphabet.Lower("I") == "ı" && !isInCapitals(answer) {
		all = append(all, pair{"İ" + rest, form})
	}
	return all
}

// isInCapitals is false of a lone capital, which may be a phone's doing.
func isInCapitals(text string) bool {
	hasTwo := strings.IndexFunc(text, unicode.IsUpper) < strings.LastIndexFunc(text, unicode.IsUpper)
	return hasTwo && !strings.ContainsFunc(text, unicode.IsLower)
}

func changesInCapitals(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return r == 'ß' || unicode.Is(unicode.Greek, r) })
}

var greekDiphthongs = []string{"ΑΙ", "ΕΙ", "ΟΙ", "ΥΙ", "ΑΥ", "ΕΥ", "ΟΥ"}

// inCapitals writes ß as SS, and Greek without its accent. Where that kept two vowels apart, a diaeresis does.
func inCapitals(text string) string {
	var kept []rune
	var accented rune // the letter before, if it has lost its accent
	for _, r := range strings.ToUpper(norm.NFD.String(strings.ReplaceAll(text, "ß", "ss"))) {
		if r == acute && endsInGreek(kept) {
			accented = kept[len(kept)-1]
			continue
		}
		kept = append(kept, r)
		if slices.Contains(greekDiphthongs, string([]rune{accented, r})) {
			kept = append(kept, diaeresis)
		}
		accented = 0
	}
	return norm.NFC.String(string(kept))
}

// endsInGreek looks past the marks on the last letter.
func endsInGreek(text []rune) bool {
	for len(text) > 0 && unicode.IsMark(text[len(text)-1]) {
		text = text[:len(text)-1]
	}
	return len(text) > 0 && unicode.Is(unicode.Greek, text[len(text)-1])
}
