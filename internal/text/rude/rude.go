// Package rude knows the words that must not turn up by chance before a class.
// scripts/rebuild-data makes the lists for grids and codes, which err on the wide side.
// Nicknames have a narrower one, so that real names pass.
package rude

import (
	"embed"
	"slices"
	"strings"
	"sync"

	"github.com/hangman/hangman/internal/text/langtag"
)

//go:embed words
var files embed.FS

// Words returns the rude words of English and of a language, in lower case.
func Words(lang string) []string {
	lang = langtag.ListName(lang)
	text, _ := files.ReadFile("words/en.txt")
	if lang != "en" {
		own, _ := files.ReadFile("words/" + lang + ".txt") // some languages have no list
		text = append(text, own...)
	}
	return strings.Fields(string(text))
}

var english = sync.OnceValue(func() []string { return Words("en") })

// Anywhere reports whether a rude English word is any part of a text.
func Anywhere(text string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc(english(), func(word string) bool { return strings.Contains(text, word) })
}
