package solver

import "math/bits"

// Beyond wide keys, a search may spend only an eighth of its budget. A rare key can be the best among few
// words, which are quick to search. Among many, the work would only prove what has been found.
const (
	wide      = 6
	wideShare = 8
)

// A search finds the guesses that lose the fewest words, by branch and bound.
// It tries only the commonest few keys in each position, and widens that
// until it has tried all or spent its work.
type search struct {
	*splitter
	few    few
	budget int
	width  int
	// narrowed counts the results that rest on leaving keys out.
	narrowed int
	memo     memo
}

// A part is some words: a list of them, or else a set of those that the search's [few] holds.
type part struct {
	words []word
	set   uint64
}

func (p part) size() int { return len(p.words) + bits.OnesCount64(p.set) }

func newSearch(g *group, budget int) *search {
	return &search{splitter: newSplitter(g), few: newFew(g), budget: budget, memo: newMemo()}
}

// noteID names the words with a hash, at so many lives.
func noteID(hash uint64, lives int) uint64 { return hash + uint64(lives)*0x9e3779b97f4a7c15 }

// spent lets the narrowest search finish, so that there is always an answer.
func (s *search) spent() bool {
	if s.width > wide {
		return s.work > s.budget/wideShare
	}
	return s.work > s.budget && s.width > 1
}

// widen calls try at rising widths, while that can find more.
func (s *search) widen(try func()) {
	for s.width = 1; !s.spent(); s.width += 1 + s.width/4 {
		s.narrowed = 0
		if try(); s.narrowed == 0 {
			return
		}
	}
}

// best returns the best first key for more words than there are lives, and how many of them it loses.
func (s *search) best(words []word, lives int) (key, int) {
	s.widen(func() { s.losses(part{words: words}, lives, len(words)+1) })
	n := s.memo.slot(noteID(s.hash(words), lives))
	return n.key, int(n.most)
}

// losses returns how many words the best play loses, if that is below bound. Otherwise it returns at least bound.
func (s *search) losses(p part, lives, bound int) int {
	size := p.size()
	if lives == 0 {
		return size
	} else if size <= lives { // each miss rules out a word
		return 0
	}
	s.work += 20
	id := noteID(s.hash(p.words)+s.few.hash(p.set), lives)
	n := *s.memo.slot(id)
	if n.id == 0 {
		n = note{id: id, most: int32(size) + 1, key: noKey}
	} else if !n.exact && int(n.width) < s.width {
		n.least = 0
	}
	if n.least >= n.most || int(n.least) >= bound {
		if !n.exact && n.most > 0 {
			s.narrowed++
		}
		return int(n.most)
	}
	before, top := s.narrowed, s.mark()
	s.improve(p, lives, bound, &n)
	s.unwind(top)
	if !s.spent() {
		n.least, n.width = min(n.most, int32(bound)), int16(s.width)
		n.exact = s.narrowed == before || n.most == 0
	}
	if n.exact {
		s.narrowed = before
	}
	s.memo.put(n)
	return int(n.most)
}

// improve tries the keys for one that beats both the note and the bound.
func (s *search) improve(p part, lives, bound int, n *note) {
	if p.set == 0 && len(p.words) <= mostFew {
		s.work += 6 * len(p.words)
		p = part{set: s.few.hold(p.words)}
	}
	options := s.optionsOf(p)
	if len(options) == 0 { // the words look alike to the end
		n.most = 0
		return
	}
	// The words with none of the next guesses are lost, and these are the most that any guesses reach.
	beyond, ranked := p.size(), min(lives, len(options))
	for i := range ranked {
		promote(options[i:])
		beyond -= options[i].count()
	}
	beyond += options[ranked-1].count()
	tried := 0
	for i := range options {
		if i >= ranked {
			promote(options[i:])
		}
		k, limit := options[i].key(), min(bound, int(n.most))
		switch {
		case limit == 0 || beyond-options[max(i, ranked-1)].count() >= limit || s.spent():
			return
		case p.set != 0 && s.few.isCovered(p.set, k, options[:i]):
			continue
		case tried == s.width:
			s.narrowed++
			return
		}
		tried++
		if lost := s.after(p, k, lives, limit); lost < limit {
			n.most, n.key = int32(lost), k
		}
	}
}

func (s *search) optionsOf(p part) []option {
	if p.set == 0 {
		return s.options(p.words)
	}
	s.work += 2 * len(s.few.keys)
	start := len(s.optionStack)
	s.optionStack = s.few.appendOptions(s.optionStack, p.set)
	return s.optionStack[start:]
}

// after is [search.losses] with the first key given.
// The words that miss come first, since they alone often reach the bound.
func (s *search) after(p part, k key, lives, bound int) int {
	if p.set != 0 {
		return s.afterInFew(p.set, s.few.find(k), lives, bound)
	}
	defer s.unwind(s.mark())
	misses, hits := s.sever(p.words, k)
	lost := s.losses(part{words: misses}, lives-1, bound)
	if lost >= bound {
		return lost
	}
	s.shown[k] = true
	for _, family := range s.split(hits, k) {
		if lost += s.losses(part{words: family}, lives, bound-lost); lost >= bound {
			break
		}
	}
	s.shown[k] = false
	return lost
}

func (s *search) afterInFew(set uint64, k *fewKey, lives, bound int) int {
	s.work += 5
	lost := s.losses(part{set: set &^ k.has}, lives-1, bound)
	for hits := set & k.has; lost < bound && bits.OnesCount64(hits) > lives; {
		family := s.few.firstFamily(hits, k)
		lost += s.losses(part{set: family}, lives, bound-lost)
		hits &^= family
	}
	return lost
}
