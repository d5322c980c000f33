package wordlist_test

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"github.com/hangman/hangman/wordlist"
)

// dictionary returns a hunspell .dic file of words in a code page.
func dictionary(t *testing.T, codePage *charmap.Charmap, words string) string {
	t.Helper()
	file, err := codePage.NewEncoder().String("3\n" + strings.ReplaceAll(words, "|", "/AB\n") + "\n")
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// readAmong writes files into a new folder, and reads the one with a name.
func readAmong(t *testing.T, files map[string]string, name string, o wordlist.Options) *wordlist.List {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	file, err := os.Open(filepath.Join(dir, name))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	list, err := wordlist.Read(file, o)
	if err != nil {
		t.Fatal(err)
	}
	return list
}

const polish = "śnieg|wąż|źrebię"

func TestADictionaryIsReadAsItsAffixFileSays(t *testing.T) {
	for _, c := range []struct {
		name, affixes string
		codePage      *charmap.Charmap
		words         string
	}{
		{"Polish", "SET ISO8859-2\nTRY abc\n", charmap.ISO8859_2, polish},
		{"Greek", "SET ISO8859-7\n", charmap.ISO8859_7, "Άρης|γάτα|σκύλος"},
		{"French", "SET ISO8859-15\n", charmap.ISO8859_15, "cœur|œuf|été"},
		{"Romanian", "SET ISO8859-16\n", charmap.ISO8859_16, "țară|școală|câine"},
		{"Bulgarian", "SET microsoft-cp1251\n", charmap.Windows1251, "котка|куче|ъгъл"},
		{"Russian", "SET KOI8-R\n", charmap.KOI8R, "кот|ёж|лиса"},
		{"Ukrainian", "SET KOI8-U\n", charmap.KOI8U, "кіт|їжак|ґава"},
		{"Thai", "SET TIS620-2533\n", charmap.Windows874, "แมว|หมา|นก"},
		{"byte order mark", "\ufeffSET ISO8859-2\n", charmap.ISO8859_2, polish},
		{"comments", "# \xa3\xf3d\xbc\n# SET KOI8-R\n\nSET ISO8859-2 # Latin 2\n", charmap.ISO8859_2, polish},
		{"Windows line ends", "LANG pl\r\nSET\tISO8859-2\r\n", charmap.ISO8859_2, polish},
		{"Mac line ends", "LANG pl\rSET ISO8859-2", charmap.ISO8859_2, polish},
	} {
		t.Run(c.name, func(t *testing.T) {
			files := map[string]string{"a.b.dic": dictionary(t, c.codePage, c.words), "a.b.aff": c.affixes}
			list := readAmong(t, files, "a.b.dic", wordlist.Options{})
			if show(list) != c.words || len(list.Notices) > 0 {
				t.Errorf("got %s with notices %v; want %s with no guess", show(list), list.Notices, c.words)
			}
		})
	}
}

func TestADictionaryMayBeNamedInCapitals(t *testing.T) {
	files := map[string]string{"PL.DIC": dictionary(t, charmap.ISO8859_2, polish), "PL.AFF": "SET ISO8859-2"}
	if got := show(readAmong(t, files, "PL.DIC", wordlist.Options{})); got != polish {
		t.Errorf("got %s", got)
	}
}

func TestANamedEncodingWinsOverTheAffixFile(t *testing.T) {
	files := map[string]string{"pl.dic": dictionary(t, charmap.Windows1250, polish), "pl.aff": "SET ISO8859-2"}
	if got := show(readAmong(t, files, "pl.dic", wordlist.Options{Encoding: "windows-1250"})); got != polish {
		t.Errorf("got %s", got)
	}
}

func TestAnAffixFileThatDoesNotHelpChangesNothing(t *testing.T) {
	latin2 := dictionary(t, charmap.ISO8859_2, polish)
	for _, c := range []struct{ name, file, content, beside, affixes string }{
		{"another dictionary's", "pl.dic", latin2, "ru.aff", "SET KOI8-R"},
		{"no SET", "pl.dic", latin2, "pl.aff", "TRY abc\nRESET KOI8-R\n"},
		{"SET with no name", "pl.dic", latin2, "pl.aff", "SET\nKOI8-R\n"},
		{"an unknown encoding", "pl.dic", latin2, "pl.aff", "SET ISCII-DEVANAGARI"},
		{"UTF-8, which it is not", "pl.dic", latin2, "pl.aff", "SET UTF-8"},
		{"saved again as UTF-8", "pl.dic", "2\nśnieg\nwąż\n", "pl.aff", "SET ISO8859-2"},
		{"no dictionary", "pl.txt", latin2, "pl.aff", "SET KOI8-R"},
	} {
		t.Run(c.name, func(t *testing.T) {
			want, err := wordlist.Read(strings.NewReader(c.content), wordlist.Options{})
			if err != nil {
				t.Fatal(err)
			}
			got := readAmong(t, map[string]string{c.file: c.content, c.beside: c.affixes}, c.file, wordlist.Options{})
			if !reflect.DeepEqual(got, want) {
				t.Errorf("got %s with %v; want %s with %v", show(got), got.Notices, show(want), want.Notices)
			}
		})
	}
}
