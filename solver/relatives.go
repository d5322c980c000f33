package solver

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"unicode/utf8"
)

const (
	longestEnding = 5
	shortestStem  = 3
	mostEndings   = 64
	// doubt keeps the few stems with some rare set of endings from proving much.
	doubt = 3
	// unlisted is how many words a list is taken to lack, for each that it has.
	unlisted = 0.1
)

// relatives are words that a list lacks but suggests, as "walk" and "walked" suggest "walks".
// The endings are learnt from the list, so they are those of its own language.
type relatives struct {
	*Solver
	// chances says how likely each is to be a word.
	chances map[string]float32
}

// An endings is a set of a list's commonest endings, by their rank.
type endings = uint64

// A gap is an ending that the stems with some others may lack only by accident.
type gap struct {
	has    endings
	rank   int
	chance float32
}

// cuts yields each way to cut a word into a stem and an ending, which may be empty.
func cuts(word string) iter.Seq2[string, string] {
	return func(yield func(stem, ending string) bool) {
		at := len(word)
		for range min(longestEnding, utf8.RuneCountInString(word)-shortestStem) + 1 {
			if !yield(word[:at], word[at:]) {
				return
			}
			_, size := utf8.DecodeLastRuneInString(word[:at])
			at -= size
		}
	}
}

// commonEndings returns the endings that the most words share, the commonest first.
func commonEndings(words []string) []string {
	counts := map[string]int{}
	for _, word := range words {
		for _, ending := range cuts(word) {
			counts[ending]++
		}
	}
	maps.DeleteFunc(counts, func(_ string, count int) bool { return count < 2 })
	common := slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b))
	})
	return common[:min(mostEndings, len(common))]
}

// stemsOf returns which of the common endings each stem takes.
func stemsOf(words, common []string) map[string]endings {
	bits, stems := map[string]endings{}, map[string]endings{}
	for rank, ending := range common {
		bits[ending] = 1 << rank
	}
	for _, word := range words {
		for stem, ending := range cuts(word) {
			if bit := bits[ending]; bit != 0 {
				stems[stem] |= bit
			}
		}
	}
	return stems
}

// likelyGaps returns the likeliest gaps, as many as make about so many words. It judges a stem by the others:
// if many have its endings and one more, and few have only its endings, the list has probably left that one out.
func likelyGaps(stems map[string]endings, words int) map[endings][]gap {
	alike := map[endings]int{}
	for _, has := range stems {
		alike[has]++
	}
	var gaps []gap
	for fuller, count := range alike {
		for rank := range mostEndings {
			if has := fuller &^ (1 << rank); has != fuller && alike[has] > 0 {
				gaps = append(gaps, gap{has, rank, min(1, unlisted*float32(count)/float32(alike[has]+doubt))})
			}
		}
	}
	slices.SortFunc(gaps, func(a, b gap) int {
		return cmp.Or(cmp.Compare(b.chance, a.chance), cmp.Compare(a.has, b.has), a.rank-b.rank)
	})
	likely := map[endings][]gap{}
	for _, g := range gaps {
		if words -= alike[g.has]; words < 0 {
			break
		}
		likely[g.has] = append(likely[g.has], g)
	}
	return likely
}

// findRelatives returns no more words than the list has.
func (s *Solver) findRelatives() *relatives {
	words := s.words[:min(len(s.words), maxTraining)]
	common := commonEndings(words)
	stems := stemsOf(words, common)
	gaps, chances := likelyGaps(stems, len(words)), map[string]float32{}
	for stem, has := range stems {
		for _, g := range gaps[has] {
			word := stem + common[g.rank]
			chances[word] = max(chances[word], g.chance)
		}
	}
	for _, word := range s.words {
		delete(chances, word)
	}
	found := newSolver(slices.Sorted(maps.Keys(chances)), s.alphabet, s.grown)
	s.grown.Add(int64(found.baseMemory() + relativeBytes*len(chances)))
	return &relatives{found, chances}
}

// vote adds the chance of each relative that fits a position to the keys that it has.
func (r *relatives) vote(p Position, votes []float64) {
	v := r.narrow(p)
	for _, w := range v.members() {
		chance := float64(r.chances[v.words[w]])
		for _, a := range v.answers[w] {
			votes[a.key] += chance
		}
	}
}
