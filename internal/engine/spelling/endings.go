package spelling

import (
	_ "embed"
	"strings"
	"unicode"
	"unicode/utf8"
)

// endings has rules such as "o/a>a": a word in -o that is followed by "/a" has a form in -a.
// The first that fits holds. They serve every language, since a short list's language is often a guess.
var endings = strings.Fields(endingsFile)

//go:embed endings.txt
var endingsFile string

// nounEndings are German. They follow only a capital, since they are words too.
var nounEndings = strings.Fields(`e/in>in e/innen>innen /in>in /innen>innen /n>n /en>en /r>r`)

// isEnding reports whether what follows a word is an ending for it, and not another word.
func isEnding(word, ending string) bool {
	_, isKnown := byRule(word, ending)
	return isKnown || len(ending) > 1 && ending[0] == '-' && unicode.IsLetter(firstRune(ending[1:]))
}

// withEnding returns the form that an ending gives. One that no rule knows is added to the word.
func withEnding(word, ending string) string {
	ending = strings.TrimPrefix(ending, "-")
	form, isKnown := byRule(word, ending)
	if !isKnown {
		return word + ending
	}
	return form
}

func byRule(word, ending string) (form string, found bool) {
	// Beside a word as short as "le" or "ni", a letter or two are another word.
	isShort := utf8.RuneCountInString(word) < 3 && !strings.EqualFold(word, "un") && !strings.EqualFold(word, "um")
	if isShort {
		return "", false
	}
	// Dictionaries repeat the last syllable, as in "bonito/ta".
	syllable, isFeminine := strings.CutSuffix(ending, "a")
	if isFeminine && len(word) > len(ending) && strings.HasSuffix(word, syllable+"o") {
		return strings.TrimSuffix(word, "o") + "a", true
	}
	form, found = firstFit(endings, word, ending)
	if !found && unicode.IsUpper(firstRune(word)) {
		return firstFit(nounEndings, word, ending)
	}
	return form, found
}

func firstFit(rules []string, word, ending string) (form string, found bool) {
	written := []rune(word)
	lowWord, lowEnding := strings.ToLower(word), strings.ToLower(ending)
	for _, rule := range rules {
		old, rest, _ := strings.Cut(rule, "/")
		given, replacement, _ := strings.Cut(rest, ">")
		if given == lowEnding && strings.HasSuffix(lowWord, old) {
			return string(written[:len(written)-utf8.RuneCountInString(old)]) + replacement, true
		}
	}
	return "", false
}
