package wordsearch

import (
	"slices"
	"unicode"
	"unicode/utf8"
)

// finish adds the message and the filler to a board that holds every word.
// If they cannot keep the guarantees, it takes them out and moves a word.
func (p *placer) finish() bool {
	p.work += 60 * len(p.open)
	culprit := p.layMessage()
	for _, at := range p.open {
		if culprit == 0 && p.cells[at] != empty && !p.isClean(at) {
			culprit = at
		}
	}
	if culprit == 0 {
		if culprit = p.fill(); culprit == 0 {
			return true
		}
	}
	w := p.blame(culprit)
	for _, at := range p.open {
		if p.inMessage[at] = 0; p.owners[at].n == 0 {
			p.set(at, empty)
		}
	}
	if w >= 0 {
		p.requeue(w)
	}
	return false
}

// layMessage returns 0, or some cell if too few are free.
func (p *placer) layMessage() int {
	n := 0
	for _, at := range p.readingOrder() {
		if n < len(p.message) && p.cells[at] == empty {
			p.set(at, p.message[n])
			n++
			p.inMessage[at] = int32(n)
		}
	}
	if n < len(p.message) {
		return p.open[0]
	}
	return 0
}

func (b *board) readingOrder() []int {
	if !b.rightToLeft || len(b.message) == 0 {
		return b.open
	}
	return slices.SortedFunc(slices.Values(b.open), func(x, y int) int {
		if row := b.cell(x).Row - b.cell(y).Row; row != 0 {
			return row
		}
		return y - x
	})
}

// blame returns a word to move because of a cell, or -1 if none is placed.
func (p *placer) blame(at int) int {
	var words []int
	if p.cells[at] != empty {
		low, step, n := p.stray(at)
		for i := range n {
			for _, w := range p.owners[low+i*step].list() {
				words = append(words, int(w))
			}
		}
	}
	for w, s := range p.spots {
		if s.taken() && (len(words) == 0 || p.rand.IntN(len(p.spots)) == 0) {
			words = append(words, w)
		}
	}
	if len(words) == 0 {
		return -1
	}
	return words[p.rand.IntN(len(words))]
}

// fill returns 0, or a cell in which no letter is harmless.
func (p *placer) fill() int {
	free := slices.DeleteFunc(slices.Clone(p.open), func(at int) bool { return p.cells[at] != empty })
	p.rand.Shuffle(len(free), func(i, j int) { free[i], free[j] = free[j], free[i] })
	for i, at := range free {
		// Each unusual letter gets two decoys before chance has its say.
		if decoys := p.filler.unusual; i < 2*len(decoys) && 2*i < len(free) && p.tryFill(at, decoys[i%len(decoys)]) {
			continue
		}
		if !p.tryFill(at, p.draw(at)) && !p.fillWithAny(at) {
			return at
		}
	}
	return 0
}

func (p *placer) tryFill(at int, s symbol) bool { return p.tryFillIf(at, s, false) }

func (p *placer) tryFillIf(at int, s symbol, mayDouble bool) bool {
	if p.set(at, s); !p.isClean(at) || !mayDouble && p.doubles(at) {
		p.set(at, empty)
	}
	return p.cells[at] != empty
}

// fillWithAny lets a word of two cells read twice only if no letter avoids that.
func (p *placer) fillWithAny(at int) bool {
	return p.fillFrom(at, p.filler.alphabet, false) || p.fillFrom(at, p.filler.spares, false) ||
		len(p.pairs) > 0 && p.fillFrom(at, p.filler.alphabet, true)
}

func (p *placer) fillFrom(at int, letters []symbol, mayDouble bool) bool {
	if len(letters) == 0 {
		return false
	}
	first := p.rand.IntN(len(letters))
	for i := range letters {
		if p.tryFillIf(at, letters[(first+i)%len(letters)], mayDouble) {
			return true
		}
	}
	return false
}

// draw picks a letter: from the alphabet or from the words, and at the hard
// level one that follows a neighbour in some word.
func (p *placer) draw(at int) symbol {
	pool := p.filler.alphabet
	if p.rand.IntN(100) < p.filler.wordPercent {
		pool = p.filler.letters
		d := p.directions[p.rand.IntN(len(p.directions))]
		step := p.step[d.axis()]
		if !d.backward() {
			step = -step
		}
		if next := p.filler.follow[p.cells[at+step]]; p.Level == Hard && len(next) > 0 && p.rand.IntN(3) > 0 {
			pool = next
		}
	}
	return pool[p.rand.IntN(len(pool))]
}

// A filler is what may go between the words.
type filler struct {
	alphabet    []symbol // each letter once
	unusual     []symbol // those that only the words bring
	letters     []symbol // the words' letters, as often as they come
	spares      []symbol // for a cell in which each of the alphabet would make a word
	follow      map[symbol][]symbol
	wordPercent int
}

func newFiller(s *spelling, words []word, message []symbol, level Level) filler {
	f := filler{letters: slices.Clone(message), follow: map[symbol][]symbol{}, wordPercent: 40}
	for _, w := range words {
		f.letters = append(f.letters, w.forward...)
		for i := 1; i < len(w.forward) && level == Hard; i++ {
			f.follow[w.forward[i-1]] = append(f.follow[w.forward[i-1]], w.forward[i])
		}
	}
	used := slices.Compact(slices.Sorted(slices.Values(f.letters)))
	f.alphabet = plainLetters(s, used)
	f.unusual = slices.DeleteFunc(used, func(l symbol) bool { return slices.Contains(f.alphabet, l) })
	if level == Hard || len(f.unusual) > len(f.alphabet)/2 {
		f.wordPercent = 85
	}
	f.alphabet = append(f.alphabet, f.unusual...)
	return f
}

// plainLetters returns the language's letters in the scripts of the words,
// without accented ones, which belong only where the words have them.
func plainLetters(s *spelling, used []symbol) (letters []symbol) {
	scripts := map[*unicode.RangeTable]bool{}
	for _, l := range used {
		scripts[scriptOf(s.text[l])] = true
	}
	for _, key := range s.alphabet.Keys() {
		script := scriptOf(key)
		if scripts[script] && script != unicode.Hangul && (script != unicode.Latin || len(key) == 1) && key == unaccented(key) {
			letters = append(letters, s.symbol(s.cell(key)))
		}
	}
	return letters
}

// scriptOf tells apart the scripts that one list or keyboard may mix.
func scriptOf(cell string) *unicode.RangeTable {
	r, _ := utf8.DecodeRuneInString(cell)
	for _, script := range []*unicode.RangeTable{
		unicode.Latin, unicode.Cyrillic, unicode.Greek, unicode.Hangul, unicode.Hiragana, unicode.Katakana, unicode.Han,
	} {
		if unicode.Is(script, r) {
			return script
		}
	}
	return nil
}
