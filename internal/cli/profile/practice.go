package profile

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/deck"
)

// maxMisses bounds the words that wait for practice. The oldest make way.
const maxMisses = 500

// A Word is one that was played, with what is needed to play it again. Its JSON is a stored format.
type Word struct {
	hangman.Entry
	// Lang is "" for a word that was missed before languages were kept.
	Lang          string `json:"lang,omitempty"`
	StrictAccents bool   `json:"strict_accents,omitempty"`
	NativeLetters bool   `json:"native_letters,omitempty"`
}

// Language returns the word's language, or if that is not known the main one of its script.
func (w Word) Language() string {
	if w.Lang == "" {
		return hangman.DetectScript(w.Word)
	}
	return w.Lang
}

// Misses are the words that were lost and not won since, the latest first.
type Misses []Word

// after returns the misses once a word has been won or lost.
func (m Misses) after(played Word, won bool) Misses {
	rest := make(Misses, 0, len(m))
	for _, miss := range m {
		isSame := strings.EqualFold(miss.Word, played.Word) && (miss.Lang == played.Lang || miss.Lang == "")
		if !isSame {
			rest = append(rest, miss)
		} else if played.Clue() == "" {
			played.Entry = miss.Entry // a game with hints off must not cost the word its hint
		}
	}
	if won {
		return rest
	}
	return slices.Insert(rest[:min(len(rest), maxMisses-1)], 0, played)
}

// Practice returns the misses of one language, since a game has one keyboard.
// That is the preferred language if it has any, and otherwise that of the latest miss.
func (m Misses) Practice(preferred string) (entries []hangman.Entry, lang string) {
	lang = preferred
	hasPreferred := slices.ContainsFunc(m, func(w Word) bool { return w.Language() == preferred })
	if !hasPreferred && len(m) > 0 {
		lang = m[0].Language()
	}
	for _, miss := range m {
		if miss.Language() == lang {
			entries = append(entries, miss.Entry)
		}
	}
	return entries, lang
}

// Rules returns how a language's misses are practised, which is as the latest of them was played.
func (m Misses) Rules(lang string) deck.Options {
	for _, miss := range m {
		if miss.Language() == lang {
			return deck.Options{Lang: lang, StrictAccents: miss.StrictAccents, NativeLetters: miss.NativeLetters}
		}
	}
	return deck.Options{Lang: lang}
}

// addMisses upgrades statistics from format 1, which had only the count of each word's losses.
func addMisses(old json.RawMessage) (json.RawMessage, error) {
	var h History
	if err := json.Unmarshal(old, &h.Stats); err != nil {
		return nil, err
	}
	for _, word := range h.MostMissed(maxMisses) {
		h.Misses = append(h.Misses, Word{Entry: hangman.Entry{Word: word}})
	}
	return json.Marshal(h)
}
