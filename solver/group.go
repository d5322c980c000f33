package solver

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"

	"github.com/hangman/hangman"
)

// A word is an index into a group.
type word = int32

// A family is the words of a group for which one key uncovers the same thing.
// Family 0 is those that lack the key.
type family = int32

// An answer is a key of a word, and the family that it puts the word in.
type answer struct {
	key    key
	family family
}

// A group is the words whose boards begin alike.
type group struct {
	words    []string
	answers  [][]answer // by word
	hashes   []uint64   // by word; a set's hash is their sum
	families int
	// accented says that some key uncovers more than one form.
	accented bool

	kept      sync.Map
	keptCount atomic.Int64
	grown     *atomic.Int64 // its solver's

	// Sets of words, 64 to an element. One that would be empty is nil.
	has [][]uint64   // by key
	at  [][][]uint64 // by place and key
}

func (s *Solver) newGroup(words []string) *group {
	g := &group{words: words, has: make([][]uint64, len(s.keys)), grown: s.grown}
	ids, random := map[string]family{}, rand.NewPCG(1, 1)
	add := func(set *[]uint64, w int) {
		if *set == nil {
			*set = make([]uint64, (len(words)+63)/64)
		}
		(*set)[w/64] |= 1 << (w % 64)
	}
	for w, text := range words {
		var answers []answer
		var shown []string
		for place, piece := range s.pieces(text) {
			if place == len(g.at) {
				g.at = append(g.at, make([][]uint64, len(s.keys)))
			}
			k := s.key(piece)
			if k == noKey {
				continue
			}
			add(&g.has[k], w)
			add(&g.at[place][k], w)
			i := slices.IndexFunc(answers, func(a answer) bool { return a.key == k })
			if i < 0 {
				i, answers, shown = len(answers), append(answers, answer{key: k}), append(shown, "")
			}
			shown[i] += strconv.Itoa(place) + piece
			g.accented = g.accented || piece != s.keys[k]
		}
		for i, what := range shown {
			if ids[what] == 0 {
				ids[what] = family(len(ids) + 1)
			}
			answers[i].family = ids[what]
		}
		g.answers, g.hashes = append(g.answers, answers), append(g.hashes, random.Uint64())
	}
	g.families = len(ids) + 1
	s.grown.Add(int64(g.memory()))
	return g
}

func (g *group) familyOf(w word, k key) family {
	for _, a := range g.answers[w] {
		if a.key == k {
			return a.family
		}
	}
	return 0
}

var noGroup group

// A view is a position, and the words that fit it.
type view struct {
	*group
	board []key // noKey where there is no letter
	used  []bool
	set   []uint64
	size  int
}

func (s *Solver) narrow(p Position) view {
	v := view{group: &noGroup, board: make([]key, len(p.Board)), used: make([]bool, len(s.keys))}
	hits, misses := make([]key, 0, 32), make([]key, 0, 32)
	var wrongWords []string
	for place, piece := range p.Board {
		if v.board[place] = noKey; piece != hangman.Blank {
			v.board[place] = s.key(piece)
		}
		if k := v.board[place]; k != noKey && !v.used[k] {
			v.used[k], hits = true, append(hits, k)
		}
	}
	for _, guess := range p.Guesses {
		if k := s.key(guess); k == noKey || len(guess) > 1 && len(s.alphabet.Split(guess)) > 1 {
			wrongWords = append(wrongWords, guess)
		} else if !v.used[k] {
			v.used[k], misses = true, append(misses, k)
		}
	}
	if found := s.groups[s.shape(p.Board)]; found != nil {
		v.group = found()
		v.sift(hits, misses)
	}
	if wrongWords != nil {
		v.keep(func(text string) bool { return !slices.Contains(wrongWords, s.spelling(text)) })
	}
	if v.accented && !p.Typed && len(hits) > 0 {
		v.keep(func(text string) bool {
			return slices.EqualFunc(s.pieces(text), p.Board, func(own, shown string) bool { return shown == hangman.Blank || own == shown })
		})
	}
	return v
}

// sift tries 64 words at a time, and leaves each block as soon as it is empty.
func (v *view) sift(hits, misses []key) {
	need, shun := make([][]uint64, 0, 16), make([][]uint64, 0, 64)
	for _, k := range misses {
		shun = append(shun, v.has[k])
	}
	for place, k := range v.board {
		if k != noKey {
			need = append(need, v.at[place][k])
			continue
		}
		for _, hit := range hits {
			shun = append(shun, v.at[place][hit])
		}
	}
	isNil := func(set []uint64) bool { return set == nil }
	if slices.ContainsFunc(need, isNil) {
		return
	}
	shun, v.set = slices.DeleteFunc(shun, isNil), make([]uint64, (len(v.words)+63)/64)
	for i := range v.set {
		block := ^uint64(0) >> max(0, 64*(i+1)-len(v.words))
		for j := 0; j < len(need) && block != 0; j++ {
			block &= need[j][i]
		}
		for j := 0; j < len(shun) && block != 0; j++ {
			block &^= shun[j][i]
		}
		v.set[i], v.size = block, v.size+bits.OnesCount64(block)
	}
}

func (v *view) keep(fits func(text string) bool) {
	for _, w := range v.members() {
		if !fits(v.words[w]) {
			v.set[w/64] &^= 1 << (w % 64)
			v.size--
		}
	}
}

// spelling returns the keys that type a word, as a game records a wrong one.
func (s *Solver) spelling(text string) (keys string) {
	for _, piece := range s.pieces(text) {
		k, _ := s.alphabet.Key(piece)
		keys += k
	}
	return keys
}

func (v view) members() []word {
	members := make([]word, 0, v.size)
	for i, block := range v.set {
		for ; block != 0; block &= block - 1 {
			members = append(members, word(64*i+bits.TrailingZeros64(block)))
		}
	}
	return members
}

// counts returns how many of the words have each unused key.
func (v view) counts() []int {
	counts := make([]int, len(v.used))
	blocks := make([]int32, 0, 256)
	for i, block := range v.set {
		if block != 0 {
			blocks = append(blocks, int32(i))
		}
	}
	for k, has := range v.has {
		if has != nil && !v.used[k] {
			n := 0
			for _, i := range blocks {
				n += bits.OnesCount64(v.set[i] & has[i])
			}
			counts[k] = n
		}
	}
	return counts
}
