package solver

import (
	"math"
	"slices"
)

// A splitter sorts sets of words into families. What it returns lies on its
// stacks, which the caller unwinds.
type splitter struct {
	*group
	wordStack   []word
	familyStack [][]word
	optionStack []option
	work        int

	slot   []int32 // by family: its number among those found, from 1
	tally  []int32 // by key
	sorted []family
	// shown marks keys that are known to be on the board, which saves finding out that they split nothing.
	shown []bool
}

// An option is a key that tells some of the words apart, and how many have it.
// The commoner key is the greater option, and of equals the earlier in the alphabet.
type option uint64

func newOption(k key, count int) option { return option(count)<<32 | option(math.MaxInt32-k) }

func (o option) key() key   { return math.MaxInt32 - key(uint32(o)) }
func (o option) count() int { return int(o >> 32) }

// promote moves the greatest option to the front. A search seldom looks at more than a few, so none sorts them all.
func promote(options []option) {
	best, at := options[0], 0
	for i, o := range options {
		if o > best {
			best, at = o, i
		}
	}
	options[0], options[at] = best, options[0]
}

func newSplitter(g *group) *splitter {
	keys := len(g.has)
	return &splitter{group: g, slot: make([]int32, g.families), tally: make([]int32, keys), shown: make([]bool, keys)}
}

func (g *group) hash(words []word) (hash uint64) {
	for _, w := range words {
		hash += g.hashes[w]
	}
	return hash
}

// options returns the keys that split the words. A key that cannot miss comes alone, since nothing is better.
func (s *splitter) options(words []word) []option {
	s.work += 3*len(words) + 20 + len(s.tally)/32
	start, tally := len(s.optionStack), s.tally
	clear(tally)
	for _, w := range words {
		for _, a := range s.answers[w] {
			tally[a.key]++
		}
	}
	for k, count := range tally {
		switch o := newOption(key(k), int(count)); {
		case count == 0 || s.shown[k]:
		case o.count() < len(words):
			s.optionStack = append(s.optionStack, o)
		case s.differ(words, o.key()):
			s.optionStack = append(s.optionStack[:start], o)
			return s.optionStack[start:]
		}
	}
	return s.optionStack[start:]
}

// differ reports whether a key that all the words have uncovers more than one thing.
func (s *splitter) differ(words []word, k key) bool {
	first := s.familyOf(words[0], k)
	return slices.ContainsFunc(words, func(w word) bool { return s.familyOf(w, k) != first })
}

// reserve returns room on the stack for so many words.
func (s *splitter) reserve(n int) []word {
	base := len(s.wordStack)
	s.wordStack = slices.Grow(s.wordStack, n)[:base+n]
	return s.wordStack[base:]
}

// sever returns the words that lack a key, and those that have it.
func (s *splitter) sever(words []word, k key) (misses, hits []word) {
	has := s.has[k]
	if has == nil {
		return words, nil
	}
	s.work += len(words) + 5
	misses, hits = s.reserve(len(words)), s.reserve(len(words))
	missed, hit := 0, 0
	for _, w := range words {
		// Each word is written to both, since a branch here could not be predicted.
		misses[missed], hits[hit] = w, w
		in := int(has[w>>6] >> (w & 63) & 1)
		missed, hit = missed+1-in, hit+in
	}
	return misses[:missed], hits[:hit]
}

// split returns the families of words that all have a key.
func (s *splitter) split(words []word, k key) [][]word {
	s.work += 4*len(words) + 5
	sizes := make([]int, 0, 64)
	s.sorted = s.sorted[:0]
	for _, w := range words {
		f := s.familyOf(w, k)
		if s.slot[f] == 0 {
			sizes = append(sizes, 0)
			s.slot[f] = int32(len(sizes))
		}
		sizes[s.slot[f]-1]++
		s.sorted = append(s.sorted, f)
	}
	start, room := len(s.familyStack), s.reserve(len(words))
	for _, size := range sizes {
		s.familyStack, room = append(s.familyStack, room[:0:size]), room[size:]
	}
	families := s.familyStack[start:]
	for i, w := range words {
		at := s.slot[s.sorted[i]] - 1
		families[at] = append(families[at], w)
	}
	for _, f := range s.sorted {
		s.slot[f] = 0
	}
	return families
}

// A mark is the height of the stacks.
type mark struct{ words, families, options int }

func (s *splitter) mark() mark { return mark{len(s.wordStack), len(s.familyStack), len(s.optionStack)} }

func (s *splitter) unwind(m mark) {
	s.wordStack = s.wordStack[:m.words]
	s.familyStack = s.familyStack[:m.families]
	s.optionStack = s.optionStack[:m.options]
}
