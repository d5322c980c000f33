package deck

import (
	"math/rand/v2"

	"github.com/hangman/hangman/wordlist"
)

// Shuffled returns the nth word dealt, counting from 0. No word repeats until
// all have been dealt; then they are shuffled again, and none comes twice running.
//
// Saved games keep the seed and n, so this order is part of their format.
func (d *Deck) Shuffled(seed int64, n int) wordlist.Entry {
	size := len(d.Entries)
	pass, place := n/size, n%size
	if size <= 2 {
		pass = 0 // only the same order again keeps a word from coming twice running
	}
	if pass > 0 && place < 2 && draw(seed, pass, size, 0) == draw(seed, pass-1, size, size-1) {
		place = 1 - place // this pass would open with the word that closed the last, so its first two swap
	}
	return d.Entries[draw(seed, pass, size, place)]
}

// draw runs a Fisher-Yates shuffle of 0..size-1 only as far as place.
func draw(seed int64, pass, size, place int) int {
	source := rand.NewPCG(uint64(seed), uint64(pass))
	moved := map[int]int{}
	at := func(i int) int {
		other, wasMoved := moved[i]
		if wasMoved {
			return other
		}
		return i
	}
	for i := 0; ; i++ {
		j := i + int(source.Uint64()%uint64(size-i))
		if i == place {
			return at(j)
		}
		moved[j] = at(i)
	}
}
