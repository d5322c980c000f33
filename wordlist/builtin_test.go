package wordlist_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/gen/lists/screen"
	"github.com/hangman/hangman/wordlist"
)

func mustBuiltin(t *testing.T, name string) *wordlist.List {
	t.Helper()
	list, ok := wordlist.Builtin(name)
	if !ok {
		t.Fatalf("no built-in list %q", name)
	}
	return list
}

func eachBuiltin(t *testing.T, check func(*testing.T, wordlist.Info, *wordlist.List)) {
	for _, info := range wordlist.Builtins() {
		t.Run(info.Name, func(t *testing.T) { check(t, info, mustBuiltin(t, info.Name)) })
	}
}

func letterRuns(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
}

func TestBuiltinUnknownNames(t *testing.T) {
	for _, name := range []string{"", ".", "fr", "en/", "/en", "en.txt", "../x", "../builtin/en", "fr/../en", `en\all`, "en\x00"} {
		if list, ok := wordlist.Builtin(name); ok || list != nil {
			t.Errorf("Builtin(%q) found a list", name)
		}
	}
}

func TestBuiltinIsTheCallersCopy(t *testing.T) {
	mustBuiltin(t, "en").Entries[0].Word = "!"
	if mustBuiltin(t, "en").Entries[0].Word == "!" {
		t.Error("a change to one list reached the next")
	}
}

func TestBuiltinsPutEnglishFirst(t *testing.T) {
	infos := wordlist.Builtins()
	others := slices.IndexFunc(infos, func(i wordlist.Info) bool { return i.Lang != "en" })
	if infos[0].Name != "en" || slices.ContainsFunc(infos[others:], func(i wordlist.Info) bool { return i.Lang == "en" }) {
		t.Errorf("wrong order: %v", infos)
	}
}

func TestBuiltinEnglishSizes(t *testing.T) {
	for name, least := range map[string]int{"en": 2000, "en/all": 50000, "en/easy": 1000, "en/animals": 40} {
		if n := len(mustBuiltin(t, name).Entries); n < least {
			t.Errorf("%s has %d words, want at least %d", name, n, least)
		}
	}
	short := mustBuiltin(t, "en/short").Words()
	if len(short) != 20 || slices.ContainsFunc(short, func(w string) bool { return len(w) > 4 }) {
		t.Errorf("en/short = %v, want 20 words of at most 4 letters", short)
	}
}

// isSmallTheme reports whether a list is of a theme for which there are fewer than forty emoji.
func isSmallTheme(info wordlist.Info) bool {
	hasClues := info.Lang == "en" && !strings.Contains(info.Name, "/pictures/")
	return !hasClues && !strings.HasSuffix(info.Name, "/animals") && !strings.HasSuffix(info.Name, "/food")
}

func TestBuiltinThemes(t *testing.T) {
	themes := map[string]int{}
	for _, info := range wordlist.Builtins() {
		if slices.Contains([]string{"en", "en/all", "en/easy", "en/hard", "en/short"}, info.Name) {
			continue
		}
		themes[info.Lang]++
		least := 40
		if isSmallTheme(info) {
			least = 24
		}
		if info.Words < least || !info.Hints {
			t.Errorf("%+v: want at least %d words, with hints", info, least)
		}
	}
	if themes["en"] < 12 {
		t.Errorf("%d English themes, want at least 12", themes["en"])
	}
	for _, lang := range strings.Fields("cs da de el es fr it nl pl pt ru sv tr uk") {
		mustBuiltin(t, lang+"/animals")
		mustBuiltin(t, lang+"/food")
	}
}

func TestBuiltinFilesAreClean(t *testing.T) {
	eachBuiltin(t, func(t *testing.T, info wordlist.Info, list *wordlist.List) {
		data, err := os.ReadFile("builtin/" + info.Name + ".txt")
		if err != nil || !norm.NFC.IsNormal(data) || !strings.HasPrefix(string(data), "# "+list.Title+"\n") {
			t.Errorf("want a file in NFC that starts with its title (error: %v)", err)
		}
		if info.Title != list.Title || info.Lang != list.Lang || info.Words != len(list.Entries) {
			t.Errorf("%+v does not describe the list", info)
		}
		seen := map[string]bool{}
		for _, e := range list.Entries {
			word := strings.ToLower(e.Word)
			if seen[word] || word == "" || word != strings.TrimSpace(word) || strings.ContainsAny(e.Hint, "\t\r") {
				t.Errorf("%q is repeated or badly formed", e)
			}
			seen[word] = true
		}
	})
}

func TestBuiltinHintsKeepTheSecret(t *testing.T) {
	eachBuiltin(t, func(t *testing.T, info wordlist.Info, list *wordlist.List) {
		for _, e := range list.Entries {
			if info.Hints && (e.Hint == "" || strings.Contains(strings.ToLower(e.Hint), strings.ToLower(e.Word))) {
				t.Errorf("%q has no hint, or one that contains it: %q", e.Word, e.Hint)
			}
		}
	})
}

func TestBuiltinWordsArePlayable(t *testing.T) {
	eachBuiltin(t, func(t *testing.T, info wordlist.Info, list *wordlist.List) {
		alphabet, err := hangman.NewAlphabet(info.Lang)
		if err != nil {
			t.Fatal(err)
		}
		if info.Lang == "zh" {
			alphabet = alphabet.Extend(list.Words()) // it has no keys but the list's own characters
		}
		// A sample of the long lists keeps the test quick.
		for i := 0; i < info.Words; i += 1 + info.Words/500 {
			if _, err := hangman.New(list.Entries[i].Word, hangman.WithAlphabet(alphabet)); err != nil {
				t.Error(err)
			}
		}
	})
}

func TestBuiltinsAreFitForAClass(t *testing.T) {
	edits, err := os.ReadFile("../internal/gen/lists/data/edits.tsv")
	if err != nil {
		t.Fatal(err)
	}
	rows, given := map[string]bool{}, map[string]bool{}
	for row := range strings.SplitSeq(string(edits), "\n") {
		cells := strings.Split(row, "\t")
		rows[row], given[cells[0]+"\t"+cells[len(cells)-1]] = true, true
	}
	eachBuiltin(t, func(t *testing.T, info wordlist.Info, list *wordlist.List) {
		for _, e := range list.Entries {
			// A name that was dropped as wrong for one emoji may have been given to another.
			isDropped := rows[info.Lang+"\t"+e.Word+"\t-"] && !given[info.Lang+"\t"+e.Word]
			if isDropped || info.Lang == "en" && slices.ContainsFunc(letterRuns(e.Word+" "+e.Hint), screen.Unfit) {
				t.Errorf("%q has an excluded word", e)
			}
		}
	})
}

func TestBuiltinScreeningGoesByMeaning(t *testing.T) {
	all := mustBuiltin(t, "en/all").Words()
	for _, word := range strings.Fields("gypped squaws condoms ovaries raping horniest opioids lynchings guillotined waterboarding") {
		if !screen.Unfit(word) || slices.Contains(all, word) {
			t.Errorf("%q is not excluded", word)
		}
	}
	for _, word := range strings.Fields("banana child class butter grape cocktail therapist heroine spices sextant impala analysis") {
		if !slices.Contains(all, word) {
			t.Errorf("harmless %q is missing", word)
		}
	}
}

func BenchmarkBuiltin(b *testing.B) {
	for b.Loop() {
		wordlist.Builtin("en")
	}
}
