// Command alphabets prints languages.tsv from Unicode CLDR. Its argument is a
// node_modules folder that holds cldr-misc-full.
//
// CLDR lists a language's letters in groups, one for each letter that the
// language sorts by itself. A line of the table is a tag and those groups,
// each starting with the letter that labels its key.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/runenames"
)

// A script with more letters than this has no keyboard of its own.
const maxKeys = 90

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: alphabets NODE_MODULES_DIR")
	}
	root := filepath.Join(os.Args[1], "cldr-misc-full", "main")
	locales, err := os.ReadDir(root)
	if err != nil {
		log.Fatal(err)
	}
	languageAndScript := regexp.MustCompile(`^[a-z]{2,3}(-[A-Z][a-z]{3})?$`)
	fmt.Println("# Made by scripts/rebuild-data from Unicode CLDR; see internal/notices/.")
	for _, locale := range locales {
		tag := locale.Name()
		if !languageAndScript.MatchString(tag) || tag == "und" {
			continue
		}
		letters, err := readLetters(root, tag)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s\t%s\n", tag, strings.Join(letters.groups(), " "))
	}
}

type letters struct {
	Main  string `json:"exemplarCharacters"`
	Index string `json:"index"` // the headings of a dictionary
}

func readLetters(root, tag string) (letters, error) {
	data, err := os.ReadFile(filepath.Join(root, tag, "characters.json"))
	if err != nil {
		return letters{}, err
	}
	var file struct {
		Main map[string]struct{ Characters letters }
	}
	err = json.Unmarshal(data, &file)
	return file.Main[tag].Characters, err
}

func (l letters) groups() []string {
	if strings.Contains(l.Main, "가") {
		// A Hangul syllable is uncovered by its first consonant.
		return strings.Split("ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ", "")
	}
	var groups []string
	for group := range strings.FieldsSeq(regexp.MustCompile(`\{.*?\}|\\u....`).ReplaceAllString(l.Main, "")) {
		forms := slices.DeleteFunc([]rune(group), func(r rune) bool { return !l.typed(r) })
		slices.SortStableFunc(forms, func(a, b rune) int { return l.rank(a) - l.rank(b) })
		if len(forms) > 0 {
			groups = append(groups, string(forms))
		}
	}
	if len(groups) > maxKeys {
		return nil
	}
	return groups
}

// typed reports whether r belongs on a keyboard. A ligature does only where
// dictionaries give it a heading, as Danish ones do æ.
func (l letters) typed(r rune) bool {
	if strings.ContainsRune("ßæœ", r) {
		return l.heading(r)
	}
	return unicode.In(r, unicode.Ll, unicode.Lo) && !unicode.Is(unicode.Han, r)
}

func (l letters) heading(r rune) bool {
	return strings.ContainsRune(l.Index, unicode.ToUpper(r))
}

// rank sorts the best label for a key first.
func (l letters) rank(r rune) int {
	switch {
	case l.heading(r):
		return 0
	case unicode.Is(unicode.Lo, r) && strings.Contains(runenames.Name(r), "SMALL"):
		return 2
	}
	return 1
}
