package print

import (
	"bytes"
	"context"
	"encoding/json"

	"github.com/hangman/hangman/wordsearch"
)

// writeJSON writes one object, or an array of them for several copies.
func writeJSON(_ context.Context, b *bytes.Buffer, s *Sheet) error {
	type document struct {
		Title string `json:"title"`
		*wordsearch.Puzzle
		Clues map[string]string `json:"clues,omitempty"`
	}
	documents := make([]document, len(s.Puzzles))
	for i, p := range s.Puzzles {
		documents[i] = document{s.Title, p, s.shownClues}
	}
	if len(documents) == 1 {
		return json.NewEncoder(b).Encode(documents[0])
	}
	return json.NewEncoder(b).Encode(documents)
}
