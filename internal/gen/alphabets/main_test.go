package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestGroups(t *testing.T) {
	many := ""
	for r := range rune(maxKeys + 1) {
		many += string('ᐁ'+r) + " "
	}
	for _, c := range []struct{ name, main, index, want string }{
		{"accents join their letter", "[aàâ b eé]", "[A B E]", "aàâ b eé"},
		{"a heading labels its key", "[áa]", "[A]", "aá"},
		{"a small kana does not", "[ぁあ]", "", "あぁ"},
		{"a ligature with no heading", "[a æ sß]", "[A S]", "a s"},
		{"a ligature with one", "[a æ]", "[A Æ]", "a æ"},
		{"pairs and escapes", `[c {ch} \u0301 d]`, "", "c d"},
		{"Han", "[猫 犬]", "", ""},
		{"too many", many, "", ""},
		{"Hangul", "[가 각]", "", "ㄱ ㄲ ㄴ ㄷ ㄸ ㄹ ㅁ ㅂ ㅃ ㅅ ㅆ ㅇ ㅈ ㅉ ㅊ ㅋ ㅌ ㅍ ㅎ"},
	} {
		if got := strings.Join(letters{c.main, c.index}.groups(), " "); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestReadLetters(t *testing.T) {
	const file = `{"main": {"da": {"characters": {"exemplarCharacters": "[a æ]", "index": "[A Æ]"}}}}`
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "da"), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "da", "characters.json"), []byte(file), 0o644); err != nil {
		t.Fatal(err)
	}
	got, err := readLetters(dir, "da")
	if err != nil || got != (letters{"[a æ]", "[A Æ]"}) {
		t.Errorf("got %+v, %v", got, err)
	}
	if _, err := readLetters(dir, "sv"); err == nil {
		t.Error("a missing language gave no error")
	}
}
