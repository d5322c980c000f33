// Command rude rebuilds internal/text/rude/words from the public block lists in a
// node_modules folder, the screen of the built-in lists, and extra.txt. It also picks from SCOWL
// the ordinary words that a nickname is cut into.
package main

import (
	_ "embed"
	"encoding/json"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/hangman/hangman/internal/gen/lists/screen"
)

//go:embed extra.txt
var extra string

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: rude NODE_MODULES SCOWL")
	}
	words := map[string][]string{"en": screen.Roots()}
	for line := range strings.Lines(extra) {
		if fields := strings.Fields(line); fields[0] != "#" {
			words[fields[0]] = append(words[fields[0]], fields[1:]...)
		}
	}
	addNaughtyWords(words, filepath.Join(os.Args[1], "naughty-words"))
	addCuss(words, filepath.Join(os.Args[1], "cuss"))
	for lang, list := range words {
		check(os.WriteFile(filepath.Join("internal/text/rude/words", lang+".txt"), []byte(tidy(list)), 0o644))
	}
	writeOrdinary(os.Args[2])
}

func addNaughtyWords(words map[string][]string, dir string) {
	for lang := range strings.FieldsSeq("ar cs da de en eo es fa fi fil fr hi hu it ja ko nl no pl pt ru sv th tr zh") {
		text, err := os.ReadFile(filepath.Join(dir, lang+".json"))
		check(err)
		var list []string
		check(json.Unmarshal(text, &list))
		words[lang] = append(words[lang], list...)
	}
}

// addCuss takes what cuss rates "maybe" or "likely".
func addCuss(words map[string][]string, dir string) {
	entry := regexp.MustCompile(`(?m)^ +'?([^:']+)'?: [12],?$`)
	for lang, file := range map[string]string{"en": "index", "es": "es", "fr": "fr", "it": "it", "pt": "pt"} {
		text, err := os.ReadFile(filepath.Join(dir, file+".js"))
		check(err)
		for _, match := range entry.FindAllStringSubmatch(string(text), -1) {
			words[lang] = append(words[lang], match[1])
		}
	}
}

// tidy runs phrases together, as a grid would show them.
func tidy(list []string) string {
	var kept []string
	for _, word := range list {
		word = norm.NFC.String(strings.ToLower(strings.NewReplacer(" ", "", "-", "").Replace(word)))
		isOther := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) }
		if n := len([]rune(word)); n >= 2 && n <= 16 && !strings.ContainsFunc(word, isOther) {
			kept = append(kept, word)
		}
	}
	slices.Sort(kept)
	return strings.Join(slices.Compact(kept), "\n") + "\n"
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
