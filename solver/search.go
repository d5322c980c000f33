package solver

// A search finds the guesses that lose the fewest words, by branch and bound.
// It tries only the commonest few keys in each position, and widens that
// until it has tried all or spent its work.
type search struct {
	*splitter
	budget int
	width  int
	// narrowed counts the results that rest on leaving keys out.
	narrowed int
	memo     map[uint64]note
}

// A note is what is known of a set of words with so many lives.
type note struct {
	// most is the losses of the best play found, which begins with key.
	most int32
	key  key
	// least bounds the losses at the width, or with exact at any.
	least int32
	width int16
	exact bool
}

func newSearch(g *group, budget int) *search {
	return &search{splitter: newSplitter(g), budget: budget, memo: map[uint64]note{}}
}

func (p part) id(lives int) uint64 { return p.hash + uint64(lives)*0x9e3779b97f4a7c15 }

// spent lets the narrowest search finish, so that there is always an answer.
func (s *search) spent() bool { return s.work > s.budget && s.width > 1 }

// widen calls try at rising widths, while that can find more.
func (s *search) widen(try func()) {
	for s.width = 1; !s.spent(); s.width += 1 + s.width/4 {
		s.narrowed = 0
		if try(); s.narrowed == 0 {
			return
		}
	}
}

// best returns the best first key for a set of words, and how many of them it loses.
func (s *search) best(p part, lives int) (key, int) {
	s.widen(func() { s.losses(p, lives, len(p.words)+1) })
	if n, ok := s.memo[p.id(lives)]; ok {
		return n.key, int(n.most)
	}
	return noKey, 0
}

// losses returns how many words the best play loses, if that is below bound. Otherwise it returns at least bound.
func (s *search) losses(p part, lives, bound int) int {
	if lives == 0 {
		return len(p.words)
	} else if len(p.words) <= lives { // each miss rules out a word
		return 0
	}
	s.work += 8
	n, known := s.memo[p.id(lives)]
	if !known {
		n = note{most: int32(len(p.words)) + 1, key: noKey}
	} else if !n.exact && int(n.width) < s.width {
		n.least = 0
	}
	if n.least < n.most && int(n.least) < bound {
		before := s.narrowed
		if s.improve(p, lives, bound, &n); !s.spent() {
			n.least, n.width, n.exact = min(n.most, int32(bound)), int16(s.width), s.narrowed == before || n.most == 0
		}
		if s.memo[p.id(lives)] = n; n.exact {
			s.narrowed = before
		}
	} else if !n.exact && n.most > 0 {
		s.narrowed++
	}
	return int(n.most)
}

// improve tries the keys for one that beats both the note and the bound.
func (s *search) improve(p part, lives, bound int, n *note) {
	defer s.unwind(s.mark())
	options := s.options(p.words)
	if len(options) == 0 { // the words look alike to the end
		n.most = 0
		return
	}
	if int(options[0].count) == len(p.words) { // it cannot miss, so nothing is better
		options = options[:1]
	}
	// The words with none of the next guesses are lost, and these are the most that any guesses reach.
	beyond := len(p.words)
	for _, o := range options[:min(lives-1, len(options))] {
		beyond -= int(o.count)
	}
	for i, o := range options {
		limit := min(bound, int(n.most))
		if limit == 0 || beyond-int(options[max(i, min(lives, len(options))-1)].count) >= limit && len(options) >= lives || s.spent() {
			return
		} else if i == s.width {
			s.narrowed++
			return
		}
		if lost := s.after(p, o.key, lives, limit); lost < limit {
			n.most, n.key = int32(lost), o.key
		}
	}
}

// after is [search.losses] with the first key given.
func (s *search) after(p part, k key, lives, bound int) (lost int) {
	defer s.unwind(s.mark())
	for _, family := range s.split(p.words, k) {
		if lost += s.losses(family, lives-family.cost(), bound-lost); lost >= bound {
			break
		}
	}
	return lost
}
