package solver

import "math/bits"

// mostFew is the most words that fit the bits of one integer.
const mostFew = 64

// A few holds up to [mostFew] words, so that any set of them is one integer and a key splits it in one step.
// Nearly all the positions of a search are that small.
type few struct {
	*group
	words []word
	keys  []fewKey
	place []int32  // by key: its place in keys, from 1
	alike []uint64 // by family: its words
}

// A fewKey is a key that some of the few words have.
type fewKey struct {
	key      key
	has      uint64
	families [mostFew]family // by word, if it has the key
}

func newFew(g *group) few {
	return few{group: g, place: make([]int32, len(g.has)), alike: make([]uint64, g.families)}
}

// hold replaces the words, and returns the set of them all.
func (f *few) hold(words []word) uint64 {
	for _, w := range f.words {
		for _, a := range f.answers[w] {
			f.place[a.key], f.alike[a.family] = 0, 0
		}
	}
	f.words, f.keys = append(f.words[:0], words...), f.keys[:0]
	for i, w := range words {
		for _, a := range f.answers[w] {
			if f.place[a.key] == 0 {
				f.add(a.key)
			}
			k := f.find(a.key)
			k.has |= 1 << i
			k.families[i] = a.family
			f.alike[a.family] |= 1 << i
		}
	}
	return 1<<len(words) - 1
}

// add uses an old entry again where it can, since clearing one costs more than filling it.
func (f *few) add(k key) {
	if len(f.keys) == cap(f.keys) {
		f.keys = append(f.keys, fewKey{})
	} else {
		f.keys = f.keys[:len(f.keys)+1]
	}
	f.place[k] = int32(len(f.keys))
	added := f.find(k)
	added.key, added.has = k, 0
}

func (f *few) find(k key) *fewKey { return &f.keys[f.place[k]-1] }

// firstFamily returns the words that answer a key as the set's first does, which must have the key.
func (f *few) firstFamily(set uint64, k *fewKey) uint64 {
	return set & f.alike[k.families[bits.TrailingZeros64(set)]]
}

func (f *few) hash(set uint64) (hash uint64) {
	for ; set != 0; set &= set - 1 {
		hash += f.hashes[f.words[bits.TrailingZeros64(set)]]
	}
	return hash
}

// appendOptions appends the keys that split a set. A key that cannot miss comes alone, since nothing is better.
func (f *few) appendOptions(options []option, set uint64) []option {
	start := len(options)
	for i := range f.keys {
		k := &f.keys[i]
		switch has := set & k.has; {
		case has == 0:
		case has != set:
			options = append(options, newOption(k.key, bits.OnesCount64(has)))
		case f.firstFamily(set, k) != set:
			return append(options[:start], newOption(k.key, bits.OnesCount64(has)))
		}
	}
	return options
}

// isCovered reports whether some other key is in every word of a set that has k.
// That key is then at least as good, because k can follow it at no more cost.
func (f *few) isCovered(set uint64, k key, others []option) bool {
	has := set & f.find(k).has
	for _, other := range others {
		if has&^f.find(other.key()).has == 0 {
			return true
		}
	}
	return false
}
