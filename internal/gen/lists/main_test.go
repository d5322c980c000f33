package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/gen/lists/screen"
	"github.com/hangman/hangman/wordlist"
)

// englishSources writes small stand-ins for the public data. They have every everyday word, and a few more.
func englishSources(t *testing.T) sources {
	t.Helper()
	words := screen.Words(dataFile("everyday.txt"))
	files := map[string]string{
		"english-words.10":      strings.Join(words, "\n"),
		"american-words.50":     "zymurgy\nParis\nox\ncat's\nbutted\nheroine\nzilch\nzounds\nzonked\n",
		"english-words.55":      "zugzwang\n",
		"index.noun":            strings.Join(words, " n\n") + " n\n",
		"index.verb":            "run v\n",
		"index.adj":             "red a\n",
		"naughty-words/en.json": `["zilch", "heroine"]`,
		"cuss/index.js":         "  zounds: 2,\n  zonked: 1\n",
	}
	for level := range strings.FieldsSeq("10 20 35 40 50") {
		for _, name := range []string{"english-words." + level, "american-words." + level} {
			files[name] += "\n" + words[0]
		}
	}
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return sources{dir, dir, dir}
}

func TestEnglishListsKeepOnlyPlainFitWords(t *testing.T) {
	lists, err := englishLists(englishSources(t))
	if err != nil {
		t.Fatal(err)
	}
	everyday, all := lists[0].lines, lists[1].lines
	builtin, _ := wordlist.Builtin("en")
	if !slices.Equal(everyday, builtin.Words()) {
		t.Error("the built-in list differs from everyday.txt; run scripts/rebuild-data")
	}
	others := slices.DeleteFunc(all, func(word string) bool { return slices.Contains(everyday, word) })
	if !slices.Equal(others, []string{"heroine", "zonked", "zymurgy"}) {
		t.Errorf("en/all adds %q", others)
	}
}

func TestNothingIsWrittenUnlessEveryListCanBeBuilt(t *testing.T) {
	out := t.TempDir()
	err := rebuild(englishSources(t), out) // which has no names of emoji
	written, _ := os.ReadDir(out)
	if err == nil || len(written) > 0 {
		t.Errorf("got %v, and wrote %v", err, written)
	}
}

func TestAThemeListsEachEmojiByItsName(t *testing.T) {
	names := map[string]string{}
	for _, emoji := range screen.Words(dataFile("animals.txt")) {
		names[strings.TrimSuffix(emoji, "\ufe0f")] = dropped
	}
	names["🐒"] = "singe"
	names["🐿"] = "e\u0301cureuil"
	lines, err := themeLines("animals", names)
	if err != nil {
		t.Fatal(err)
	}
	out := t.TempDir()
	if err := (list{"fr/animals", "Animaux", lines}).write(out); err != nil {
		t.Fatal(err)
	}
	file, err := os.ReadFile(filepath.Join(out, "fr", "animals.txt"))
	if err != nil || string(file) != "# Animaux\nécureuil\t🐿\ufe0f\nsinge\t🐒\n" {
		t.Errorf("got %q, %v", file, err)
	}

	delete(names, "🐒")
	if _, err := themeLines("animals", names); err == nil {
		t.Error("an emoji with no name gave no error")
	}
}

func TestAnEditThatMatchesNothingIsAnError(t *testing.T) {
	names := map[string]string{"🐺": "hlava vlka"}
	err := edit(names, "cs")
	if names["🐺"] != "vlk" || err == nil || !strings.Contains(err.Error(), `"hlava lišky"`) {
		t.Errorf("got %v, %v", names, err)
	}
}
