package hangman

// An Entry is one word or phrase of a list, with what goes with it.
type Entry struct {
	Word string `json:"word"`
	Hint string `json:"hint,omitempty"`
	// Reading is how the word is said, as in kana or pinyin.
	Reading string `json:"reading,omitempty"`
}
