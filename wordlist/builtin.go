package wordlist

import (
	"cmp"
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"
)

// builtinFiles holds the list NAME as builtin/NAME.txt: a line "# Title",
// then one word a line, with a tab and the hint if it has one. Tests keep the
// files clean, so that loading one is no more than splitting it.
//
//go:embed builtin
var builtinFiles embed.FS

// Info describes a built-in list.
type Info struct {
	// Name is what [Builtin] takes, such as "fr/animals".
	Name string `json:"name"`
	// Title is a short title in the list's language.
	Title string `json:"title"`
	// Lang is the BCP 47 tag of the list's language.
	Lang string `json:"lang"`
	// Words is the number of entries.
	Words int `json:"words"`
	// Hints reports whether the entries have hints.
	Hints bool `json:"hints"`
}

// Builtin returns the built-in list of that name, such as "en" or
// "fr/animals", and whether there is one. The caller may change the list.
//
// A theme that other languages have too may be followed by a colon and one of them, as in "fr/animals:de".
// Its hints are then translations into that language, and a word that has none is left out. An English
// theme then has the words of its list in "en/pictures".
func Builtin(name string) (*List, bool) {
	name, hintLang, isTranslated := strings.Cut(name, ":")
	list, ok := plainBuiltin(name)
	if ok && isTranslated {
		return translated(name, hintLang)
	}
	return list, ok
}

func plainBuiltin(name string) (*List, bool) {
	title, body, ok := builtinText(name)
	if !ok {
		return nil, false
	}
	entries := make([]Entry, 0, strings.Count(body, "\n")+1)
	for line := range strings.SplitSeq(body, "\n") {
		word, hint, _ := strings.Cut(line, "\t")
		entries = append(entries, Entry{Word: word, Hint: hint})
	}
	return &List{Title: title, Lang: builtinLang(name), Entries: entries}, true
}

// Builtins describes every built-in list: "en", the other English lists, then
// those of other languages, each group by name.
func Builtins() []Info { return slices.Clone(builtinInfos()) }

var builtinInfos = sync.OnceValue(readBuiltinInfos)

func hasBuiltins(lang string) bool {
	return slices.ContainsFunc(builtinInfos(), func(info Info) bool { return info.Lang == lang })
}

func readBuiltinInfos() []Info {
	var infos []Info
	// Walking embedded files cannot fail.
	_ = fs.WalkDir(builtinFiles, "builtin", func(path string, _ fs.DirEntry, _ error) error {
		name, isList := strings.CutSuffix(strings.TrimPrefix(path, "builtin/"), ".txt")
		if isList {
			infos = append(infos, builtinInfo(name))
		}
		return nil
	})
	slices.SortFunc(infos, compareBuiltins)
	return infos
}

func builtinInfo(name string) Info {
	title, body, _ := builtinText(name)
	return Info{
		Name:  name,
		Title: title,
		Lang:  builtinLang(name),
		Words: strings.Count(body, "\n") + 1,
		Hints: strings.Contains(body, "\t"),
	}
}

func compareBuiltins(a, b Info) int {
	switch {
	case a.Lang == "en" && b.Lang != "en":
		return -1
	case a.Lang != "en" && b.Lang == "en":
		return 1
	}
	return cmp.Compare(a.Name, b.Name)
}

// builtinText does not clean the path, so a name such as "../x" finds nothing.
func builtinText(name string) (title, body string, ok bool) {
	data, err := builtinFiles.ReadFile("builtin/" + name + ".txt")
	if err != nil {
		return "", "", false
	}
	title, body, _ = strings.Cut(strings.TrimSuffix(string(data), "\n"), "\n")
	return strings.TrimPrefix(title, "# "), body, true
}

func builtinLang(name string) string {
	lang, _, _ := strings.Cut(name, "/")
	return lang
}
