package wordsearch

import "github.com/hangman/hangman/internal/message"

// Random returns a square of random lower-case letters, from 1 to [MaxSide] a
// side, in which no rude English word reads.
func Random(side int, seed int64) (Grid, error) {
	o := Options{Rows: side, Columns: side, Seed: seed, Lang: "en", Lowercase: true}
	if side < 1 || side > MaxSide {
		return nil, message.Error("search.square", "most", MaxSide, "given", side)
	}
	s, err := newSpelling(nil, o)
	if err != nil {
		return nil, err
	}
	j := &job{Options: o, spelling: s, rude: rudePatterns(s.alphabet), own: newPatterns(nil)}
	j.filler.alphabet = mapEach(s.alphabet.Keys(), s.symbol)
	j.sieve = newSieve(j.rude)
	p := newPlacer(j, side, side, 0)
	for !p.finish() { //nolint:revive // each try draws new letters
	}
	return p.puzzle().Grid, nil
}
