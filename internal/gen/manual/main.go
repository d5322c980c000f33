// Command manual writes the man pages and shell completions into a folder.
package main

import (
	"errors"
	"log"
	"os"
	"path/filepath"

	"github.com/spf13/cobra/doc"

	"github.com/hangman/hangman/internal/cli"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: manual FOLDER")
	}
	root, man, completions := cli.New(), filepath.Join(os.Args[1], "man"), filepath.Join(os.Args[1], "completions")
	root.DisableAutoGenTag = true
	if err := errors.Join(
		os.MkdirAll(man, 0o755),
		os.MkdirAll(completions, 0o755),
		doc.GenManTree(root, &doc.GenManHeader{Section: "6", Source: "Hangman", Manual: "Games"}, man),
		root.GenBashCompletionFileV2(filepath.Join(completions, "hangman.bash"), true),
		root.GenZshCompletionFile(filepath.Join(completions, "hangman.zsh")),
		root.GenFishCompletionFile(filepath.Join(completions, "hangman.fish"), true),
	); err != nil {
		log.Fatal(err)
	}
}
