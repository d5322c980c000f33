package spelling_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/spelling"
	"github.com/hangman/hangman/internal/testkit"
)

func alphabetOf(lang string) hangman.Alphabet { return testkit.Must(hangman.NewAlphabet(lang)) }

// faults lists what differs, as in "accent e>é".
func faults(lang, word, answer string) string {
	var all []string
	for _, place := range spelling.Compare(word, answer, alphabetOf(lang)) {
		if place.Fault != "" {
			all = append(all, string(place.Fault)+" "+place.Typed+">"+place.Wanted)
		}
	}
	return strings.Join(all, ", ")
}

func TestWhatKeyboardsAndListsVaryInIsNoFault(t *testing.T) {
	for _, c := range [][3]string{
		{"en", "Monday", " monday "},
		{"en", "ice cream", "ice \u00a0cream"},
		{"en", "(the) cinema", "cinema"},
		{"en", "(the) cinema", "the cinema"},
		{"en", "colour/color", "color"},
		{"en", "don’t", "don't"},
		{"en", "cat", "ｃａｔ"},
		{"fr", "école", "e\u0301cole"},
		{"fr", "coeur", "cœur"},
		{"fr", "Ça va ?", "ça va"},
		{"es", "¿Cómo estás?", "cómo estás"},
		{"nl", "ĳs", "ijs"},
		{"tr", "ılık", "ILIK"},
		{"el", "φως", "ΦΩΣ"},
		{"ro", "școală", "şcoală"},
		{"ru", "молоко\u0301", "молоко"},
		{"he", "שָׁלוֹם", "שלום"},
		{"ar", "كِتَاب", "كتاب"},
	} {
		if got := faults(c[0], c[1], c[2]); got != "" {
			t.Errorf("%q for %q: %s", c[2], c[1], got)
		}
	}
}

func TestEachFaultIsNamedInItsPlace(t *testing.T) {
	for _, c := range [][4]string{
		{"fr", "élève", "eléve", "accent e>é, accent é>è"},
		{"es", "año", "ano", "accent n>ñ"},
		{"en", "necessary", "neccesarie", "extra c>, missing >s, wrong i>y, extra e>"},
		{"en", "rabbit", "rabbet", "wrong e>i"},
		{"en", "ice cream", "icecream", "missing > "},
		{"en", "it's", "its", "missing >'"},
		{"en", "colour/color", "colar", "wrong a>o"},
		{"en", "(the) cinema", "the cinma", "missing >e"},
		{"de", "Straße", "strasse", "wrong s>ß, extra s>"},
		{"el", "φως", "φωσ", "wrong σ>ς"},
		{"tr", "ılık", "ilık", "wrong i>ı"},
		{"ja", "かぎ", "かき", "wrong き>ぎ"},
		{"ko", "사과", "사고", "wrong 고>과"},
	} {
		if got := faults(c[0], c[1], c[2]); got != c[3] {
			t.Errorf("%q for %q: got %q, want %q", c[2], c[1], got, c[3])
		}
	}
}

func TestAComparisonHoldsBothTextsWholeAndPassesOnlyTheWord(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	text := func() string {
		letters := make([]rune, 1+random.IntN(4))
		for i := range letters {
			letters[i] = []rune("eéa")[random.IntN(3)]
		}
		return string(letters)
	}
	french := alphabetOf("fr")
	for range 2000 {
		word, answer := text(), text()
		compared := spelling.Compare(word, answer, french)
		var typed, wanted strings.Builder
		for _, place := range compared {
			typed.WriteString(place.Typed)
			wanted.WriteString(place.Wanted)
		}
		if typed.String() != answer || wanted.String() != word || (spelling.Faults(compared) == 0) != (word == answer) {
			t.Fatalf("%q for %q: %v", answer, word, compared)
		}
	}
}

func TestTheKeysSpellEveryWordOfTheList(t *testing.T) {
	for lang, words := range map[string]string{
		"en": "café naïve", "es": "año cigüeña", "de": "Straße Äpfel", "ru": "ёж", "el": "ήλιος",
		"ja": "かぎ コーヒー 水", "ko": "사과", "hi": "किताब",
	} {
		var list []hangman.Entry
		for word := range strings.FieldsSeq(words) {
			list = append(list, hangman.Entry{Word: word})
		}
		keys := strings.Join(spelling.Keys(alphabetOf(lang), list), "")
		for _, r := range strings.ToLower(words) {
			if strings.ContainsRune(keys, r) != (r > 'z') {
				t.Errorf("%s has the keys %s for %c", lang, keys, r)
			}
		}
	}
}

func TestAVeryLongTextIsJudgedToo(t *testing.T) {
	text := strings.Repeat("été", 50)
	for answer, want := range map[string]string{text: "", text + "s": "extra s>", text[:len(text)-2]: "missing >é"} {
		if got := faults("fr", text, answer); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
