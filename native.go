package hangman

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hangman/hangman/internal/text/usertext"
)

// joinedLetters has the letters that a language writes with several characters. Each is given as the key that
// it follows, a ">", and its own key. Further forms that the key uncovers come after a "=".
var joinedLetters = map[string]string{
	"bs":      serboCroatian,
	"bs-Latn": serboCroatian,
	"cs":      "h>ch",
	"cy":      "c>ch d>dd f>ff g>ng l>ll p>ph r>rh t>th",
	"hr":      serboCroatian,
	"hu":      "c>cs=ccs d>dz=ddz dz>dzs=ddzs g>gy=ggy l>ly=lly n>ny=nny s>sz=ssz t>ty=tty z>zs=zzs",
	"mt":      "g>għ i>ie",
	"nl":      "y>ij",
	"sk":      "d>dz dz>dž h>ch",
	"sq":      "d>dh g>gj l>ll n>nj r>rr s>sh t>th x>xh z>zh",
	"sr-Latn": serboCroatian,
}

const (
	serboCroatian = "d>dž l>lj n>nj"
	// longestJoined is the most characters in one of joinedLetters.
	longestJoined = 4
)

// Unicode numbers the Hangul syllables by their first consonant, then their vowel, then their last consonants.
const firstSyllable, lastSyllable = '가', '힣'

var (
	hangulFirsts = strings.Split("ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ", "")
	hangulVowels = strings.Split("ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ", "")
	hangulLasts  = strings.Split(" ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ "+
		"ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ", " ")
)

// Native returns the alphabet in which a blank is what the language's schools count as one letter. Korean is
// then played by jamo, and the Dutch ij, the Welsh ll or the Czech ch has one key and one blank.
// For a language that has no such letters, it returns the same alphabet. Call it before [Alphabet.Extend].
func (a Alphabet) Native() Alphabet {
	if a.native || a.lang != "ko" && joinedLetters[a.lang] == "" {
		return a
	}
	tag, groups, _ := findLanguage(a.lang) // it was found once
	native := buildAlphabet(tag, groups, a.strict)
	native.addNativeKeys()
	return native.Extend(a.extra)
}

// IsNative reports whether [Alphabet.Native] has changed the alphabet.
func (a Alphabet) IsNative() bool { return a.native }

func (a *Alphabet) addNativeKeys() {
	a.native = true
	if a.lang == "ko" {
		a.keys = append(a.keys, hangulVowels...)
		for _, vowel := range hangulVowels {
			a.keyOf[vowel] = vowel
		}
	}
	for letter := range strings.FieldsSeq(joinedLetters[a.lang]) {
		follows, letter, _ := strings.Cut(letter, ">")
		forms := strings.Split(letter, "=")
		a.keys = slices.Insert(a.keys, slices.Index(a.keys, follows)+1, forms[0])
		for _, form := range forms {
			a.keyOf[form] = forms[0]
		}
	}
}

// NativeLanguages returns the tags of the languages that [Alphabet.Native] changes.
func NativeLanguages() []string {
	return append(slices.Sorted(maps.Keys(joinedLetters)), "ko")
}

// Split cuts text into the pieces of a board. Unless the alphabet is [Alphabet.Native], it is [Split].
func (a Alphabet) Split(text string) []string {
	switch {
	case !a.native:
		return Split(text)
	case a.lang == "ko":
		return splitSyllables(Split(text))
	}
	return a.join(Split(usertext.UntieDutch(text)))
}

// join makes one piece of those that are one letter. Of two ways it takes the longer letter.
func (a Alphabet) join(pieces []string) []string {
	joined := make([]string, 0, len(pieces))
	for len(pieces) > 0 {
		n := min(longestJoined, len(pieces))
		for n > 1 && a.keyOf[a.Lower(strings.Join(pieces[:n], ""))] == "" {
			n--
		}
		joined = append(joined, strings.Join(pieces[:n], ""))
		pieces = pieces[n:]
	}
	return joined
}

// splitSyllables writes each Hangul syllable as its jamo.
func splitSyllables(pieces []string) []string {
	jamo := make([]string, 0, 3*len(pieces))
	for _, piece := range pieces {
		r, size := utf8.DecodeRuneInString(piece)
		if r < firstSyllable || r > lastSyllable || size < len(piece) {
			jamo = append(jamo, piece)
			continue
		}
		number := int(r - firstSyllable)
		last := hangulLasts[number%len(hangulLasts)]
		number /= len(hangulLasts)
		jamo = append(jamo, hangulFirsts[number/len(hangulVowels)], hangulVowels[number%len(hangulVowels)])
		jamo = append(jamo, strings.Split(last, "")...)
	}
	return jamo
}
