package wordsearch

// An opening is the first four letters of a line, in 16 bits each, with the first lowest. A shorter line leaves zeros.
type opening uint64

const openingLetters = 4

func openingOf(line []look) (o opening) {
	for place, letter := range line[:min(len(line), openingLetters)] {
		o = o.with(place, letter)
	}
	return o
}

// with returns the opening with a letter at a place that was empty.
func (o opening) with(place int, letter look) opening { return o | opening(uint16(letter))<<(16*place) }

// after returns the opening of the line that has one more letter in front.
func (o opening) after(letter look) opening { return (o << 16).with(0, letter) }

const hashBits = 18

func (o opening) hash() int { return int(uint64(o) * 0x9e3779b97f4a7c15 >> (64 - hashBits)) }

// A sieve tells in a step or two that nearly any line holds no pattern, so that few lines need to be read.
type sieve struct {
	starts bitset // the hashes of the patterns' openings
	parts  bitset // the hashes of every four letters in a row in them
}

func newSieve(all ...*patterns) sieve {
	s := sieve{starts: make(bitset, 1<<hashBits/64), parts: make(bitset, 1<<hashBits/64)}
	for _, p := range all {
		for _, word := range p.words {
			s.starts.set(openingOf(word).hash())
			for i := 0; i+openingLetters <= len(word); i++ {
				s.parts.set(openingOf(word[i:]).hash())
			}
		}
	}
	return s
}

// mayStart is false only if no pattern begins a line.
func (s *sieve) mayStart(o opening) bool {
	const shortest = 1<<(16*minPattern) - 1
	return s.starts.has(o.hash()) || s.starts.has((o & shortest).hash())
}

// mayHold is false only if no pattern has these four letters in it.
func (s *sieve) mayHold(o opening) bool { return s.parts.has(o.hash()) }
