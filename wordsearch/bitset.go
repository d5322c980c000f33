package wordsearch

import "math/bits"

// A bitset is a set of cells. It lets a word be tried in 64 places at once.
type bitset []uint64

// newBitset leaves room for a window to start one step past the last cell.
func newBitset(size int) bitset { return make(bitset, (size+MaxSide+2)/64+3) }

func (s bitset) set(i int)   { s[i>>6] |= 1 << (i & 63) }
func (s bitset) clear(i int) { s[i>>6] &^= 1 << (i & 63) }

func (s bitset) has(i int) bool { return s[i>>6]>>(i&63)&1 != 0 }

// window returns the 64 bits from i up.
func (s bitset) window(i int) uint64 {
	return s[i>>6]>>(i&63) | s[i>>6+1]<<1<<(63-i&63)
}

func (s bitset) count() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// nth returns the member that has n below it.
func (s bitset) nth(n int) int {
	for k, word := range s {
		if count := bits.OnesCount64(word); n >= count {
			n -= count
			continue
		}
		for range n {
			word &= word - 1
		}
		return 64*k + bits.TrailingZeros64(word)
	}
	panic("wordsearch: bitset is too small")
}
