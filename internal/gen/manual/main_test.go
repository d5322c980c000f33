package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestItWritesThePagesAndTheCompletions(t *testing.T) {
	dir := t.TempDir()
	args := os.Args
	t.Cleanup(func() { os.Args = args })
	os.Args = []string{"manual", dir}
	main()
	for name, want := range map[string]string{
		"man/hangman.6":            "hangman-wordsearch(6)",
		"man/hangman-wordsearch.6": "--large-print",
		"completions/hangman.bash": "__start_hangman",
		"completions/hangman.zsh":  "#compdef hangman",
		"completions/hangman.fish": "complete -c hangman",
	} {
		text, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil || !strings.Contains(string(text), want) {
			t.Errorf("%s lacks %q: %v", name, want, err)
		}
	}
}
