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
	const most, bytesPerItem = 20, 10
	t.clozeColumn = &at
	items, tooMany := t.options.items(4 * MaxEntries)
	text := cells[at]
	parts := cloze().FindAllStringSubmatchIndex(text, most)
	for _, part := range parts {
		t.clozeBytes += len(text)
		if t.clozeBytes > items*bytesPerItem {
			return tooMany
		}
		word := text[part[4]:part[5]]
		own := slices.Clone(cells)
		own[at] = word
		before := len(t.rows)
		if err := t.addPlain(own); err != nil {
			return err
		}
		gapped := clean(withGaps(text, parts, word), t.html)
		if len(t.rows) > before && gapped != gap {
			t.rows[before].gapped = &gapped
		}
	}
	return nil
}

// withGaps returns a text with a gap for each hidden part that is a word, and the others filled in.
func withGaps(text string, parts [][]int, word string) string {
	var sentence strings.Builder
	end := 0
	for _, part := range parts {
		sentence.WriteString(text[end:part[0]])
		end = part[1]
		switch hidden := text[part[4]:part[5]]; {
		case !strings.EqualFold(hidden, word):
			sentence.WriteString(hidden)
		case part[6] < part[7]:
			sentence.WriteString(gap + " (" + text[part[6]:part[7]] + ")")
		default:
			sentence.WriteString(gap)
		}
	}
	return sentence.String() + text[end:]
}

// cutReading parts "食[た]べる" into the word and how it is read.
func cutReading(cell string) (word, reading string) {
	if !strings.Contains(cell, "[") || !furigana().MatchString(cell) {
		return cell, ""
	}
	return furigana().ReplaceAllString(cell, "$1"), furigana().ReplaceAllString(cell, "$2")
}
