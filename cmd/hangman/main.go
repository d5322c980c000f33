// Command hangman plays word games on any word list. Run "hangman --help".
package main

import (
	"os"

	"github.com/hangman/hangman/internal/cli"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
