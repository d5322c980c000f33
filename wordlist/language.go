package wordlist

import (
	"maps"
	"slices"
	"strings"

	"github.com/hangman/hangman"
)

// languageNames has what people call a column of each language's words.
var languageNames = map[string]string{
	"en": " en english englisch anglais inglés inglese ",
	"es": " es spanish spanisch espagnol español castellano spagnolo ", //nolint:misspell // it is German
	"fr": " fr french französisch français francés francese ",
	"de": " de german deutsch allemand alemán tedesco ",
	"it": " it italian italienisch italien italiano ",
	"pt": " pt portuguese portugiesisch portugais portugués português ",
	"nl": " nl dutch niederländisch néerlandais nederlands ",
	"sv": " sv swedish svenska ", "da": " da danish dansk ", "fi": " fi finnish suomi ",
	"pl": " pl polish polski ", "cs": " cs czech čeština česky ", "hu": " hu hungarian magyar ",
	"tr": " tr turkish türkçe ", "ca": " ca catalan català ", "cy": " cy welsh cymraeg ", "hr": " hr croatian hrvatski ",
	"ru": " ru russian русский ", "uk": " uk ukrainian українська ", "bg": " bg bulgarian български ",
	"ja": " ja japanese 日本語 kanji ", "zh": " zh chinese mandarin 中文 汉字 hanzi ",
}

// articles has the small words that stand before a noun or a verb in a vocabulary list.
var articles = map[string]string{
	"en": " the an to ",
	"es": " el la los las un una ",
	"fr": " le la les l' un une des du se s' ",
	"de": " der die das ein eine sich ",
	"it": " il lo la gli le l' un una uno un' ",
	"pt": " o os as um uma ",
	"nl": " de het een ",
	"sv": " en ett att ",
	"da": " en et at ",
}

// Language returns the tag of the language that the list declares or, if [hangman.NewAlphabet]
// does not know that one, that it shows. Where it shows none, the tag is of an alphabet that fits.
func (l *List) Language() string {
	if _, err := hangman.NewAlphabet(l.Lang); err == nil {
		return l.Lang
	}
	tag, _ := l.GuessLanguage()
	return tag
}

// GuessLanguage returns the language that the words show: by their letters or, where those fit several,
// by their column's name or the common words among them. If known is false, the tag only names an alphabet that fits.
func (l *List) GuessLanguage() (tag string, known bool) {
	words := l.Words()
	possible := hangman.PossibleLanguages(words)
	if len(possible) == 1 {
		return possible[0], true
	}
	isReadInKana := func(e Entry) bool { return e.Reading != "" && kana().MatchString(e.Reading) }
	for _, tag := range possible {
		if isNamed(languageNames[tag], l.header) || tag == "ja" && slices.ContainsFunc(l.Entries, isReadInKana) {
			return tag, true
		}
	}
	sample, usual := words[:min(len(words), sampleRows)], hangman.DetectLanguage(words)
	if tag := byCommonWords(sample, possible, usual != "en"); tag != "" {
		return tag, true
	}
	if sharesEnglishKeys(sample, usual) {
		return "en", false
	}
	return usual, true
}

// byCommonWords returns the language that has clearly the most of some words, or "".
// A list that may be English is judged by its articles alone, since English borrows.
func byCommonWords(words, possible []string, useLists bool) string {
	votes := map[string]int{}
	for _, tag := range possible {
		common := map[string]bool{}
		if useLists {
			common = commonWords(tag)
		}
		for _, word := range words {
			first, rest := cutArticle(word)
			if rest != "" && isAmong(articles[tag], first) {
				votes[tag]++
			}
			if common[strings.ToLower(word)] || common[rest] {
				votes[tag]++
			}
		}
	}
	ranked := slices.SortedFunc(maps.Keys(votes), func(a, b string) int { return votes[b] - votes[a] })
	least := max(2, len(words)/2)
	if useLists {
		least = 1 + len(words)/50
	}
	if len(ranked) == 0 || votes[ranked[0]] < least || len(ranked) > 1 && votes[ranked[0]] == votes[ranked[1]] {
		return ""
	}
	return ranked[0]
}

var articleMarks = strings.NewReplacer("'", "' ", "’", "' ", "(", "", ")", "")

func cutArticle(word string) (first, rest string) {
	word = articleMarks.Replace(strings.ToLower(word))
	first, rest, _ = strings.Cut(word, " ")
	return first, rest
}

func commonWords(tag string) map[string]bool {
	common := map[string]bool{}
	for _, name := range []string{"/animals", "/food"} {
		list, found := Builtin(tag + name)
		if !found {
			continue
		}
		for _, e := range list.Entries {
			common[strings.ToLower(e.Word)] = true
		}
	}
	return common
}

// sharesEnglishKeys reports whether some words need no key of a language that English lacks, as é does not.
func sharesEnglishKeys(words []string, tag string) bool {
	alphabet, _ := hangman.NewAlphabet(tag) // it was detected
	text := alphabet.Lower(strings.Join(words, " "))
	isOwn := func(key string) bool { return key[0] > 'z' && strings.Contains(text, key) }
	return slices.Contains(alphabet.Keys(), "a") && !slices.ContainsFunc(alphabet.Keys(), isOwn)
}
