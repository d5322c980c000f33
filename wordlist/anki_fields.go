package wordlist

import (
	"slices"
	"strings"
)

const gap = "___"

var (
	cloze = pattern(`\{\{c(\d+)::(.*?)(?:::(.*?))?\}\}`)
	// furigana is a reading in brackets after its characters. Anki puts a space where those begin.
	furigana       = pattern(` ?([\p{Han}々ヶ]+)\[([^\[\]]+)\]`)
	squareBrackets = strings.NewReplacer("(", "[", ")", "]", "（", "[", "）", "]")
)

func hasCloze(cell string) bool { return strings.Contains(cell, "{{c") && cloze().MatchString(cell) }

// addClozes makes a row for each hidden part of a cell. Its hint is the sentence with a gap for that part.
func (t *table) addClozes(cells []string, at int) error {
	const most = 20
	t.clozeColumn = &at
	for _, hidden := range cloze().FindAllStringSubmatch(cells[at], most) {
		sentence := cloze().ReplaceAllStringFunc(cells[at], func(part string) string {
			found := cloze().FindStringSubmatch(part)
			switch {
			case !strings.EqualFold(found[2], hidden[2]):
				return found[2]
			case found[3] != "":
				return gap + " (" + found[3] + ")"
			}
			return gap
		})
		own := slices.Clone(cells)
		own[at] = hidden[2]
		before := len(t.rows)
		if err := t.addPlain(own); err != nil {
			return err
		}
		gapped := clean(sentence, t.html)
		if len(t.rows) > before && gapped != gap {
			t.rows[before].gapped = &gapped
		}
	}
	return nil
}

// cutReading parts "食[た]べる" into the word and how it is read.
func cutReading(cell string) (word, reading string) {
	if !strings.Contains(cell, "[") || !furigana().MatchString(cell) {
		return cell, ""
	}
	return furigana().ReplaceAllString(cell, "$1"), furigana().ReplaceAllString(cell, "$2")
}
