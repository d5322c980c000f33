package hangman

import "strings"

// An Entry is one word or phrase of a list, with what goes with it.
type Entry struct {
	Word string `json:"word"`
	Hint string `json:"hint,omitempty"`
	// HintLang is the BCP 47 tag of the hint's language, if that is known, as it is of a built-in translation.
	HintLang string `json:"hint_lang,omitempty"`
	// Reading is how the word is said, as in kana or pinyin.
	Reading string `json:"reading,omitempty"`
	// Picture is an emoji, or the path of an upload on a game server. It is given away when the hint is.
	Picture string `json:"picture,omitempty"`
	// Sound is the path of a recording on a game server. It too is given away when the hint is.
	Sound string `json:"sound,omitempty"`
}

// Clue returns all the text that hints at the word: its emoji, and then its hint.
func (e Entry) Clue() string {
	if strings.HasPrefix(e.Picture, "/") {
		return e.Hint
	}
	if e.Picture == "" || e.Hint == "" {
		return e.Picture + e.Hint
	}
	return e.Picture + " " + e.Hint
}
