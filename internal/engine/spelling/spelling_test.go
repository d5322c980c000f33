package spelling_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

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
		{"ar", "ه\u0670ذا", "هذا"},
		{"ar", "كت\u0640اب", "كتاب"},
		{"he", "ג\u05f3ירפה", "ג'ירפה"},
		{"he", "תנ\u05f4ך", `תנ"ך`},
		{"he", "תנ\u05f4ך", "תנ''ך"},
		{"he", "בית\u05beספר", "בית-ספר"},
		{"haw", "Hawaiʻi", "hawai'i"},
		{"ja", "わたしは がくせいです。", "わたしはがくせい\u3000です"},
		{"zh-Hant", "你好，老師", "你 好 老師"},
		{"en", "yes, please", "yes,please"},
		{"en", "yes,please", "yes please"},
		{"en", "5 p.m.", "5 pm"},
		{"en", "3.5 kg", "3.5 kg."},
		{"fr", "l'«eau»", "l'eau"},
		{"el", "ήλιος", "ΗΛΙΟΣ"},
		{"el", "ΗΛΙΟΣ", "ήλιος"},
		{"el", "τσάι", "ΤΣΑΪ"},
		{"el", "πρωτεΐνη", "ΠΡΩΤΕΪΝΗ"},
		{"de", "Straße", "STRASSE"},
		{"tr", "iyi", "Iyi"},
		{"tr", "ılık", "Ilık"},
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
		{"ko", "잘 자", "잘자", "missing > "},
		{"en", "cat", "c.a.t", "extra .>, extra .>"},
		{"en", "3.5 kg", "35 kg", "missing >."},
		{"en", "3.5 kg", "3 5 kg", "wrong  >."},
		{"ja", "3.5キロ", "35キロ", "missing >."},
		{"en", "yes, please", "yesplease", "missing > "},
		{"he", "תנ\u05f4ך", "תנך", `missing >"`},
		{"haw", "Hawaiʻi", "hawaii", "missing >'"},
		{"el", "ήλιος", "Ηλιος", "accent Η>ή"},
		{"el", "ήλιος", "ΗΛΙΩΣ", "wrong Ω>Ο"},
		{"fr", "école", "ECOLE", "accent E>é"},
		{"tr", "ilik", "ILIK", "wrong I>i, wrong I>i"},
		{"es", "alto/a", "allta", "extra l>"},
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

func TestATextbooksNotationHasRightAnswers(t *testing.T) {
	// Each has the right answers, of which the first is spoken, and then some wrong ones.
	for word, answers := range map[string][2]string{
		"alto/a":              {"alto|alta|alto/a", "a|altoa|alt"},
		"ALTO/A":              {"ALTO|alta", "a"},
		"alto / a":            {"alto|alta", "a"},
		"alto, -a":            {"alto|alta", "a|altoa"},
		"alto(a)":             {"alto|alta|alto(a)", "altoa"},
		"nuevo/a/os/as":       {"nuevo|nueva|nuevos|nuevas", "os"},
		"inglés/esa":          {"inglés|inglesa", "esa|inglésa"},
		"trabajador/ora":      {"trabajador|trabajadora", "ora"},
		"heureux/-euse":       {"heureux|heureuse", "euse"},
		"bon/ne":              {"bon|bonne", "ne|bone"},
		"un(e) ami(e)":        {"un ami|une amie", "un amie"},
		"étudiant(e)s":        {"étudiants|étudiantes", "étudiant"},
		"Lehrer/in":           {"Lehrer|Lehrerin", "in"},
		"новый/ая":            {"новый|новая", "ая"},
		"mladý/í":             {"mladý", "í"},
		"bonito/ta":           {"bonito|bonita", "ta"},
		"hello/hi":            {"hello|hi", "hellohi"},
		"o gato/a gata":       {"o gato|a gata", "o gata"},
		"a film/a movie":      {"a film|a movie", "a film movie"},
		"el/la estudiante":    {"el estudiante|la estudiante|el/la estudiante", "el|estudiante"},
		"el / la estudiante":  {"el estudiante|la estudiante", "el"},
		"o/a estudante":       {"o estudante|a estudante", "o"},
		"el/la director/a":    {"el director|la directora", "el directora|la director"},
		"ser/estar listo/a":   {"ser listo|ser lista|estar listo|estar lista", "ser"},
		"der/die Deutsche":    {"der Deutsche|die Deutsche", "der|Deutsche"},
		"(der/die) Beamte":    {"Beamte|der Beamte|die Beamte", "der"},
		"der Arzt/die Ärztin": {"der Arzt|die Ärztin", "der Ärztin|der Arzt Ärztin"},
		"fridge / ice box":    {"fridge|ice box", "fridge box"},
		"shop / store":        {"shop|store", "shop store"},
		"(to) look (at)":      {"look|to look|look at|to look at|(to) look (at)", "to|at"},
		"(to) begin/start":    {"begin|start|to begin|to start", "to"},
		"he/she/it is":        {"he is|she is|it is", "he"},
		"on/in":               {"on|in", "onin"},
		"km/h":                {"km/h", "km|h"},
		"24/7":                {"24/7", "24|7"},
		"-ing":                {"-ing|ing", "in"},
		"～さん":                 {"さん|〜さん|~さん", "さ"},
		"他／她":                 {"他|她", "它"},
		"(all)":               {"(all)|all", "al"},
		"either … or":         {"either … or|either or", "either"},
	} {
		right := strings.Split(answers[0], "|")
		if got := spelling.Spoken(word); got != right[0] {
			t.Errorf("%q is spoken as %q", word, got)
		}
		for _, answer := range right {
			if got := faults("en", word, answer); got != "" {
				t.Errorf("%q for %q: %s", answer, word, got)
			}
		}
		for answer := range strings.SplitSeq(answers[1], "|") {
			if faults("en", word, answer) == "" {
				t.Errorf("%q passes for %q", answer, word)
			}
		}
	}
}

func TestAnEntryWithVeryManyFormsKeepsThePlainOnes(t *testing.T) {
	word := strings.Repeat("(to) go/be ", 18)
	for _, answer := range []string{word, strings.Repeat("go ", 18)} {
		if got := faults("en", word, answer); got != "" {
			t.Errorf("%q: %s", answer, got)
		}
	}
}

func FuzzAnEntryIsARightAnswerToItself(f *testing.F) {
	for _, word := range []string{"/", "a/", "/ /", "(a", "()a", "İİİ/a", "a/-", "\u0301", "ΐ", "a, -b (c/d)"} {
		f.Add(word)
	}
	greek := alphabetOf("el")
	f.Fuzz(func(t *testing.T, word string) {
		if compared := spelling.Compare(word, word, greek); spelling.Length(word) > 0 && spelling.Faults(compared) > 0 {
			t.Errorf("%q: %v", word, compared)
		}
		spelling.Spoken(word)
	})
}

// keysFor extends the alphabet by the list, as a deck does.
func keysFor(lang, words string) []string {
	var list []hangman.Entry
	for word := range strings.FieldsSeq(words) {
		list = append(list, hangman.Entry{Word: word})
	}
	return spelling.Keys(alphabetOf(lang).Extend(strings.Fields(words)), list)
}

func TestTheKeysOfAnAlphabetAreTheSameForEveryWord(t *testing.T) {
	for _, c := range [][3]string{
		{"fr", "élève", "chat"}, {"ja", "かぎ", "きって"}, {"ja", "パン", "コーヒー"},
		{"hi", "किताब", "घर"}, {"th", "น้ำ", "แมว"},
	} {
		if one, other := keysFor(c[0], c[1]), keysFor(c[0], c[2]); !slices.Equal(one, other) {
			t.Errorf("%s has %v, and %s has %v", c[1], one, c[2], other)
		}
	}
}

func TestTheKeysOfOneWordAreHiddenAmongOthersOfItsScript(t *testing.T) {
	for _, c := range []struct {
		lang, word string
		script     *unicode.RangeTable
		least      int
	}{
		{"zh", "猫", unicode.Han, 40},
		{"zh-Hant", "老師", unicode.Han, 40},
		{"ja", "食べる", unicode.Han, 40},
		{"ko", "사과", unicode.Hangul, 40},
		{"am", "ውሃ", unicode.Ethiopic, 40},
		{"en", "café", unicode.Latin, 13},
		{"en", "кот", unicode.Cyrillic, 15},
	} {
		keys := keysFor(c.lang, c.word)
		isOther := func(key string) bool { return !unicode.Is(c.script, []rune(key)[0]) }
		own := slices.Compact(slices.DeleteFunc(slices.Clone(keys), isOther))
		if len(own) < c.least || !slices.IsSorted(own) || !slices.Equal(keys, keysFor(c.lang, c.word)) {
			t.Errorf("%s has the keys %v", c.word, keys)
		}
	}
}

func TestTheKeysSpellEveryWordOfTheList(t *testing.T) {
	for lang, words := range map[string]string{
		"en": "café naïve", "es": "año cigüeña", "de": "Straße Äpfel", "ru": "ёж", "el": "ήλιος",
		"ja": "かぎ コーヒー 水", "ko": "사과", "hi": "किताब",
	} {
		keys := strings.Join(keysFor(lang, words), "")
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
