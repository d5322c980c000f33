package hangman

// An Entry is one word or phrase of a list, with what goes with it.
type Entry struct {
	Word string `json:"word"`
	Hint string `json:"hint,omitempty"`
	// Reading is how the word is said, as in kana or pinyin.
	Reading string `json:"reading,omitempty"`
	// Picture is an emoji that shows the word. It is given away when the hint is.
	Picture string `json:"picture,omitempty"`
}

// Clue returns all that hints at the word: its picture, and then its hint.
func (e Entry) Clue() string {
	if e.Picture == "" || e.Hint == "" {
		return e.Picture + e.Hint
	}
	return e.Picture + " " + e.Hint
}
