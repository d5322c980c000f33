package solver

import (
	"cmp"
	"slices"
)

// Dodge returns the word that an adversary should hold when a guess comes: one
// that fits the position and will cost the most misses. With none it returns "".
func (s *Solver) Dodge(p Position, guess string) string {
	v := s.narrow(p)
	if len(s.alphabet.Split(guess)) > 1 {
		v.keep(func(text string) bool { return s.spelling(text) != s.spelling(guess) })
	}
	k := s.key(guess)
	if v.size == 0 {
		return ""
	} else if k == noKey || v.used[k] {
		return v.words[v.members()[0]]
	}
	splitter := newSplitter(v.group)
	var best part
	most := -1
	for _, family := range splitter.split(v.members(), k) {
		if len(family.words) == 0 {
			continue
		}
		misses := min(p.Lives, family.cost()+splitter.mostMisses(family.words))
		if cmp.Or(misses-most, family.cost()-best.cost(), len(family.words)-len(best.words)) > 0 {
			best, most = family, misses
		}
	}
	// Any member will do. The hashes pick one with no leaning toward the list's start.
	return v.words[slices.MaxFunc(best.words, func(a, b word) int { return cmp.Compare(v.hashes[a], v.hashes[b]) })]
}

// mostMisses returns what the hardest of some words costs a player of the usual rule.
func (s *splitter) mostMisses(words []word) (most int) {
	if len(words) < 2 {
		return 0
	}
	defer s.unwind(s.mark())
	if options := s.options(words); len(options) > 0 {
		for _, family := range s.split(words, options[0].key) {
			if len(family.words) > 0 {
				most = max(most, family.cost()+s.mostMisses(family.words))
			}
		}
	}
	return most
}
