package hangman

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// detectable lists the languages that [DetectLanguage] may answer. Among
// those that fit equally well, the earlier wins.
const detectable = "en es fr de it pt nl tr pl sv da cs ro hu fi sk hr sl lt lv et is vi az ca mt cy eo " +
	"ru uk bg sr mk be kk el he ar fa ur hi bn as pa gu or ta te kn ml si th lo km my ka hy am zh ja ko"

// Languages returns the tags that [DetectLanguage] may answer. [NewAlphabet] knows many more.
func Languages() []string { return strings.Fields(detectable) }

// wordsPerLoan is how seldom a list may have an é, as in "café", and still be English.
const wordsPerLoan = 5

// DetectLanguage returns the tag of the language whose alphabet best covers
// the letters of a whole list. A few loanwords do not count, and when the
// letters show nothing the answer is "en".
//
// Do not give it a single secret, or the keyboard would tell which letters
// that secret has: use [DetectScript].
func DetectLanguage(words []string) string {
	counts, plain := countLetters(words)
	if borrowed := counts['é']; len(counts) == 0 || len(counts) == 1 && borrowed > 0 && borrowed*wordsPerLoan <= len(words) {
		return "en"
	}
	return bestCovers(counts, plain, len(words)/100)[0]
}

// PossibleLanguages returns the tags of all the languages whose alphabets cover a list as well as any does.
func PossibleLanguages(words []string) []string {
	counts, plain := countLetters(words)
	return bestCovers(counts, plain, len(words)/100)
}

// countLetters counts each letter beyond ASCII, and all the ASCII together.
func countLetters(words []string) (counts map[rune]int, plain int) {
	counts = map[rune]int{}
	for _, word := range words {
		if isASCII(word) {
			plain += len(word)
			continue
		}
		for _, r := range compose(word) {
			if r < utf8.RuneSelf {
				plain++
			} else if isLetter(r) {
				counts[r]++
			}
		}
	}
	return counts, plain
}

// bestCovers returns the languages that leave no more than slack letters
// more uncovered than the best one does.
func bestCovers(counts map[rune]int, plain, slack int) (best []string) {
	tags := strings.Fields(detectable)
	missing := make([]int, len(tags))
	least := -1
	for i, tag := range tags {
		missing[i] = uncovered(tag, counts, plain)
		if least < 0 || missing[i] < least {
			least = missing[i]
		}
	}
	for i, tag := range tags {
		if missing[i] <= least+slack {
			best = append(best, tag)
		}
	}
	return best
}

// uncovered counts the letters that a language does not write.
func uncovered(tag string, counts map[rune]int, plain int) int {
	_, groups, _ := findLanguage(tag)
	groups += unlisted[tag]
	n := 0
	if !strings.Contains(groups, "a") {
		n = plain
	}
	for r, count := range counts {
		switch {
		case r == 'İ' && !strings.Contains(groups, "ı"):
			n += count
		case strings.ContainsRune(groups, unicode.ToLower(r)):
		case scriptLanguage(r) == tag && len(groups) == 0, tag == "ko" && unicode.Is(unicode.Hangul, r):
		case tag == "ja" && unicode.Is(unicode.Han, r):
		default:
			n += count
		}
	}
	return n
}

// DetectScript returns the tag of the main language of the script that most
// of a secret is written in: "en" for Latin, "ru" for Cyrillic, and so on.
// It tells a guesser nothing else about the secret's letters.
func DetectScript(secret string) string {
	counts := map[string]int{}
	best := "en"
	for _, r := range secret {
		if !isLetter(r) {
			continue
		}
		tag := scriptLanguage(r)
		if counts[tag]++; counts[tag] > counts[best] {
			best = tag
		}
	}
	if best == "zh" && counts["ja"] > 0 {
		return "ja"
	}
	return best
}

func scriptLanguage(r rune) string {
	for _, s := range []struct {
		script *unicode.RangeTable
		tag    string
	}{
		{unicode.Latin, "en"}, {unicode.Cyrillic, "ru"}, {unicode.Greek, "el"}, {unicode.Hebrew, "he"},
		{unicode.Arabic, "ar"}, {unicode.Devanagari, "hi"}, {unicode.Bengali, "bn"}, {unicode.Gurmukhi, "pa"},
		{unicode.Gujarati, "gu"}, {unicode.Oriya, "or"}, {unicode.Tamil, "ta"}, {unicode.Telugu, "te"},
		{unicode.Kannada, "kn"}, {unicode.Malayalam, "ml"}, {unicode.Sinhala, "si"}, {unicode.Thai, "th"},
		{unicode.Lao, "lo"}, {unicode.Khmer, "km"}, {unicode.Myanmar, "my"}, {unicode.Georgian, "ka"},
		{unicode.Armenian, "hy"}, {unicode.Ethiopic, "am"}, {unicode.Tibetan, "bo"}, {unicode.Hangul, "ko"},
		{unicode.Hiragana, "ja"}, {unicode.Katakana, "ja"}, {unicode.Han, "zh"},
	} {
		if unicode.Is(s.script, r) {
			return s.tag
		}
	}
	return "en"
}
