package solver

import "slices"

// A splitter sorts sets of words into families. What it returns lies on its
// stacks, which the caller unwinds.
type splitter struct {
	*group
	wordStack   []word
	partStack   []part
	optionStack []option
	work        int

	slot   []int32 // by family: its part's number, from 1
	tally  []int32 // by key
	first  []family
	splits []bool
	seen   []key
	sorted []family
}

// A part is some words, and the hash of them.
type part struct {
	words []word
	hash  uint64
	miss  bool
}

// An option is a key that tells some of the words apart, and how many have it.
type option struct {
	key   key
	count int32
}

func newSplitter(g *group) *splitter {
	keys := len(g.has)
	return &splitter{group: g, slot: make([]int32, g.families), tally: make([]int32, keys), first: make([]family, keys), splits: make([]bool, keys)}
}

func (g *group) part(words []word) part {
	p := part{words: words}
	for _, w := range words {
		p.hash += g.hashes[w]
	}
	return p
}

// options returns the keys that split the words, the commonest first, and equals in the alphabet's order.
func (s *splitter) options(words []word) []option {
	s.work += 3*len(words) + 20
	s.seen = s.seen[:0]
	for _, w := range words {
		for _, a := range s.answers[w] {
			if s.tally[a.key]++; s.tally[a.key] == 1 {
				s.seen, s.first[a.key], s.splits[a.key] = append(s.seen, a.key), a.family, false
			} else if s.first[a.key] != a.family {
				s.splits[a.key] = true
			}
		}
	}
	start := len(s.optionStack)
	for _, k := range s.seen {
		if s.splits[k] || int(s.tally[k]) < len(words) {
			s.optionStack = append(s.optionStack, option{k, s.tally[k]})
		}
		s.tally[k] = 0
	}
	options := s.optionStack[start:]
	slices.SortFunc(options, func(a, b option) int { return int(b.count-a.count)<<20 + int(a.key-b.key) })
	return options
}

// split returns the families of a key: first those that lack it, which may be none.
func (s *splitter) split(words []word, k key) []part {
	s.work += 2*len(words) + 5
	start, base := len(s.partStack), len(s.wordStack)
	s.wordStack = slices.Grow(s.wordStack, len(words))[:base+len(words)]
	sizes := append(make([]int, 0, 64), 0)
	s.sorted, s.slot[0] = s.sorted[:0], 1
	for _, w := range words {
		f := s.familyOf(w, k)
		if s.slot[f] == 0 {
			sizes = append(sizes, 0)
			s.slot[f] = int32(len(sizes))
		}
		sizes[s.slot[f]-1]++
		s.sorted = append(s.sorted, f)
	}
	for i, size := range sizes {
		s.partStack = append(s.partStack, part{words: s.wordStack[base : base : base+size], miss: i == 0})
		base += size
	}
	parts := s.partStack[start:]
	for i, w := range words {
		p := &parts[s.slot[s.sorted[i]]-1]
		p.words, p.hash = append(p.words, w), p.hash+s.hashes[w]
	}
	for _, f := range s.sorted {
		s.slot[f] = 0
	}
	return parts
}

// A mark is the height of the stacks.
type mark [3]int

func (s *splitter) mark() mark { return mark{len(s.wordStack), len(s.partStack), len(s.optionStack)} }

func (s *splitter) unwind(m mark) {
	s.wordStack, s.partStack, s.optionStack = s.wordStack[:m[0]], s.partStack[:m[1]], s.optionStack[:m[2]]
}

// cost is the lives that an answer takes.
func (p part) cost() int {
	if p.miss {
		return 1
	}
	return 0
}
