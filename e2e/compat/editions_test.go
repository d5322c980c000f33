//go:build unix

package compat

import (
	"testing"

	"github.com/hangman/hangman/internal/engine/class"
	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/engine/homework"
	"github.com/hangman/hangman/wordlist"
)

// A result code names its list's words by a tag, so a change to a built-in list would refuse the codes that pupils hold.
func TestResultCodesOfBuiltInListsAreStillUnderstood(t *testing.T) {
	f := facts{}
	for _, info := range wordlist.Builtins() {
		// A translation has the words whose pictures both languages have, so one of them stands for all.
		translated := info.Name + ":en"
		if info.Lang == "en" {
			translated = info.Name + ":es"
		}
		for _, name := range []string{info.Name, translated} {
			list, err := new(desk.Service).Exported(class.ListName{List: name})
			if err != nil || len(list.Entries) > homework.MaxReported {
				continue
			}
			for _, words := range append(list.Editions, homework.EditionOf(list.Entries)) {
				f.add("%s %d", name, homework.Edition(words).Tag())
			}
		}
	}
	f.keep(t, "editions")
}
