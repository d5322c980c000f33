package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/text/rude"
)

func writeOrdinary(scowl string) {
	var common []string
	for _, level := range []string{"10", "20"} {
		common = append(common, wordsIn(filepath.Join(scowl, "english-words."+level))...)
	}
	words := ordinary(wordsIn("wordlist/builtin/en/all.txt"), common, rude.Roots())
	check(os.WriteFile("internal/text/rude/nicknames/ordinary.txt", []byte(tidy(words)), 0o644))
}

// ordinary keeps the screened words that are common, and those that hold a root innocently.
// Rare and short words are left out, because real names can be cut into them.
func ordinary(screened, common, roots []string) (kept []string) {
	isCommon := map[string]bool{}
	for _, word := range common {
		isCommon[word] = true
	}
	for _, word := range screened {
		holdsRoot := slices.ContainsFunc(roots, func(root string) bool { return strings.Contains(word, root) })
		if len(word) >= 3 && !slices.Contains(roots, word) && (isCommon[word] || holdsRoot) {
			kept = append(kept, word)
		}
	}
	return kept
}

// wordsIn returns the lines of a file, less its comments.
func wordsIn(path string) (words []string) {
	text, err := os.ReadFile(path)
	check(err)
	for line := range strings.Lines(string(text)) {
		if !strings.HasPrefix(line, "#") {
			words = append(words, strings.TrimSpace(line))
		}
	}
	return words
}
