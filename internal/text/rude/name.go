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
	// names are people's, though a block list has them or a root is in them.
	names = "abid alla dix ero fu geni gora haji ho hori huss ike ky mick pom tang wee yank shital shitij kshitij harshit " +
		"harshita akshit akshita ishita nishit nishita rishit rishita yoshito yamashita matsushita kinoshita fukuda fukushima nigar nigam " +
		"pornchai siriporn swank scunthorpe ana con kim mia dong"
)

var lookAlikes = strings.NewReplacer("0", "o", "1", "i", "3", "e", "4", "a", "5", "s", "7", "t", "@", "a", "$", "s", "!", "i")

// Name reports whether a nickname is rude in English or in a language. It sees
// through digits for letters and letters set apart, but lets "Cassie" be.
func Name(name, lang string) bool {
	name = regexp.MustCompile(`(\p{Ll})(\p{Lu})`).ReplaceAllString(name, "$1 $2")
	name = strings.ToLower(norm.NFKC.String(name))
	listed := Words(lang)
	isRude := func(word string) bool {
		return slices.Contains(listed, word) || slices.ContainsFunc(strings.Fields(roots), func(root string) bool { return strings.Contains(word, root) })
	}
	for _, spelling := range []string{name, lookAlikes.Replace(name), shortened(lookAlikes.Replace(name))} {
		words := strings.FieldsFunc(spelling, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) })
		words = slices.DeleteFunc(words, func(word string) bool { return slices.Contains(strings.Fields(names), word) })
		joined := strings.Join(words, "")
		if slices.ContainsFunc(words, isRude) || slices.Contains(listed, joined) || len(words) > 2 && isRude(joined) {
			return true
		}
	}
	return false
}

// shortened cuts each run of three letters or more to one.
func shortened(text string) string {
	var short []rune
	for runes := []rune(text); len(runes) > 0; {
		n := 1
		for n < len(runes) && runes[n] == runes[0] {
			n++
		}
		if short = append(short, runes[0]); n == 2 {
			short = append(short, runes[0])
		}
		runes = runes[n:]
	}
	return string(short)
}
