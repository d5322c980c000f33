// Package rude knows the words that must not turn up by chance before a class.
// scripts/rebuild-data makes the lists. They err on the wide side.
package rude

import (
	"embed"
	"strings"
)

//go:embed words
var files embed.FS

// Words returns the rude words of English and of a language, in lower case.
func Words(lang string) []string {
	lang, _, _ = strings.Cut(lang, "-")
	if lang == "nb" || lang == "nn" {
		lang = "no"
	}
	text, _ := files.ReadFile("words/en.txt")
	if own, err := files.ReadFile("words/" + lang + ".txt"); err == nil && lang != "en" {
		text = append(text, own...)
	}
	return strings.Fields(string(text))
}
