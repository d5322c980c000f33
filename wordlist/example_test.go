package wordlist_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/wordlist"
)

func ExampleRead() {
	list, err := wordlist.Read(strings.NewReader("Week 12;\nword;meaning\nhail;frozen rain\n"), wordlist.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(list.Title, list.Entries[0].Word, "-", list.Entries[0].Hint)
	// Output: Week 12 hail - frozen rain
}

// The alphabet for a list is its language's, with any other letters that it has.
func ExampleList_Language() {
	list, err := wordlist.Read(strings.NewReader("niño\nárbol\ngato\n"), wordlist.Options{})
	if err != nil {
		log.Fatal(err)
	}
	alphabet, err := hangman.NewAlphabet(list.Language())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(list.Language(), strings.Join(alphabet.Extend(list.Words()).Keys(), ""))
	// Output: es abcdefghijklmnñopqrstuvwxyz
}
