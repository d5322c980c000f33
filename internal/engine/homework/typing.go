package homework

import (
	"slices"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/text/usertext"
)

// Typing turns what is typed into keys.
type Typing struct {
	// Keys has them by what is typed: a character, a letter of several, or a part of a Korean syllable.
	Keys map[string][]string `json:"keys"`
	// Joined has, in lower case, the runs of characters that are one letter.
	Joined []string `json:"joined"`
	// Linkers are the marks that join two consonants into one letter.
	Linkers string `json:"linkers"`
	// Dotless says that I is the capital of ı, and İ that of i.
	Dotless bool `json:"dotless,omitempty"`
}

// keysOf returns the keys that type a text's letters. It is never nil.
func keysOf(text string, alphabet hangman.Alphabet) []string {
	keys := []string{}
	for _, piece := range alphabet.Split(usertext.UntieDutch(text)) {
		if key, _ := alphabet.Key(piece); key != "" {
			keys = append(keys, key)
		}
	}
	return keys
}

// lastAlphabetic is the last character before the ideographs. Those are their own keys, and so are taken from the list.
const lastAlphabetic = '\u33ff'

func typingOf(alphabet hangman.Alphabet, entries []hangman.Entry) Typing {
	t := Typing{Keys: map[string][]string{}, Joined: []string{}, Linkers: linkers(), Dotless: alphabet.Lower("I") == "ı"}
	add := func(typed string) {
		if _, isOnKeyboard := alphabet.Key(typed); isOnKeyboard {
			t.Keys[typed] = keysOf(typed, alphabet)
		}
	}
	for r := 'A'; r <= lastAlphabetic; r++ {
		if unicode.IsLetter(r) {
			add(string(r))
		}
	}
	for _, entry := range entries {
		for _, piece := range hangman.Split(entry.Word) {
			add(piece)
			add(alphabet.Upper(piece))
		}
	}
	for _, key := range alphabet.Keys() {
		add(key)
		for _, run := range []string{key, hangman.Split(key)[0] + key} { // Hungarian writes a long sz as ssz
			if len(hangman.Split(run)) > 1 && len(alphabet.Split(run)) == 1 {
				t.Joined = append(t.Joined, run)
				add(run)
			}
		}
	}
	if alphabet.Lang() == "ko" {
		t.addJamo(alphabet)
	}
	return t
}

// addJamo gives each part of a syllable the keys that it adds to the parts before it.
func (t Typing) addJamo(alphabet hangman.Alphabet) {
	const first, vowel = "\u1100", "\u1161"
	keysBetween := func(before, jamo, after string) []string {
		return keysOf(norm.NFC.String(before+jamo+after), alphabet)
	}
	for r := '\u1100'; r <= '\u1112'; r++ {
		t.Keys[string(r)] = keysBetween("", string(r), vowel)[:1]
	}
	for r := '\u1161'; r <= '\u1175'; r++ {
		t.Keys[string(r)] = keysBetween(first, string(r), "")[1:]
	}
	for r := '\u11a8'; r <= '\u11c2'; r++ {
		t.Keys[string(r)] = keysBetween(first+vowel, string(r), "")[len(keysOf(first+vowel, alphabet)):]
	}
}

// linkers asks [hangman.Split] about each virama, between two of its script's first consonant.
func linkers() string {
	const viramaClass, blockSize = 9, 0x80
	var all []rune
	for r := '\u0900'; r <= lastAlphabetic; r++ {
		if norm.NFC.PropertiesString(string(r)).CCC() != viramaClass {
			continue
		}
		start := r - r%blockSize
		joins := func(consonant rune) bool { return len(hangman.Split(string([]rune{consonant, r, consonant}))) == 1 }
		if slices.ContainsFunc([]rune{start, start + 0x15}, func(c rune) bool { return unicode.IsLetter(c) && joins(c) }) {
			all = append(all, r)
		}
	}
	return string(all)
}
