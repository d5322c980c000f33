package spelling

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hangman/hangman"
)

// Rules are one language's ways of comparing, as tables for a page that has no server to ask.
type Rules struct {
	// Marks are replaced before a text is normalised, and Letters after that.
	Marks   map[string]string `json:"marks"`
	Letters map[string]string `json:"letters"`
	// Dropped has the characters that only help a reader, and Punctuation those that belong to a sentence.
	Dropped     string `json:"dropped"`
	Punctuation string `json:"punctuation"`
	Unspaced    bool   `json:"unspaced,omitempty"`
	// Capitals has what changes when a text is written in them.
	Capitals map[string]string `json:"capitals"`
	// Costs are those of lining two texts up.
	Costs map[string]int `json:"costs"`
}

// RulesOf returns the rules of a language.
func RulesOf(lang string) Rules {
	r := Rules{
		Marks: sameMarks.table(), Letters: sameLetters[lang].table(), Dropped: string(tatweel),
		Punctuation: sentenceMarks, Unspaced: isUnspaced(lang), Capitals: capitalsTable(), Costs: map[string]int{},
	}
	for point := '\u0590'; point <= daggerAlif; point++ {
		if isVowelPoint(point) {
			r.Dropped += string(point)
		}
	}
	for fault, cost := range costs {
		r.Costs[string(fault)] = cost
	}
	return r
}

func (r replacements) table() map[string]string {
	table := map[string]string{}
	for pair := range slices.Chunk(r.pairs, 2) {
		table[pair[0]] = pair[1]
	}
	return table
}

// capitalsTable has each letter, and each pair of vowels, that is not just made larger.
func capitalsTable() map[string]string {
	table := map[string]string{"ß": inCapitals("ß")}
	for r := 'Ά'; r <= 'ώ'; r++ {
		letter := string(r)
		if !unicode.IsLetter(r) || inCapitals(letter) == strings.ToUpper(letter) {
			continue
		}
		table[letter] = inCapitals(letter)
		for _, next := range []string{"ι", "υ"} {
			if inCapitals(letter+next) != table[letter]+inCapitals(next) {
				table[letter+next] = inCapitals(letter + next)
			}
		}
	}
	return table
}

// A Form is one right answer.
type Form struct {
	Text string `json:"text"`
	// InCapitals is set if an answer in capitals may also be written so.
	InCapitals string `json:"in_capitals,omitempty"`
}

// FormsOf returns the right answers to an entry.
func FormsOf(entry hangman.Entry) (all []Form) {
	for _, text := range forms(entry.Word) {
		form := Form{Text: text}
		if changesInCapitals(text) {
			form.InCapitals = inCapitals(text)
		}
		all = append(all, form)
	}
	return all
}
