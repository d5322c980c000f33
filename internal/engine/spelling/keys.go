package spelling

import (
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"github.com/hangman/hangman"
)

const (
	// maxAddedKeys is the most characters that a list adds to its language's keys. One that has more adds none.
	maxAddedKeys = 60
	// leastDecoys is the fewest keys that are mixed in with those that a list adds.
	leastDecoys = 12
	// leastCharacters is the fewest added keys where each is a whole syllable or word.
	leastCharacters = 40
)

const hiragana = "あいうえおかきくけこさしすせそたちつてとなにぬねの" +
	"はひふへほまみむめもらりるれろやゆよわをんっゃゅょ" +
	"がぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽぁぃぅぇぉ"

// Keys returns what a keyboard for English lacks: the language's other letters, and then those that a list adds.
// The added ones are among decoys, so that even a list of one word is not given away.
func Keys(alphabet hangman.Alphabet, list []hangman.Entry) []string {
	keys := languageKeys(alphabet.Lang())
	if alphabet.Lang() == "ja" && slices.ContainsFunc(list, hasKatakana) {
		keys = append(keys, strings.Split(strings.Map(toKatakana, hiragana)+"ヴー", "")...)
	}
	added := addedBy(list, keys, alphabet)
	added = append(added, decoysFor(added, keys, alphabet.Lang())...)
	slices.Sort(added)
	return append(keys, strings.Split(string(added), "")...)
}

// otherForms has the letters that share a key with another in hangman, and must be told apart in spelling.
var otherForms = map[string]string{"he": "ךםןףץ", "el": "ς", "ar": "ءأإؤئةى"}

// languageKeys starts from the language's name, since a deck's own alphabet has its list's letters too.
func languageKeys(lang string) []string {
	alphabet, err := hangman.NewAlphabet(lang)
	switch {
	case err != nil || lang == "ko": // Korean's keys are parts of syllables, which only an input method puts together
		return nil
	case lang == "ja":
		return strings.Split(hiragana, "")
	}
	keys := slices.DeleteFunc(alphabet.Strict().Keys(), isASCII)
	keys = append(keys, strings.Split(otherForms[lang], "")...)
	if len(keys) > 0 && hasVowelSigns(firstRune(keys[0])) {
		signs := slices.DeleteFunc(blockOf(firstRune(keys[0])), func(r rune) bool { return !unicode.IsMark(r) })
		keys = append(keys, strings.Split(string(signs), "")...)
	}
	return keys
}

// hasVowelSigns is true of the scripts from Devanagari to Myanmar, and of Khmer.
func hasVowelSigns(r rune) bool { return r >= '\u0900' && r < '\u10a0' || unicode.Is(unicode.Khmer, r) }

func hasKatakana(e hangman.Entry) bool {
	return strings.ContainsFunc(e.Word, func(r rune) bool { return unicode.Is(unicode.Katakana, r) })
}

func toKatakana(r rune) rune { return r + 'ア' - 'あ' }

// addedBy returns, sorted, the characters of a list that have no key, or none if they are too many.
func addedBy(list []hangman.Entry, keys []string, alphabet hangman.Alphabet) []rune {
	added := map[rune]bool{}
	for _, entry := range list {
		if isASCII(entry.Word) {
			continue
		}
		for _, r := range alphabet.Lower(plain(entry.Word, alphabet.Lang())) {
			if r > unicode.MaxASCII && unicode.In(r, unicode.L, unicode.M) && !slices.Contains(keys, string(r)) {
				added[r] = true
			}
		}
		if len(added) > maxAddedKeys {
			return nil
		}
	}
	return slices.Sorted(maps.Keys(added))
}

// decoysFor returns characters that look as likely as the added ones. A list has the same for each of its words,
// or the keys that stay would be the real ones.
func decoysFor(added []rune, keys []string, lang string) []rune {
	var pool []rune
	for _, r := range added {
		pool = append(pool, kinOf(r, lang)...)
	}
	slices.Sort(pool)
	isTaken := func(r rune) bool { return slices.Contains(added, r) || slices.Contains(keys, string(r)) }
	pool = slices.DeleteFunc(slices.Compact(pool), isTaken)

	seed := fnv.New64a()
	seed.Write([]byte(string(added)))
	rand.New(rand.NewPCG(seed.Sum64(), 0)).Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
	wanted := leastDecoys
	if slices.ContainsFunc(added, isSyllable) {
		wanted = max(wanted, leastCharacters-len(added))
	}
	return pool[:min(wanted, len(pool))]
}

func isSyllable(r rune) bool {
	return unicode.In(r, unicode.Han, unicode.Hangul, unicode.Ethiopic, unicode.Canadian_Aboriginal, unicode.Yi)
}

func isASCII(text string) bool {
	return !slices.ContainsFunc([]byte(text), func(b byte) bool { return b > unicode.MaxASCII })
}
