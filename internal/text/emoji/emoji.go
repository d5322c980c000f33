// Package emoji finds the emoji that pictures a word, by CLDR's names.
package emoji

import (
	"embed"
	"strings"
)

// names has a file for each language. A line is a word in lower case, a tab and its emoji.
//
//go:embed names/*.tsv
var names embed.FS

// Names has the picture of each word of one language.
type Names map[string]string

// In returns the names in a language such as "pt-BR". There are none for a language that is not known.
func In(lang string) Names {
	base, _, _ := strings.Cut(strings.ToLower(lang), "-")
	data, _ := names.ReadFile("names/" + base + ".tsv")
	all := Names{}
	for line := range strings.Lines(string(data)) {
		word, picture, _ := strings.Cut(strings.TrimSpace(line), "\t")
		all[word] = picture
	}
	return all
}

// articles may stand before a noun in a vocabulary list.
const articles = " a an the el la los las un una le les l' une der die das ein eine il lo gli uno o os as um uma " +
	"de het een en ett et ο η το "

// Find returns the picture of a word, which may have an article, or "".
func (n Names) Find(word string) string {
	word = strings.NewReplacer("(", "", ")", "", "’", "'").Replace(strings.ToLower(word))
	if picture := n[word]; picture != "" {
		return picture
	}
	first, rest, _ := strings.Cut(strings.Replace(word, "'", "' ", 1), " ")
	if strings.Contains(articles, " "+first+" ") {
		return n[strings.TrimSpace(rest)]
	}
	return ""
}
