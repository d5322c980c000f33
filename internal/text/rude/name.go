package rude

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Both lists are model-labelled.
const (
	// roots are refused even inside a longer word.
	roots = "fuck fuk shit cunt nigg niga bitch penis vagina porn whore slut wank fagg hitler pussy asshole arsehole " +
		"dickhead bastard retard dildo boob rapist twat piss bollock cocksuck jizz nazis"
	// realNames are people's, though a block list has them or a root is in them.
	realNames = "abid alla dix ero fu geni gora haji ho hori huss ike ky mick pom tang wee yank " +
		"shital shitij kshitij harshit harshita akshit akshita ishita nishit nishita rishit rishita " +
		"yoshito yamashita matsushita kinoshita fukuda fukushima nigar nigam " +
		"pornchai siriporn swank scunthorpe ana con kim mia dong"
)

// lookAlikes turns digits and signs into the letters that they stand for.
var lookAlikes = strings.NewReplacer(
	"0", "o", "1", "i", "3", "e", "4", "a", "5", "s", "7", "t", "@", "a", "$", "s", "!", "i",
)

// Name reports whether a nickname is rude in English or in a language. It sees
// through digits for letters and letters set apart, but lets "Cassie" be.
func Name(name, lang string) bool {
	innerCapital := regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
	name = innerCapital.ReplaceAllString(name, "$1 $2")
	name = strings.ToLower(norm.NFKC.String(name))
	inLetters := lookAlikes.Replace(name)
	listed := Words(lang)
	return readsRude(name, listed) || readsRude(inLetters, listed) || readsRude(withoutLongRuns(inLetters), listed)
}

// readsRude judges one spelling of a name, word by word and then run together.
func readsRude(name string, listed []string) bool {
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) })
	words = slices.DeleteFunc(words, isRealName)
	for _, word := range words {
		if slices.Contains(listed, word) || hasRoot(word) {
			return true
		}
	}
	joined := strings.Join(words, "")
	// A first name and a surname may make a root by chance where they meet, so that takes three words.
	return slices.Contains(listed, joined) || len(words) > 2 && hasRoot(joined)
}

func isRealName(word string) bool { return slices.Contains(strings.Fields(realNames), word) }

func hasRoot(word string) bool {
	return slices.ContainsFunc(strings.Fields(roots), func(root string) bool { return strings.Contains(word, root) })
}

// withoutLongRuns cuts each run of three or more of the same letter to one.
func withoutLongRuns(text string) string {
	var short []rune
	rest := []rune(text)
	for len(rest) > 0 {
		run := 1
		for run < len(rest) && rest[run] == rest[0] {
			run++
		}
		if run >= 3 {
			short = append(short, rest[0])
		} else {
			short = append(short, rest[:run]...)
		}
		rest = rest[run:]
	}
	return string(short)
}
