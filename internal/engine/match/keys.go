package match

import (
	"slices"
	"strings"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/protocol"
)

// ObsoleteKana are no longer written, and have keys only for a list that has them.
const ObsoleteKana = "ゐゑヰヱ"

// kanaTable has a column for each consonant, and in it a place for each vowel.
var kanaTable = []string{
	"あいうえお", "かきくけこ", "さしすせそ", "たちつてと", "なにぬねの",
	"はひふへほ", "まみむめも", "や・ゆ・よ", "らりるれろ", "わ・を・ん",
}

// NeedsObsoleteKana reports whether some word of a list has one of [ObsoleteKana].
func NeedsObsoleteKana(alphabet hangman.Alphabet, list []hangman.Entry) bool {
	hasOne := func(e hangman.Entry) bool { return strings.ContainsAny(e.Word, ObsoleteKana) }
	return alphabet.Lang() == "ja" && slices.ContainsFunc(list, hasOne)
}

// Keyboard returns the keys of a fresh board on any word of a list.
func Keyboard(alphabet hangman.Alphabet, list []hangman.Entry) []protocol.Key {
	return Secret{Alphabet: alphabet, ObsoleteKana: NeedsObsoleteKana(alphabet, list)}.keys(&protocol.Board{}, nil)
}

// keys returns a board's keyboard, of which some keys may be spared.
func (s Secret) keys(b *protocol.Board, spared []string) []protocol.Key {
	names := s.Alphabet.Keys()
	isJapanese := s.Alphabet.Lang() == "ja"
	if isJapanese && !s.ObsoleteKana && !strings.ContainsAny(s.Word, ObsoleteKana) {
		names = slices.DeleteFunc(names, func(key string) bool { return strings.Contains(ObsoleteKana, key) })
	}
	keys := make([]protocol.Key, len(names))
	for i, key := range names {
		keys[i] = protocol.Key{Key: key, Upper: s.Alphabet.Upper(key)}
		if isJapanese {
			keys[i].Row, keys[i].Column = placeOfKana(key)
		}
		switch {
		case slices.Contains(b.Missed, key):
			keys[i].State = protocol.KeyMiss
		case slices.Contains(b.Guesses, key):
			keys[i].State = protocol.KeyHit
		case slices.Contains(spared, key):
			keys[i].State = protocol.KeySpared
		}
	}
	return keys
}

// placeOfKana counts from 1 and from the left, though the table begins on the right. Other keys get zeros.
func placeOfKana(key string) (row, column int) {
	for i, kana := range kanaTable {
		before, _, found := strings.Cut(kana, key)
		if found {
			return len([]rune(before)) + 1, len(kanaTable) - i
		}
	}
	return 0, 0
}
