package hangman

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/text/usertext"
)

// maxBytes bounds a secret or a guess before any work is done on it.
const maxBytes = 40 * MaxLetters

// A cell is one character of the secret.
type cell struct {
	text string
	key  string // the key that uncovers it; "" if it shows from the start
}

// A secret keeps its cells two pointers deep. That is further than fmt looks,
// even where a Game is an unexported field and its methods are out of reach.
type secret struct {
	hidden **[]cell
	// written is the whole entry, if it was read with its notes.
	written **string
}

func (s secret) cells() []cell {
	if s.hidden == nil {
		return nil
	}
	return **s.hidden
}

func newSecret(word string, a Alphabet) (secret, error) {
	if err := checkSecret(word, a); err != nil {
		return secret{}, err
	}
	var cells []cell
	letters := 0
	for _, piece := range a.Split(usertext.Tidy(word)) {
		key, ok := a.Key(piece)
		if key != "" {
			letters++
		}
		if !ok {
			key = ""
		}
		if piece == Blank { // it would pass for a hidden letter
			piece = " "
		}
		cells = append(cells, cell{piece, key})
	}
	switch {
	case letters > MaxLetters:
		return secret{}, errTooLong()
	case letters == 0:
		return secret{}, message.Error("rule.word.no_letter")
	case !slices.ContainsFunc(cells, func(c cell) bool { return c.key != "" }):
		return secret{}, message.Error("rule.word.no_key", "tag", message.Quote(a.lang))
	}
	inner := &cells
	return secret{hidden: &inner}, nil
}

func checkSecret(word string, a Alphabet) error {
	switch {
	case len(word) > maxBytes:
		return errTooLong()
	case a.lang == "" && !isPlain(word):
		return message.Error("rule.word.not_plain", "word", quote(word))
	case !utf8.ValidString(word):
		return message.Error("rule.word.not_text")
	case usertext.HasControl(word) || usertext.HasDirectionMark(word):
		return message.Error("rule.word.control")
	}
	return nil
}

func errTooLong() error {
	return message.Error("rule.word.too_long", "most", MaxLetters)
}

func isPlain(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < 'a' || r > 'z' })
}

func (s secret) has(key string) bool {
	return slices.ContainsFunc(s.cells(), func(c cell) bool { return c.key == key })
}

func (s secret) letters() []string {
	letters := make([]string, len(s.cells()))
	for i, c := range s.cells() {
		letters[i] = c.text
	}
	return letters
}

// spell returns the keys that type the letters among pieces.
func spell(pieces []string, a Alphabet) []string {
	var keys []string
	for _, piece := range pieces {
		if key, _ := a.Key(piece); key != "" {
			keys = append(keys, key)
		}
	}
	return keys
}

// untie writes ß, œ and æ as two letters, the way that people type them, unless they have keys of their own.
func untie(pieces []string, a Alphabet) (untied []string) {
	for _, piece := range pieces {
		pair := map[string][]string{"ß": {"s", "s"}, "œ": {"o", "e"}, "æ": {"a", "e"}}[a.Lower(piece)]
		if key, _ := a.Key(piece); pair == nil || key != pair[0] {
			pair = []string{piece}
		}
		untied = append(untied, pair...)
	}
	return untied
}
