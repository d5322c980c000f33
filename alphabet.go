package hangman

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// An Alphabet is a keyboard, and the rule for which key uncovers which letter.
// It is immutable. The zero Alphabet is a to z, lower case only.
type Alphabet struct {
	lang   string
	strict bool
	native bool
	keys   []string
	extra  []string          // the keys that came from a list, sorted
	keyOf  map[string]string // each key, and each form that the language files under one
}

// NewAlphabet returns the alphabet of a language, named by a BCP 47 tag such
// as "fr" or "sr-Latn". Case never matters in it, and a plain letter uncovers
// its accented forms unless the language counts them as letters of their own.
func NewAlphabet(lang string) (Alphabet, error) {
	tag, groups, err := findLanguage(lang)
	if err != nil {
		return Alphabet{}, err
	}
	return buildAlphabet(tag, groups, false), nil
}

func buildAlphabet(tag, groups string, strict bool) Alphabet {
	a := Alphabet{lang: tag, strict: strict, keyOf: make(map[string]string, len(groups)/2)}
	if strict {
		groups += " " + unlisted[tag]
	}
	for group := range strings.FieldsSeq(groups) {
		var key string
		for _, r := range group {
			if key == "" || strict && takesAccents(r) && r != 'ς' {
				key = string(r)
				a.keys = append(a.keys, key)
			}
			a.keyOf[string(r)] = key
		}
	}
	return a
}

// Lang returns the alphabet's language tag, or "" for the zero Alphabet.
func (a Alphabet) Lang() string { return a.lang }

// Strict returns the language's alphabet with a key for each accented form,
// so that e no longer uncovers é. Call it before [Alphabet.Extend].
func (a Alphabet) Strict() Alphabet {
	tag, groups, err := findLanguage(a.lang)
	if err != nil {
		return a
	}
	return a.rebuilt(tag, groups, true).Extend(a.extra)
}

// rebuilt returns an alphabet with none of a's added keys, which is native if a is.
func (a Alphabet) rebuilt(tag, groups string, strict bool) Alphabet {
	built := buildAlphabet(tag, groups, strict)
	if a.native {
		return built.Native()
	}
	return built
}

// Extend adds a key for every letter of words that has none. Give it a whole
// list, never one secret, or the keys give that secret away. The zero Alphabet
// cannot be extended.
func (a Alphabet) Extend(words []string) Alphabet {
	if a.lang == "" {
		return a
	}
	added := map[string]bool{}
	for letter := range a.distinctLetters(words) {
		if key, ok := a.Key(letter); !ok && key != "" {
			added[key] = true
		}
	}
	if len(added) == 0 {
		return a
	}
	own := a.keys[:len(a.keys)-len(a.extra)]
	a.extra = slices.Concat(a.extra, slices.Collect(maps.Keys(added)))
	slices.Sort(a.extra)
	a.keys = slices.Concat(own, a.extra)
	a.keyOf = maps.Clone(a.keyOf)
	for key := range added {
		a.keyOf[key] = key
	}
	return a
}

func (a Alphabet) distinctLetters(words []string) map[string]bool {
	letters := map[string]bool{}
	var ascii [128]bool
	for _, word := range words {
		if a.native || !isASCII(word) {
			for _, piece := range a.Split(word) {
				letters[piece] = true
			}
			continue
		}
		for i := range len(word) {
			ascii[word[i]] = true
		}
	}
	for c, seen := range ascii {
		if seen {
			letters[string(rune(c))] = true
		}
	}
	return letters
}

// Keys returns the keyboard: the language's letters in their own order, then
// those added by [Alphabet.Extend].
func (a Alphabet) Keys() []string {
	if a.lang == "" {
		return strings.Split("abcdefghijklmnopqrstuvwxyz", "")
	}
	return slices.Clone(a.keys)
}

// Key returns the key that uncovers a piece from [Alphabet.Split], and whether the
// keyboard has that key. For what is no letter, the key is "".
func (a Alphabet) Key(letter string) (key string, ok bool) {
	if !IsLetter(letter) {
		return "", false
	}
	if a.lang == "" {
		return letter, len(letter) == 1 && letter[0] >= 'a' && letter[0] <= 'z'
	}
	letter = compose(a.Lower(letter))
	if key, ok := a.keyOf[letter]; ok {
		return key, true
	}
	r := firstRune(letter)
	if a.strict && takesAccents(r) {
		return letter, false
	}
	base := baseLetter(r)
	for _, form := range []rune{r, lookalike(r), base} {
		if key, ok := a.keyOf[string(form)]; ok {
			return key, true
		}
	}
	return string(base), false
}

// Lower returns text in lower case, by the language's rules.
func (a Alphabet) Lower(text string) string {
	if a.dotless() {
		return strings.ToLowerSpecial(unicode.TurkishCase, text)
	}
	return strings.ToLower(text)
}

// Upper returns text in capitals, by the language's rules. It never changes
// the number of letters, so ß stays ß.
func (a Alphabet) Upper(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Georgian, r): // its capitals are for headlines only
			return r
		case a.dotless():
			return unicode.TurkishCase.ToUpper(r)
		}
		return unicode.ToUpper(r)
	}, text)
}

// dotless reports whether the language pairs I with ı, and İ with i.
func (a Alphabet) dotless() bool { return a.keyOf["ı"] == "ı" && !slices.Contains(a.extra, "ı") }

type savedAlphabet struct {
	Lang   string   `json:"lang,omitempty"`
	Strict bool     `json:"strict,omitempty"`
	Native bool     `json:"native,omitempty"`
	Extra  []string `json:"extra,omitempty"`
}

// MarshalJSON writes the language, its rules and the added keys.
func (a Alphabet) MarshalJSON() ([]byte, error) {
	return json.Marshal(savedAlphabet{a.lang, a.strict, a.native, a.extra})
}

// UnmarshalJSON reads what [Alphabet.MarshalJSON] wrote.
func (a *Alphabet) UnmarshalJSON(data []byte) error {
	var saved savedAlphabet
	if err := json.Unmarshal(data, &saved); err != nil || saved.Lang == "" {
		*a = Alphabet{}
		return err
	}
	tag, groups, err := findLanguage(saved.Lang)
	if err != nil {
		return err
	}
	*a = Alphabet{native: saved.Native}.rebuilt(tag, groups, saved.Strict).Extend(saved.Extra)
	return nil
}
