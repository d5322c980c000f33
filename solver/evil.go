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
	best, hits := splitter.sever(v.members(), k)
	most, isMiss := -1, len(best) > 0
	if isMiss {
		most = min(p.Lives, 1+splitter.mostMisses(best))
	}
	for _, family := range splitter.split(hits, k) {
		// Of equals it takes the miss, and then the larger family.
		misses := min(p.Lives, splitter.mostMisses(family))
		if misses > most || misses == most && !isMiss && len(family) > len(best) {
			best, most, isMiss = family, misses, false
		}
	}
	// Any member will do. The hashes pick one with no leaning toward the list's start.
	return v.words[slices.MaxFunc(best, func(a, b word) int { return cmp.Compare(v.hashes[a], v.hashes[b]) })]
}

// mostMisses returns what the hardest of some words costs a player of the usual rule.
func (s *splitter) mostMisses(words []word) (most int) {
	if len(words) < 2 {
		return 0
	}
	defer s.unwind(s.mark())
	options := s.options(words)
	if len(options) == 0 {
		return 0
	}
	k := slices.Max(options).key()
	misses, hits := s.sever(words, k)
	if len(misses) > 0 {
		most = 1 + s.mostMisses(misses)
	}
	for _, family := range s.split(hits, k) {
		most = max(most, s.mostMisses(family))
	}
	return most
}
