package print

import (
	"bytes"
	"context"
	"encoding/json"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/wordsearch"
)

// writeJSON writes one object, or an array of them for several copies.
func writeJSON(_ context.Context, b *bytes.Buffer, s *Sheet) error {
	type document struct {
		Title string `json:"title"`
		*wordsearch.Puzzle
		Clues map[string]string `json:"clues,omitempty"`
	}
	documents := make([]any, len(s.Puzzles))
	for i, p := range s.Puzzles {
		documents[i] = document{s.Title, p, s.shownClues}
		if s.Blanks != nil {
			documents[i] = blanksDocument(s, i)
		}
	}
	if len(documents) == 1 {
		return json.NewEncoder(b).Encode(documents[0])
	}
	return json.NewEncoder(b).Encode(documents)
}

func blanksDocument(s *Sheet, index int) any {
	type word struct {
		hangman.Entry
		Blanks string `json:"blanks"`
	}
	sec := s.section(index, false)
	var words []word
	for i, t := range sec.Tasks {
		entry := s.Clues[sec.Words[i].Word]
		entry.Word = sec.Words[i].Word
		words = append(words, word{entry, t.pattern()})
	}
	return map[string]any{"title": s.Title, "lang": sec.Lang, "seed": sec.Seed, "words": words}
}
