package solver

import (
	"slices"

	"github.com/hangman/hangman"
)

// budget is the work for one suggestion, in units of about a letter looked at.
const budget = 44_000_000

// A Suggestion is a guess, and how good it is.
type Suggestion struct {
	// Letter is "" if there is nothing left to guess.
	Letter string `json:"letter"`
	// Chance is the share of the candidates that are won from here, with this letter and the best play found after it.
	Chance float64 `json:"chance"`
	// Candidates counts the words that fit. With none, the letter is the likeliest in words like the list's.
	Candidates int `json:"candidates"`
}

// Suggest returns the letter that wins the most of the words that fit.
func (s *Solver) Suggest(p Position) Suggestion { return s.suggest(p, budget) }

func (s *Solver) suggest(p Position, budget int) Suggestion {
	v := s.narrow(p)
	if !slices.Contains(p.Board, hangman.Blank) || p.Lives < 1 {
		return Suggestion{Candidates: v.size}
	}
	best, lost := noKey, 0
	if v.size > p.Lives {
		best, lost = v.best(v.members(), p.Lives, budget)
	}
	if best == noKey || v.used[best] { // a typed board hides its accents, so a used key may still split the words
		best = s.likeliest(p, v)
	} else if v.size <= mostFew {
		best, lost = v.firstAsGood(s.rank(p, v), p.Lives, best, lost)
	}
	return Suggestion{s.name(best), chance(lost, v.size), v.size}
}

// firstAsGood returns the first of some keys that loses no more candidates than the best one, and its losses.
// Among few candidates many keys are equals, and choosing the likeliest of them helps with a word that the list lacks.
func (v view) firstAsGood(keys []key, lives int, best key, lost int) (key, int) {
	search, all := newSearch(v.group, budget/50), part{words: v.members()}
	search.width = 2
	for _, k := range keys {
		if k == best {
			break
		}
		if own := search.after(all, k, lives, lost+1); own <= lost {
			return k, own
		}
	}
	return best, lost
}

// Searches of more than worthKeeping work are remembered, up to maxKept in a group: every game opens alike.
const (
	worthKeeping = 100_000
	maxKept      = 20_000
)

func (g *group) best(words []word, lives, budget int) (key, int) {
	id := [2]uint64{noteID(g.hash(words), lives), uint64(budget)}
	if kept, ok := g.kept.Load(id); ok {
		return kept.(note).key, int(kept.(note).most)
	}
	search := newSearch(g, budget)
	best, lost := search.best(words, lives)
	if search.work > worthKeeping && g.keptCount.Add(1) <= maxKept {
		g.kept.Store(id, note{key: best, most: int32(lost)})
		g.grown.Add(noteBytes)
	}
	return best, lost
}

func chance(lost, size int) float64 { return float64(size-lost) / float64(max(size, 1)) }

func (s *Solver) name(k key) string {
	if k == noKey {
		return ""
	}
	return s.keys[k]
}

// Usual returns the letter that the most candidates have, and of equals the
// first. That is how most programs play.
func (s *Solver) Usual(p Position) string { return s.name(s.usual(p, s.narrow(p))) }

func (s *Solver) usual(p Position, v view) key {
	counts := v.counts()
	if most := slices.Max(counts); most > 0 {
		return key(slices.Index(counts, most))
	}
	return s.likeliest(p, v)
}

// A Rating compares a guess with the best one.
type Rating struct {
	// Chance is as in [Suggestion], for the guess that was made.
	Chance float64
	// Share is the part of the candidates that have the letter.
	Share float64
	Best  Suggestion
}

// Rate judges a letter. Anything else, such as a whole word, gets only the best guess and no chance.
// It works less than [Solver.Suggest], since a game has many to judge.
func (s *Solver) Rate(p Position, letter string) Rating {
	r := Rating{Best: s.suggest(p, budget/10)}
	v, k := s.narrow(p), s.key(letter)
	if k == noKey || len(s.alphabet.Split(letter)) > 1 || v.size == 0 || p.Lives < 1 {
		return r
	}
	r.Share = float64(v.counts()[k]) / float64(v.size)
	if r.Chance = r.Best.Chance; s.keys[k] == r.Best.Letter {
		return r
	}
	search, all, lost := newSearch(v.group, budget/10), part{words: v.members()}, v.size
	search.widen(func() { lost = min(lost, search.after(all, k, p.Lives, lost)) })
	if r.Chance = chance(lost, v.size); r.Chance > r.Best.Chance {
		r.Best.Letter, r.Best.Chance = s.keys[k], r.Chance
	}
	return r
}
