package message

import (
	"fmt"
	"strconv"
	"strings"
)

// Quote puts a user's text between quotes, with whatever cannot be printed escaped.
func Quote(text string) string { return strconv.Quote(text) }

// QuoteStart is [Quote] for at most so many characters of a text.
func QuoteStart(text string, most int) string { return fmt.Sprintf("%.*q", most, text) }

// QuoteAll is [Quote] for several texts, with commas between them.
func QuoteAll(texts []string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = Quote(text)
	}
	return strings.Join(quoted, ", ")
}

// OneOf names two or more choices, as in "a, b or c".
func OneOf[T ~string](choices []T) *Message {
	last := len(choices) - 1
	others := make([]string, last)
	for i := range others {
		others[i] = string(choices[i])
	}
	return New("phrase.or", "others", strings.Join(others, ", "), "last", string(choices[last]))
}
