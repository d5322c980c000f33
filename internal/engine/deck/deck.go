// Package deck turns a word list into the words that a game deals: it picks
// the alphabet, applies the filters and fixes the order.
package deck

import (
	"cmp"
	"slices"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/solver"
	"github.com/hangman/hangman/wordlist"
)

// Options say how a list is played. The zero value plays all of it in its own language.
type Options struct {
	Lang                 string
	StrictAccents        bool
	NativeLetters        bool
	MinLength, MaxLength int // in letters; 0 is no bound
}

// A Deck is the words that may be dealt, in the list's order, and their keyboard.
type Deck struct {
	Title    string           `json:"title,omitempty"`
	Alphabet hangman.Alphabet `json:"alphabet"`
	Entries  []wordlist.Entry `json:"entries"`
}

// New makes a deck of a list. The keyboard covers the whole list, whatever
// the filters leave of it.
func New(list *wordlist.List, o Options) (*Deck, error) {
	lang := o.Lang
	if lang == "" {
		lang = list.Language()
	}
	alphabet, err := o.alphabet(lang)
	if err != nil {
		return nil, err
	}
	entries, err := o.filter(list.Entries, alphabet)
	return &Deck{Title: list.Title, Alphabet: alphabet.Extend(list.Words()), Entries: entries}, err
}

// Check returns an error if no list could be played with these options.
func (o Options) Check() error {
	if o.MinLength < 0 || o.MaxLength < 0 {
		return message.Error("deck.negative_length")
	}
	if o.MaxLength > 0 && o.MinLength > o.MaxLength {
		return message.Error("deck.crossed_lengths", "least", o.MinLength, "n", o.MaxLength)
	}
	_, err := hangman.NewAlphabet(cmp.Or(o.Lang, "en"))
	return err
}

func (o Options) alphabet(lang string) (hangman.Alphabet, error) {
	if err := o.Check(); err != nil {
		return hangman.Alphabet{}, err
	}
	alphabet, err := hangman.NewAlphabet(lang)
	if o.StrictAccents {
		alphabet = alphabet.Strict()
	}
	if o.NativeLetters {
		alphabet = alphabet.Native()
	}
	return alphabet, err
}

func (o Options) filter(entries []wordlist.Entry, alphabet hangman.Alphabet) ([]wordlist.Entry, error) {
	if o.MinLength == 0 && o.MaxLength == 0 {
		return entries, nil
	}
	shortest, longest := hangman.MaxLetters, 0
	kept := slices.DeleteFunc(slices.Clone(entries), func(e wordlist.Entry) bool {
		n := Length(e.Word)
		if alphabet.IsNative() {
			n = countLetters(alphabet.Split(e.Word))
		}
		shortest, longest = min(shortest, n), max(longest, n)
		return n < o.MinLength || o.MaxLength > 0 && n > o.MaxLength
	})
	if len(kept) == 0 {
		return nil, message.Error("deck.none_fits", "lengths", o.lengths(), "shortest", shortest, "longest", longest)
	}
	return kept, nil
}

func (o Options) lengths() *message.Message {
	switch {
	case o.MaxLength == 0:
		return message.New("deck.at_least", "n", o.MinLength)
	case o.MinLength == 0:
		return message.New("deck.at_most", "n", o.MaxLength)
	}
	return message.New("deck.between", "least", o.MinLength, "n", o.MaxLength)
}

// Guessed returns what must be guessed of an entry such as "(the) cinema" or "colour/color".
func Guessed(word string) string { return hangman.WithoutNotes(hangman.Spellings(word)[0]) }

// Length counts a word's letters, leaving out spaces, digits and punctuation.
func Length(word string) int {
	n := 0
	for _, r := range word {
		if r > 'z' { // beyond ASCII, a letter may be several code points
			return countLetters(hangman.Split(word))
		}
		if r >= 'a' || r >= 'A' && r <= 'Z' {
			n++
		}
	}
	return n
}

func countLetters(pieces []string) int {
	return len(slices.DeleteFunc(pieces, func(piece string) bool { return !hangman.IsLetter(piece) }))
}

// Solver returns a new solver that knows the deck's words.
func (d *Deck) Solver() *solver.Solver {
	return solver.New((&wordlist.List{Entries: d.Entries}).Words(), d.Alphabet)
}
