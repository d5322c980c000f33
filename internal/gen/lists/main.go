// Command lists rebuilds the generated built-in word lists: en, en/all, and
// the themes with pictures. It leaves every other list alone.
// scripts/rebuild-data fetches its sources and runs it.
package main

import (
	"embed"
	"errors"
	"flag"
	"log"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/unicode/norm"
)

//go:embed data
var data embed.FS

// sources are the folders that hold the public data.
type sources struct{ scowl, wordnet, modules string }

type list struct {
	name, title string
	lines       []string
}

func main() {
	log.SetFlags(0)
	var src sources
	flag.StringVar(&src.scowl, "scowl", "/usr/share/dict/scowl", "`folder` of SCOWL's lists")
	flag.StringVar(&src.wordnet, "wordnet", "/usr/share/wordnet", "`folder` of WordNet's database")
	flag.StringVar(&src.modules, "modules", "node_modules", "`folder` with cldr-annotations-full, cuss and naughty-words")
	out := flag.String("out", "wordlist/builtin", "`folder` to write to")
	flag.Parse()
	if err := rebuild(src, *out); err != nil {
		log.Fatal("lists: ", err)
	}
}

// rebuild writes nothing unless every list can be built.
func rebuild(src sources, out string) error {
	english, englishErr := englishLists(src)
	others, othersErr := emojiLists(src.modules)
	if err := errors.Join(englishErr, othersErr); err != nil {
		return err
	}
	for _, l := range append(english, others...) {
		if err := l.write(out); err != nil {
			return err
		}
	}
	return nil
}

func (l list) write(dir string) error {
	path := filepath.Join(dir, l.name+".txt")
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	text := "# " + l.title + "\n" + strings.Join(l.lines, "\n") + "\n"
	return os.WriteFile(path, []byte(norm.NFC.String(text)), 0o644)
}

// dataFile panics on a wrong name, which is a fault of this program.
func dataFile(name string) string {
	text, err := data.ReadFile("data/" + name)
	if err != nil {
		panic(err)
	}
	return string(text)
}

// dataTable returns the rows of a tab-separated data file, without comments.
func dataTable(name string) [][]string {
	var rows [][]string
	for line := range strings.Lines(dataFile(name)) {
		if !strings.HasPrefix(line, "#") {
			rows = append(rows, strings.Split(strings.TrimSuffix(line, "\n"), "\t"))
		}
	}
	return rows
}
