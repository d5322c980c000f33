package rude

import (
	"embed"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/hangman/hangman/internal/text/langtag"
)

//go:embed nicknames
var nicknameFiles embed.FS

// A strength says where in a nickname a word is rude.
type strength int

const (
	alone    strength = iota // as a whole word, or as whole words run together
	root                     // also among ordinary words
	anywhere                 // no real name has it
)

// A lexicon has what a nickname is screened for in one language.
type lexicon struct {
	strengths  map[string]strength
	beginnings map[string]bool // of the rude words, and the words themselves
	harmless   map[string]bool
}

// tooLongForAName is the length from which a word of the grids' wide lists is unlikely to be someone's name.
const tooLongForAName = 9

// lexicons has a *lexicon for each language that has a list and has been asked for.
var lexicons sync.Map

func lexiconFor(lang string) *lexicon {
	lang = langtag.ListName(lang)
	known, found := lexicons.Load(lang)
	if found {
		return known.(*lexicon)
	}
	wide, err := files.ReadFile("words/" + lang + ".txt")
	if err != nil {
		return lexiconFor("en")
	}
	l := &lexicon{map[string]strength{}, map[string]bool{}, map[string]bool{}}
	l.addListed("en")
	if lang != "en" {
		l.addListed(lang)
		for word := range strings.FieldsSeq(string(wide)) {
			if utf8.RuneCountInString(word) >= tooLongForAName {
				l.add(word, alone)
			}
		}
	}
	lexicons.Store(lang, l)
	return l
}

func (l *lexicon) addListed(lang string) {
	for kind, strength := range map[string]strength{"alone": alone, "root": root, "anywhere": anywhere} {
		for _, word := range listed(lang, kind) {
			l.add(word, strength)
		}
	}
	for _, word := range listed(lang, "harmless") {
		l.harmless[word] = true
	}
}

func (l *lexicon) add(word string, s strength) {
	l.strengths[word] = max(l.strengths[word], s)
	l.beginnings[word] = true
	for i := range word {
		l.beginnings[word[:i]] = true
	}
}

// listed returns the words of one kind in a language. The head of screen.txt explains its form.
func listed(lang, kind string) (words []string) {
	text, _ := nicknameFiles.ReadFile("nicknames/screen.txt")
	for line := range strings.Lines(string(text)) {
		entries, found := strings.CutPrefix(line, lang+" "+kind+" ")
		if !found {
			continue
		}
		for entry := range strings.FieldsSeq(entries) {
			words = append(words, expand(entry)...)
		}
	}
	return words
}

// expand turns "a|b+c|d" into ac, ad, bc and bd.
func expand(entry string) (words []string) {
	heads, tails, isPair := strings.Cut(entry, "+")
	if !isPair {
		return strings.Split(heads, "|")
	}
	for head := range strings.SplitSeq(heads, "|") {
		for _, tail := range expand(tails) {
			words = append(words, head+tail)
		}
	}
	return words
}

// Roots returns the English words that make a nickname rude when the rest of it is ordinary words.
func Roots() []string { return listed("en", "root") }

// ordinary has the words that a root is compounded with, and those that hold a root innocently.
var ordinary = sync.OnceValue(func() map[string]bool {
	text, _ := nicknameFiles.ReadFile("nicknames/ordinary.txt")
	words := map[string]bool{}
	for _, word := range append(strings.Fields(string(text)), listed("en", "ordinary")...) {
		words[word] = true
	}
	return words
})
