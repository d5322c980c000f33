package wordsearch

import (
	"strings"
	"unicode"
)

// strictTries is how many tries at a size keep words of two cells from reading twice where words touch.
// A few letters may leave no way to, so later tries only keep the filler from it.
const strictTries = 2

// Common characters for filler, in the scripts whose filler is otherwise only the words' own.
// The Chinese ones are written alike in China, Taiwan and Japan.
var spareLetters = map[*unicode.RangeTable]string{
	unicode.Han:    "一二三四五六七八九十人大小上下中山川水火木土天手口目石田",
	unicode.Hangul: "가나다라마바사아차카타파하고노도로모소오초코토포호구누두루무수우",
}

// addPairs notes the words of two cells, which are too short for [patterns].
func (j *job) addPairs() {
	j.pairs = map[[2]look]bool{}
	for _, w := range j.words {
		if len(w.forward) != 2 {
			continue
		}
		a, b := j.looks[w.forward[0]], j.looks[w.forward[1]]
		j.pairs[[2]look{a, b}], j.pairs[[2]look{b, a}] = true, true
		if j.filler.spares == nil {
			for letter := range strings.SplitSeq(spareLetters[scriptOf(j.text[w.forward[0]])], "") {
				j.filler.spares = append(j.filler.spares, j.symbol(letter))
			}
		}
	}
}

// doubles reports whether a cell and a neighbour spell a word of two cells that was not put there.
func (b *board) doubles(at int) bool {
	if len(b.pairs) == 0 {
		return false
	}
	for _, step := range b.step {
		for _, low := range []int{at - step, at} {
			first, second := b.cells[low], b.cells[low+step]
			isFilled := first > wall && second > wall
			if isFilled && b.pairs[[2]look{b.looks[first], b.looks[second]}] && !b.isMeant(low, step, 2) {
				return true
			}
		}
	}
	return false
}
