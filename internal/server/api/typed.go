package api

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/wordlist"
)

// separators are what people put between a word and its hint, or between words on one line.
var separators = []string{"\t", ",", ";", "|", "，", "、", " - ", "–", "—", "=", ": "}

// typedWords returns the list that was typed into a form, tidied as a room's is, and the reader's notices.
func typedWords(ctx context.Context, text string) (list *wordlist.List, notices []string, err error) {
	typed, err := readTyped(ctx, text)
	if err != nil {
		return nil, nil, err
	}
	for _, notice := range typed.Notices {
		notices = append(notices, notice.Text)
	}
	list = &wordlist.List{Lang: typed.Lang}
	list.Title, err = deck.CleanTitle(typed.Title)
	if err != nil {
		return nil, nil, refusal.Of(err)
	}
	list.Entries, err = deck.CleanTexts(typed.Entries)
	return list, notices, refusal.Of(err)
}

// readTyped reads words that were typed into a form. That has a field of its own for the
// title, so unlike in a file no line is taken for a title, a heading or a footer.
func readTyped(ctx context.Context, text string) (reading, error) {
	hasSeparator := func(separator string) bool { return strings.Contains(text, separator) }
	isData := strings.ContainsAny(firstCharacter(text), "[{<")
	if !isData && !slices.ContainsFunc(separators, hasSeparator) {
		lines := strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' })
		exact, _ := json.Marshal(lines) // the reader takes each item of an array as it is
		return upload{File: exact}.read(ctx)
	}
	read, err := upload{File: []byte(text)}.read(ctx)
	if err == nil && !isData && read.Title != "" {
		return upload{File: []byte(text), Header: wordlist.HeaderNo}.read(ctx)
	}
	return read, err
}

func firstCharacter(text string) string {
	text = strings.TrimSpace(text)
	return text[:min(1, len(text))]
}
