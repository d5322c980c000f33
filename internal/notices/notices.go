// Package notices holds the notices of other people's work in the binary.
package notices

import (
	"embed"
	"fmt"
	"io"
)

//go:embed *.txt
var files embed.FS

// Print writes every notice, each under its name.
func Print(w io.Writer) error {
	entries, err := files.ReadDir(".")
	if err != nil {
		return err
	}
	for _, entry := range entries {
		text, err := files.ReadFile(entry.Name())
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(w, "==== %s ====\n\n%s\n", entry.Name(), text); err != nil {
			return err
		}
	}
	return nil
}

// Of returns the notices with some names, such as "andika", for a file that carries their work.
func Of(names ...string) (all string) {
	for _, name := range names {
		text, _ := files.ReadFile(name + ".txt") // a test holds the names that are used to these files
		all += fmt.Sprintf("==== %s ====\n\n%s\n", name, text)
	}
	return all
}
