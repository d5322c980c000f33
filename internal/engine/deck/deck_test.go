package deck

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/wordlist"
)

func listOf(words string) *wordlist.List {
	list := &wordlist.List{}
	for word := range strings.FieldsSeq(words) {
		list.Entries = append(list.Entries, wordlist.Entry{Word: word})
	}
	return list
}

func deal(words string, seed int64, count int) []string {
	d, dealt := Deck{Entries: listOf(words).Entries}, make([]string, count)
	for n := range dealt {
		dealt[n] = d.Shuffled(seed, n).Word
	}
	return dealt
}

func TestEachWordOncePerPassAndNeverTwiceRunning(t *testing.T) {
	for _, words := range []string{"a b", "a b c", "a b c d e f g"} {
		size := len(strings.Fields(words))
		for seed := range int64(100) {
			dealt := deal(words, seed, 4*size)
			for pass := range slices.Chunk(dealt, size) {
				if strings.Join(slices.Sorted(slices.Values(pass)), " ") != words {
					t.Fatalf("seed %d dealt %v", seed, dealt)
				}
			}
			if len(slices.Compact(slices.Clone(dealt))) != len(dealt) {
				t.Fatalf("seed %d repeats a word: %v", seed, dealt)
			}
		}
	}
}

func TestOrderOfSavedGamesStaysFixed(t *testing.T) {
	got := strings.Join(deal("a b c d e f g", 42, 14), "")
	if got != "efacdgbdcbfeag" {
		t.Errorf("got %s", got)
	}
}

func TestFiltersKeepTheWholeKeyboard(t *testing.T) {
	d, err := New(listOf("yo-yo þingvellir cat"), Options{Lang: "en", MinLength: 4, MaxLength: 4})
	if err != nil || len(d.Entries) != 1 || d.Entries[0].Word != "yo-yo" || !slices.Contains(d.Alphabet.Keys(), "þ") {
		t.Errorf("got %+v, %v", d, err)
	}
}

func TestLengthCountsLetters(t *testing.T) {
	for word, want := range map[string]int{"yo-yo": 4, "R2 D2": 2, "e\u0301te\u0301": 3, "[a]_{b}": 2, "кот!": 3} {
		if Length(word) != want {
			t.Errorf("%q has %d letters, want %d", word, Length(word), want)
		}
	}
}

func TestAnUploadIsTidiedAndHasNoRepeats(t *testing.T) {
	entries := []wordlist.Entry{{Word: " sea  lion ", Hint: "it  barks "}, {Word: "Sea Lion"}, {Word: "ox"}}
	d, err := Uploaded(wordlist.List{Title: " Week  1", Entries: entries}, Options{})
	want := []wordlist.Entry{{Word: "sea lion", Hint: "it barks"}, {Word: "ox"}}
	if err != nil || d.Title != "Week 1" || !slices.Equal(d.Entries, want) {
		t.Errorf("got %+v, %v", d, err)
	}
}

func TestARefusalSaysWhatIsWrong(t *testing.T) {
	hinted := func(hint string) *wordlist.List {
		return &wordlist.List{Entries: []wordlist.Entry{{Word: "ox", Hint: hint}}}
	}
	for _, test := range []struct {
		list    *wordlist.List
		options Options
		want    string
	}{
		{listOf(""), Options{}, "a list has 1 to 100000 words, not 0"},
		{listOf("ox 123"), Options{}, "entry 2: "},
		{listOf(strings.Repeat("a", 201)), Options{}, "cannot be played"},
		{hinted("a\x1b"), Options{}, "entry 1: the hint has a control character in it"},
		{hinted(strings.Repeat("é", 1001)), Options{}, "entry 1: the hint is longer than 1000 characters"},
		{listOf("ox lynx"), Options{MaxLength: 1}, "no word has at most 1 letter; the words have 2 to 4"},
		{listOf("ox lynx"), Options{MinLength: 5}, "no word has at least 5 letters;"},
		{listOf("ox lynx"), Options{MinLength: 3, MaxLength: 3}, "no word has 3 to 3 letters;"},
		{listOf("ox"), Options{MinLength: 3, MaxLength: 2}, "widen the lengths"},
		{listOf("ox"), Options{MinLength: -1}, "cannot be negative"},
	} {
		_, err := Uploaded(*test.list, test.options)
		if err == nil || !strings.Contains(message.English.Render(err), test.want) {
			t.Errorf("got %v, want %s", err, test.want)
		}
	}
}

func TestATypedSecretDoesNotShowInItsKeyboard(t *testing.T) {
	keys := func(word string) string {
		d, err := Typed(wordlist.Entry{Word: word}, Options{})
		if err != nil {
			t.Fatal(err)
		}
		return fmt.Sprint(d.Alphabet.Keys())
	}
	if keys("niño") != keys("cat") || !strings.Contains(keys("кот"), "ж") {
		t.Errorf("the keyboards are %s, %s and %s", keys("niño"), keys("cat"), keys("кот"))
	}
}

func TestEverydayReadsAnyFormOfATag(t *testing.T) {
	for lang, want := range map[string]string{"": "en", "en-GB": "en", "pt_BR": "pt/animals", "FR": "fr/animals"} {
		if Everyday(lang) != want {
			t.Errorf("%q gives %q, want %q", lang, Everyday(lang), want)
		}
	}
}

func TestAHintsLanguageIsATagOrNothing(t *testing.T) {
	for given, want := range map[string]string{"": "", "uk": "uk", "PT_br": "pt-BR", "zh-hant": "zh-Hant"} {
		e, err := CleanEntry(wordlist.Entry{Word: "cat", Hint: "x", HintLang: given})
		if err != nil || e.HintLang != want {
			t.Errorf("%q gives %q and %v, want %q", given, e.HintLang, err, want)
		}
	}
	for _, given := range []string{"English", "-", "<b>", "en-<b>>", "é"} {
		if _, err := CleanEntry(wordlist.Entry{Word: "cat", Hint: "x", HintLang: given}); err == nil {
			t.Errorf("%q is a language", given)
		}
	}
}
