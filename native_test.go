package hangman_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/hangman/hangman"
)

func native(lang string) hangman.Alphabet { return must(hangman.NewAlphabet(lang)).Native() }

func TestANativeBlankIsOneLetterOfItsLanguage(t *testing.T) {
	for _, test := range [][4]string{
		{"nl", "IJsvrij", "ij", "IJ _ _ _ ij"},
		{"nl", "ĳsvrĳ", "Ĳ", "ij _ _ _ ij"},
		{"nl", "ijsjes", "j", "_ _ j _ _"},
		{"cy", "Llanelli", "LL", "Ll _ _ _ ll _"},
		{"cy", "llaw", "l", "_ _ _"},
		{"hu", "asszony", "sz", "_ ssz _ _"},
		{"hu", "dzsungel", "dzs", "dzs _ _ _ _ _"},
		{"hr", "ljubičica", "lj", "lj _ _ _ _ _ _ _"},
		{"cs", "chléb", "c", "_ _ _ _"},
		{"ko", "과일", "ㄱ", "ㄱ _ _ _ _"},
		{"ko", "과일", "ㅣ", "_ _ _ ㅣ _"},
		{"ko", "닭", "ㄱ", "_ _ _ ㄱ"},
		{"en", "chill", "l", "_ _ _ l l"},
	} {
		g := must(hangman.New(test[1], hangman.WithAlphabet(native(test[0])), hangman.WithWholeWords()))
		g = must(hangman.Restore(must(must(g.MakeMove(test[2])).Save())))
		if got := g.Tally().Board(); got != test[3] {
			t.Errorf("%q: got %s", test, got)
		}
		if won := must(g.MakeMove(test[1])); won.State() != hangman.Won {
			t.Errorf("%q: the whole word gives %s", test, won.State())
		}
	}
}

func TestNativeKeysStandInTheirPlaceWhateverElseIsChosen(t *testing.T) {
	for lang, want := range map[string]string{"cy": "c ch d dd e f ff g ng h", "cs": "h ch i", "ko": "ㅎ ㅏ ㅐ"} {
		if keys := strings.Join(native(lang).Keys(), " "); !strings.Contains(keys, want) {
			t.Errorf("%s has %s", lang, keys)
		}
	}
	if hungarian := native("hu"); !slices.Equal(hungarian.Extend([]string{"asszony"}).Keys(), hungarian.Keys()) {
		t.Error("the y of ny has a key")
	}
	for _, lang := range hangman.NativeLanguages() {
		plain := must(hangman.NewAlphabet(lang))
		both := plain.Strict().Native()
		if plain.IsNative() || !both.IsNative() || !slices.Equal(both.Keys(), plain.Native().Strict().Keys()) {
			t.Errorf("%s has %q", lang, both.Keys())
		}
	}
}

func TestEveryHangulSyllableHasKeysForAllItsJamo(t *testing.T) {
	korean := native("ko")
	spellings := map[string]bool{}
	for syllable := '가'; syllable <= '힣'; syllable++ {
		jamo := korean.Split(string(syllable))
		spellings[strings.Join(jamo, "")] = true
		for _, letter := range jamo {
			if key, ok := korean.Key(letter); !ok || key != letter {
				t.Fatalf("%c has %s, whose key is %q", syllable, letter, key)
			}
		}
	}
	if len(spellings) != 11172 {
		t.Errorf("only %d syllables differ", len(spellings))
	}
}
