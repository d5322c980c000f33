package spelling

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/hangman/hangman"
)

// A letter is one place of a text.
type letter struct {
	text string
	// isGap is true of the space or punctuation between two words. Any gap matches any other.
	isGap bool
}

// replacements are pairs of a text and what stands for it.
type replacements struct {
	*strings.Replacer
	pairs []string
}

func replacing(pairs ...string) replacements {
	return replacements{strings.NewReplacer(pairs...), pairs}
}

// sameMarks writes in one way what keyboards and word processors write in several.
var sameMarks = replacing(
	"’", "'", "‘", "'", "ʼ", "'", "´", "'", "`", "'", "′", "'",
	"ʻ", "'", "ʽ", "'", // the ʻokina, and what is printed for it
	"‐", "-", "‑", "-", "‒", "-", "–", "-", "—", "-", "−", "-",
	"\u05f3", "'", "\u05f4", `"`, "\u05be", "-", // Hebrew's geresh, gershayim and maqaf
	"“", `"`, "”", `"`, "œ", "oe", "Œ", "Oe",
)

// sameLetters has, by language, the letters that its keyboards put in the place of others.
var sameLetters = map[string]replacements{
	"ro": replacing("ş", "ș", "Ş", "Ș", "ţ", "ț", "Ţ", "Ț"),
	"fa": replacing("ي", "ی", "ك", "ک"),
	"ar": replacing("ٱ", "ا"),
	"he": replacing("''", `"`),
}

const (
	// placeholders stand for the rest of a phrase, as in "～さん".
	placeholders = "~～〜…"
	// sentenceMarks belong to a sentence and not to the spelling of its words, as apostrophes and hyphens do.
	sentenceMarks = `.,;:!?¿¡"«»„()[]。、・「」『』《》،؛؟।` + placeholders
)

// letters returns what counts of a text.
func letters(text, lang string) (all []letter) {
	var between string
	for _, piece := range hangman.Split(plain(text, lang)) {
		if strings.TrimSpace(piece) == "" || strings.Contains(sentenceMarks, piece) {
			between += piece
			continue
		}
		if between != "" && len(all) > 0 {
			all = append(all, joint(all[len(all)-1].text, between, piece, lang)...)
		}
		all = append(all, letter{text: piece})
		between = ""
	}
	return all
}

// joint returns what counts of the spaces and punctuation between two letters.
func joint(before, between, after, lang string) []letter {
	left, right, mark := firstRune(before), firstRune(after), string(firstRune(between))
	hasSpace := strings.ContainsFunc(between, unicode.IsSpace)
	isInNumber := !hasSpace && unicode.IsDigit(left) && unicode.IsDigit(right)
	isGershayim := between == `"` && unicode.Is(unicode.Hebrew, left) && unicode.Is(unicode.Hebrew, right)
	switch {
	case isInNumber || isGershayim:
		return []letter{{text: mark}}
	case isUnspaced(lang):
		return nil
	case hasSpace:
		return []letter{{text: " ", isGap: true}}
	case unicode.IsPunct(left) || unicode.IsPunct(right): // as in l'«eau»
		return nil
	}
	return []letter{{text: mark, isGap: true}}
}

// isUnspaced is true of Japanese and Chinese, where only books for beginners put spaces between words.
func isUnspaced(lang string) bool {
	language, _, _ := strings.Cut(lang, "-")
	return language == "ja" || language == "zh" || language == "yue"
}

// plain writes each character in one way, and leaves out those that only help a reader.
func plain(text, lang string) string {
	text = norm.NFKC.String(sameMarks.Replace(text))
	replacer, found := sameLetters[lang]
	if found {
		text = replacer.Replace(text)
	}
	var kept []rune
	for _, r := range text {
		isStress := r == acute && len(kept) > 0 && unicode.Is(unicode.Cyrillic, kept[len(kept)-1])
		if !isStress && !isVowelPoint(r) && r != tatweel && !unicode.Is(unicode.Cf, r) {
			kept = append(kept, r)
		}
	}
	return string(kept)
}

const (
	acute      = '\u0301'
	diaeresis  = '\u0308'
	tatweel    = '\u0640' // it only stretches a line of Arabic
	daggerAlif = '\u0670'
)

// isVowelPoint is true of the marks that Hebrew and Arabic textbooks print for learners, and that writers leave out.
func isVowelPoint(r rune) bool {
	isHebrew := unicode.Is(unicode.Hebrew, r) && unicode.Is(unicode.Mn, r)
	return isHebrew || r >= '\u064b' && r <= '\u0652' || r == daggerAlif
}

// firstRune returns 0 for an empty text.
func firstRune(text string) rune {
	for _, r := range text {
		return r
	}
	return 0
}
