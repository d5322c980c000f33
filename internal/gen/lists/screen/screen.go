// Package screen says which English words cannot be shown to a class.
package screen

import (
	_ "embed"
	"strings"
	"sync"
)

var (
	//go:embed unfit.txt
	unfitText string
	//go:embed harmless.txt
	harmlessText string
)

type rules struct {
	forms, stems, harmless map[string]bool
}

var load = sync.OnceValue(func() rules {
	r := rules{map[string]bool{}, map[string]bool{}, map[string]bool{}}
	for _, word := range Words(harmlessText) {
		r.harmless[word] = true
	}
	for _, word := range Words(unfitText) {
		if stem, ok := strings.CutSuffix(word, "*"); ok {
			r.stems[stem] = true
			continue
		}
		for _, form := range inflections(word) {
			r.forms[form] = true
		}
	}
	return r
})

// Unfit reports whether a lower-case word is excluded.
func Unfit(word string) bool {
	if Harmless(word) {
		return false
	}
	for end := range len(word) {
		if load().stems[word[:end+1]] {
			return true
		}
	}
	return load().forms[word]
}

// Harmless reports whether a word stays even if a block list names it.
func Harmless(word string) bool { return load().harmless[word] }

// Words splits a data file at white space, skipping lines that start with "#".
func Words(text string) []string {
	var words []string
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(line, "#") {
			words = append(words, strings.Fields(line)...)
		}
	}
	return words
}

// inflections leaves out "-er", which would turn "butt" into "butter".
func inflections(word string) []string {
	forms := []string{word, word + "s", word + "ly", word + "ness", word + "ing", word + "ings"}
	stem, last := word[:len(word)-1], word[len(word)-1:]
	switch last {
	case "e":
		return append(forms, stem+"ed", stem+"ing")
	case "y":
		return append(forms, stem+"ies", stem+"ied", stem+"ier", stem+"iest", stem+"ily", stem+"iness")
	}
	return append(forms, word+"es", word+"ed", word+last+"ed", word+last+"ing")
}

// Roots returns the excluded words and stems, without inflections.
func Roots() []string { return Words(strings.ReplaceAll(unfitText, "*", "")) }
