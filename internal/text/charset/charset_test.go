package charset_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/hangman/hangman/internal/text/charset"
	"github.com/hangman/hangman/wordlist"
)

func encode(t *testing.T, enc encoding.Encoding, text string) []byte {
	t.Helper()
	data, err := enc.NewEncoder().Bytes([]byte(text))
	if err != nil {
		t.Fatalf("%q in %v: %v", text, enc, err)
	}
	return data
}

// windowsCodePage returns the code page in which Windows saves a language of the built-in lists.
func windowsCodePage(lang string) encoding.Encoding {
	switch lang {
	case "cs", "pl":
		return charmap.Windows1250
	case "ru", "uk":
		return charmap.Windows1251
	case "el":
		return charmap.Windows1253
	case "tr":
		return charmap.Windows1254
	}
	return charmap.Windows1252
}

// A sample is ten words that follow each other in a built-in list.
type sample struct {
	name, lang, text string
	file             []byte
}

// yardstick has the lists that the guessing is measured on. It stays the same, so that figures can be compared.
var yardstick = regexp.MustCompile(`^(cs|da|de|el|es|fr|it|nl|pl|pt|ru|sv|tr|uk)/(animals|food)$`)

// samples leaves out those in plain ASCII, which need no guess, and those that their code page cannot hold.
func samples() []sample {
	const size = 10
	var all []sample
	for _, info := range wordlist.Builtins() {
		if !yardstick.MatchString(info.Name) {
			continue
		}
		list, _ := wordlist.Builtin(info.Name)
		words := list.Words()
		for start := 0; start+size <= len(words); start += size {
			text := strings.Join(words[start:start+size], "\r\n")
			file, err := windowsCodePage(info.Lang).NewEncoder().Bytes([]byte(text))
			if err == nil && string(file) != text {
				all = append(all, sample{fmt.Sprintf("%s from %d", info.Name, start+1), info.Lang, text, file})
			}
		}
	}
	return all
}

// A library that passes this test can take the place of the guessing.
func TestShortListsInWindowsCodePages(t *testing.T) {
	// The few accents in these are likely letters in another code page too.
	mayBeMisread := []string{"cs/animals from 71", "cs/food from 41", "tr/animals from 41", "tr/animals from 61"}
	all := samples()
	if len(all) < 160 {
		t.Fatalf("there are only %d samples", len(all))
	}
	read := 0
	for _, s := range all {
		text, guessed, err := charset.Decode(s.file, "", "")
		if err == nil && text == s.text {
			read++
		} else if !slices.Contains(mayBeMisread, s.name) {
			t.Errorf("%s was read as %s: %q, %v", s.name, guessed, text, err)
		}
	}
	t.Logf("read %d of %d", read, len(all))
}

func TestTheLanguageSettlesEveryDoubt(t *testing.T) {
	for _, s := range samples() {
		text, guessed, err := charset.Decode(s.file, "", s.lang)
		if err != nil || text != s.text {
			t.Errorf("%s was read as %s: %q, %v", s.name, guessed, text, err)
		}
	}
}

func TestOnlyADoubtfulGuessIsNamed(t *testing.T) {
	const (
		latin   = "été\nhiver\n"
		greek   = "γάτα\nσκύλος\n"
		oneWord = "猫犬" // has no zero byte in UTF-16
		kana    = "ねこ\nいぬ\nうさぎ\n"
		xml     = `<?xml version="1.0" encoding="ISO-8859-2"?><a>śnieg</a>`
	)
	little := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	big := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	for _, c := range []struct {
		name          string
		file          []byte
		text, guessed string
	}{
		{"nothing", nil, "", ""},
		{"UTF-8", []byte(latin), latin, ""},
		{"UTF-8 with a mark", []byte("\ufeff" + latin), latin, ""},
		{"UTF-16LE with a mark", encode(t, little, "\ufeff"+oneWord), oneWord, ""},
		{"UTF-16BE with a mark", encode(t, big, "\ufeff"+oneWord), oneWord, ""},
		{"UTF-16LE", encode(t, little, latin), latin, ""},
		{"UTF-16BE", encode(t, big, greek), greek, ""},
		{"UTF-32LE", encode(t, utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), greek), greek, ""},
		{"UTF-32BE", encode(t, utf32.UTF32(utf32.BigEndian, utf32.UseBOM), greek), greek, ""},
		{"a line added", []byte("été\nélève\ncaf\xe9\n"), "été\nélève\ncafé\n", charset.Mixed},
		{"declared in XML", encode(t, charmap.ISO8859_2, xml), xml, "ISO-8859-2"},
		{"a code page", encode(t, charmap.Windows1253, greek), greek, "windows-1253"},
		{"two bytes a letter", encode(t, japanese.ShiftJIS, kana), kana, "shift_jis"},
	} {
		text, guessed, err := charset.Decode(c.file, "", "")
		if err != nil || text != c.text || guessed != c.guessed {
			t.Errorf("%s: got %q, guessed %q, %v", c.name, text, guessed, err)
		}
	}
}

func TestNamedEncodings(t *testing.T) {
	for _, c := range []struct{ name, savedAs, text string }{
		{"UTF8", "utf-8", "été"},
		{"utf-8-sig", "utf-8", "été"},
		{"latin-1", "windows-1252", "été"},
		{"1251", "windows-1251", "кот"},
		{"ISO8859-2", "iso-8859-2", "śnieg"},
		{"iso-8859-5", "iso-8859-5", "кот"},
		{"iso-8859-7", "iso-8859-7", "Άρης"},
		{"iso-8859-15", "iso-8859-15", "cœur"},
		{"utf16", "utf-16le", "猫犬"},
		{"utf-16be", "utf-16be", "猫犬"},
		// The file corrects the byte order, by its zero bytes or its mark.
		{"utf-16le", "utf-16be", "été"},
		{"utf-16", "utf-16be", "\ufeff猫犬"},
		{"utf-16be", "utf-16le", "\ufeff猫犬"},
	} {
		enc, err := htmlindex.Get(c.savedAs)
		if err != nil {
			t.Fatal(err)
		}
		text, guessed, err := charset.Decode(encode(t, enc, c.text), c.name, "")
		if err != nil || text != strings.TrimPrefix(c.text, "\ufeff") || guessed != "" {
			t.Errorf("%s named %s: got %q, guessed %q, %v", c.savedAs, c.name, text, guessed, err)
		}
	}
}

func TestANameThatCannotBeRightIsRefused(t *testing.T) {
	for name, want := range map[string]string{"klingon": `unknown encoding "klingon"`, "utf-8": "not valid UTF-8"} {
		_, _, err := charset.Decode([]byte("caf\xe9"), name, "")
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
