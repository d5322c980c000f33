package spelling

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/text/notes"
)

// maxForms bounds the forms of an entry, whose number doubles with each bracket or slash.
const maxForms = 32

// articles agree with the endings in their phrase, as in "el/la alumno/a".
var articles = []string{
	"el", "la", "los", "las", "un", "una", "unos", "unas", "le", "les", "une",
	"il", "lo", "i", "gli", "uno", "o", "a", "os", "as", "um", "uma", "der", "die", "das", "ein", "eine",
}

var (
	// setOffEnding finds the endings of "alto(a)", "alto (-a)" and "alto, -a".
	setOffEnding = pattern(`(\pL+)(?:\((\pL+)\)| ?\((-\pL+)\)|, ?(-\pL+))( |$)`)
	// abbreviation finds "p.m" and "U.S.A".
	abbreviation = pattern(`\pL(?:\.\pL)+`)
	// affix finds "-ing" and "un-".
	affix = pattern(`^-\pL+$|^\pL+-$`)
)

// pattern compiles an expression when it is first used, and so not at every start of the program.
func pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

// forms returns the right answers to an entry. The first is the plainest, and the last is the entry as it is written.
func forms(word string) []string {
	var all []string
	for _, text := range bracketForms(slashEndings(strings.ReplaceAll(word, "／", "/"))) {
		for _, phrase := range phrases(text) {
			all = append(all, slashForms(phrase)...)
		}
	}
	all = distinct(all)
	for _, form := range slices.Clone(all) {
		all = append(all, abbreviation().ReplaceAllStringFunc(form, withoutDots))
		if affix().MatchString(form) {
			all = append(all, strings.Trim(form, "-"))
		}
	}
	all = distinct(append(all, hangman.WithoutNotes(word)))
	return slices.Compact(append(all, word))
}

func withoutDots(text string) string { return strings.ReplaceAll(text, ".", "") }

// slashEndings writes every ending as in "alto/a".
func slashEndings(text string) string {
	return setOffEnding().ReplaceAllStringFunc(text, func(found string) string {
		parts := setOffEnding().FindStringSubmatch(found)
		word, ending, space := parts[1], parts[2]+parts[3]+parts[4], parts[5]
		if !isEnding(word, ending) {
			return found
		}
		return word + "/" + ending + space
	})
}

// bracketForms returns a text without and with each of its parts in brackets. The first has none of them.
func bracketForms(text string) []string {
	all := []string{""}
	var whole, part strings.Builder
	pieces := hangman.Split(text)
	for i, isNote := range notes.Bracketed(pieces) {
		switch {
		case !isNote:
			whole.WriteString(pieces[i])
			all = followedBy(all, pieces[i])
		case strings.ContainsAny(pieces[i], ")）]"):
			whole.WriteString(part.String())
			all = distinct(slices.Concat(all, followedBy(all, part.String())))
			part.Reset()
		case !strings.ContainsAny(pieces[i], "(（["):
			part.WriteString(pieces[i])
		}
	}
	// The form with every part comes second, so that no bound leaves it out.
	return distinct(slices.Insert(all, 1, whole.String()))
}

func followedBy(texts []string, end string) []string {
	longer := make([]string, len(texts))
	for i, text := range texts {
		longer[i] = text + end
	}
	return longer
}

// phrases cuts a text at the slashes that part whole answers, as in "der Arzt/die Ärztin" and "fridge / ice box".
// The other slashes are left with no space beside them.
func phrases(text string) []string {
	parts := strings.Split(text, "/")
	areAllPhrases := !slices.ContainsFunc(parts, func(part string) bool { return len(strings.Fields(part)) < 2 })
	all := []string{strings.TrimSpace(parts[0])}
	for i, part := range parts[1:] {
		before, after := strings.Fields(parts[i]), strings.Fields(part)
		isSpaced := strings.HasPrefix(part, " ") || strings.HasSuffix(parts[i], " ")
		if (isSpaced || areAllPhrases) && standApart(before, after) {
			all = append(all, strings.TrimSpace(part))
		} else {
			all[len(all)-1] += "/" + strings.TrimSpace(part)
		}
	}
	return all
}

// standApart is false of the words around the slash in "alto / a", "el / la estudiante" and "km / h".
func standApart(before, after []string) bool {
	if len(before) == 0 || len(after) == 0 {
		return false
	}
	last, next := before[len(before)-1], after[0]
	if len(before) > 1 && len(after) > 1 && areArticles([]string{before[0], next}) {
		return true // the a of "o gato/a gata" is no ending
	}
	if isEnding(last, next) || areArticles([]string{last, next}) {
		return false
	}
	return len(before) > 1 || len(after) > 1
}

// slashForms returns a phrase with each choice that its words offer. Articles and endings are chosen together.
func slashForms(phrase string) (all []string) {
	words := strings.Fields(phrase)
	for nth := range min(1+strings.Count(phrase, "/"), maxForms) {
		sofar := []string{""}
		for _, word := range words {
			options, agree := choices(word)
			if agree {
				options = options[min(nth, len(options)-1):][:1]
			}
			var longer []string
			for _, option := range options {
				longer = append(longer, followedBy(sofar, " "+option)...)
			}
			sofar = longer[:min(len(longer), maxForms)]
		}
		for _, form := range sofar {
			all = append(all, strings.TrimSpace(form))
		}
		if len(all) >= maxForms {
			break
		}
	}
	return all
}

// choices returns the words that one such as "alto/a" or "he/she" stands for, and whether they agree with others.
func choices(word string) (options []string, agree bool) {
	parts := strings.Split(word, "/")
	first := parts[0]
	if len(parts) == 1 || !isWord(first) {
		return []string{word}, false
	}
	options, agree = []string{first}, areArticles(parts)
	for _, part := range parts[1:] {
		switch {
		case isEnding(first, part):
			options, agree = append(options, withEnding(first, part)), true
		case isWord(part) && !mayBeEnding(first, part):
			options = append(options, part)
		case !mayBeEnding(first, part):
			return []string{word}, false // as "km/h" is
		}
	}
	return options, agree
}

func areArticles(words []string) bool {
	isOther := func(word string) bool { return !slices.Contains(articles, strings.ToLower(word)) }
	return !slices.ContainsFunc(words, isOther)
}

// isWord is false of a number, and of a lone consonant such as a unit has.
func isWord(text string) bool {
	isLoneConsonant := utf8.RuneCountInString(text) == 1 && hasCase(text) && !strings.ContainsAny(text, "aeiouyAEIOUY")
	return strings.ContainsFunc(text, unicode.IsLetter) && !isLoneConsonant
}

// mayBeEnding is true of one letter after a long word. Alone it is no answer.
func mayBeEnding(word, part string) bool {
	return hasCase(part) && utf8.RuneCountInString(part) == 1 && utf8.RuneCountInString(word) > 4
}

func hasCase(text string) bool { return strings.ToUpper(text) != strings.ToLower(text) }
