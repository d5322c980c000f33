package deck

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/wordlist"
)

// Limits of words that come from anywhere but the list reader.
const (
	maxEntries = 100_000
	maxText    = 1000 // characters in a hint or a title
)

// Typed makes a deck of one secret that somebody typed. Its keyboard depends
// only on the secret's script.
func Typed(secret wordlist.Entry, o Options) (*Deck, error) {
	alphabet, err := o.alphabet(cmp.Or(o.Lang, hangman.DetectScript(secret.Word)))
	if err != nil {
		return nil, err
	}
	if err := checkPlayable(secret.Word, alphabet); err != nil {
		return nil, err
	}
	if secret, err = cleanEntry(secret); err != nil {
		return nil, err
	}
	entries, err := o.filter([]wordlist.Entry{secret})
	return &Deck{Alphabet: alphabet, Entries: entries}, err
}

// Uploaded makes a deck of a list that somebody sent. It tidies the spaces,
// drops repeats and refuses a word that cannot be played.
func Uploaded(list wordlist.List, o Options) (d *Deck, err error) {
	if list.Entries, err = cleanEntries(list.Entries); err != nil {
		return nil, err
	}
	if list.Title, err = CleanTitle(list.Title); err != nil {
		return nil, err
	}
	if d, err = New(&list, o); err != nil {
		return nil, err
	}
	for _, e := range d.Entries {
		if err := checkPlayable(e.Word, d.Alphabet); err != nil {
			return nil, fmt.Errorf("%.40q cannot be played: %w", e.Word, err)
		}
	}
	return d, nil
}

func checkPlayable(word string, alphabet hangman.Alphabet) error {
	_, err := hangman.New(word, hangman.WithName("check"), hangman.WithAlphabet(alphabet))
	return err
}

func cleanEntries(entries []wordlist.Entry) (clean []wordlist.Entry, err error) {
	if len(entries) == 0 || len(entries) > maxEntries {
		return nil, fmt.Errorf("a list has 1 to %d words, not %d", maxEntries, len(entries))
	}
	seen := map[string]bool{}
	for i, e := range entries {
		if e, err = cleanEntry(e); err != nil {
			return nil, fmt.Errorf("entry %d: %w", i+1, err)
		}
		if key := strings.ToLower(e.Word); !seen[key] {
			seen[key], clean = true, append(clean, e)
		}
	}
	return clean, nil
}

func cleanEntry(e wordlist.Entry) (wordlist.Entry, error) {
	word, wordErr := cleanText("word", e.Word)
	hint, hintErr := cleanText("hint", e.Hint)
	if wordErr == nil && !strings.ContainsFunc(word, unicode.IsLetter) {
		wordErr = errors.New("the word has no letter to guess")
	}
	return wordlist.Entry{Word: word, Hint: hint}, cmp.Or(wordErr, hintErr)
}

// CleanTitle tidies the spaces of a title, or says what is wrong with it.
func CleanTitle(title string) (string, error) { return cleanText("title", title) }

func cleanText(what, text string) (string, error) {
	text = usertext.Tidy(text)
	if utf8.RuneCountInString(text) > maxText {
		return "", fmt.Errorf("the %s is longer than %d characters", what, maxText)
	}
	if usertext.HasControl(text) {
		return "", fmt.Errorf("the %s has a control character in it", what)
	}
	return text, nil
}
