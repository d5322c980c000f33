package puzzle

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/text/notes"
	"github.com/hangman/hangman/wordsearch"
)

// maxBlankWords is the most words on a sheet of blanks.
const maxBlankWords = 200

// Give says which letters of each word are printed.
type Give string

// The choices of [Give]. The default is [GiveFirst].
const (
	GiveFirst  Give = "first"
	GiveVowels Give = "vowels"
	GiveNone   Give = "none"
)

// Blanks makes a [Set] hangman on paper. Its puzzles then have words, but no grids.
type Blanks struct {
	Give Give `json:"give,omitempty"`
	// Cards puts each word on a card to cut out.
	Cards bool `json:"cards,omitempty"`
}

// A Slot is one character of a word on paper.
type Slot struct {
	Text string
	// IsLetter says that it has a line under it, and Hidden that the pupil must write it.
	IsLetter, Hidden bool
}

// Alphabet returns the letters that a puzzle was made with.
func Alphabet(p *wordsearch.Puzzle) hangman.Alphabet {
	alphabet, _ := hangman.NewAlphabet(p.Lang) // the zero alphabet splits a text in the usual way
	if p.NativeLetters {
		return alphabet.Native()
	}
	return alphabet
}

// Slots returns a word's characters. At least one is hidden, whatever is given.
func (b Blanks) Slots(word string, alphabet hangman.Alphabet) (slots []Slot) {
	pieces := alphabet.Split(word)
	last := -1
	for i, isNote := range notes.Shown(pieces) {
		slot := Slot{Text: pieces[i], IsLetter: !isNote && hangman.IsLetter(pieces[i])}
		if slot.IsLetter {
			slot.Hidden = !b.gives(slot.Text, last < 0)
			last = i
		}
		slots = append(slots, slot)
	}
	if last >= 0 && !slices.ContainsFunc(slots, func(s Slot) bool { return s.Hidden }) {
		slots[last].Hidden = true
	}
	return slots
}

func (b Blanks) gives(letter string, isFirst bool) bool {
	switch cmp.Or(b.Give, GiveFirst) {
	case GiveFirst:
		return isFirst
	case GiveVowels:
		return isVowel(letter)
	default:
		return false
	}
}

// isVowel knows the Latin, Cyrillic, Greek and Korean ones. It takes y for a consonant.
func isVowel(letter string) bool {
	letter = strings.ToLower(letter)
	base := []rune(norm.NFD.String(letter))[0]
	if base >= 'ㅏ' && base <= 'ㅣ' {
		return true
	}
	return letter != "й" && letter != "ў" && strings.ContainsRune("aeiouæøœıəаеиоуыэюяієαεηιουω", unicode.ToLower(base))
}

// blankPuzzles returns a puzzle for each copy. The first has the words in their own order, and each other is shuffled.
func (r *Request) blankPuzzles(words []string) (puzzles []*wordsearch.Puzzle, _ error) {
	if len(words) == 0 || len(words) > maxBlankWords {
		return nil, message.Error("puzzle.blank_words", "most", maxBlankWords, "given", len(words))
	}
	alphabet, err := hangman.NewAlphabet(r.Lang)
	if err != nil {
		return nil, err
	}
	if r.NativeLetters {
		alphabet = alphabet.Native()
	}
	placed := make([]wordsearch.Placement, len(words))
	for i, word := range words {
		if _, err := hangman.New(word, hangman.WithAlphabet(alphabet.Extend([]string{word}))); err != nil {
			return nil, message.Error("deck.unplayable", "word", message.QuoteStart(word, 40), "cause", err)
		}
		placed[i].Word = word
	}
	random := rand.New(rand.NewPCG(uint64(r.Seed), 2))
	for range max(r.Copies, 1) {
		puzzles = append(puzzles, &wordsearch.Puzzle{
			Lang: alphabet.Lang(), NativeLetters: alphabet.IsNative(), Seed: r.Seed, Words: slices.Clone(placed),
		})
		random.Shuffle(len(placed), func(i, j int) { placed[i], placed[j] = placed[j], placed[i] })
	}
	return puzzles, nil
}
