package rude

import (
	"maps"
	"slices"
	"unicode/utf8"
)

// A find is a rude word in a spelling.
type find struct {
	trail
	start, end int
	strength   strength
}

// A trail is one way to read the characters so far as the beginning of a rude word.
type trail struct {
	letters  string
	gaps     int  // how many it has crossed, counted up to 2
	inGap    bool // the last character was passed over
	doubled  bool // it took a usual double for one letter, which would turn "Bonner" and "Pennis" into rude words
	lettered bool // it has a true letter, as the number 455 has not
}

// find returns the rude words that begin at a place.
func (s spelling) find(words *lexicon, start int) (finds []find) {
	trails := []trail{{}}
	for place := start; place < len(s) && len(trails) > 0; place++ {
		next := map[trail]bool{}
		for _, t := range trails {
			for _, longer := range s.follow(t, start, place) {
				if words.beginnings[longer.letters] {
					next[longer] = true
				}
			}
		}
		trails = slices.Collect(maps.Keys(next))
		for _, t := range trails {
			strength, isWord := words.strengths[t.letters]
			if isWord && t.lettered && !t.inGap {
				finds = append(finds, find{t, start, place + 1, strength})
			}
		}
	}
	return finds
}

// follow returns each way in which a trail can take in the character at a place.
func (s spelling) follow(t trail, start, place int) (next []trail) {
	c := s[place]
	begun := place > start
	// A run of masks is all gap or all letters. To try every mixture would be slow.
	inRun := begun && c.mask && s[place-1].mask
	if inRun && t.inGap {
		return []trail{t}
	}
	if begun && !c.letter && !inRun {
		next = append(next, t.overGap())
	}
	if begun && c.newWord {
		t = t.overGap()
	}
	last, _ := utf8.DecodeLastRuneInString(t.letters)
	if begun && !t.inGap && c.letter && len(c.readings) > 0 && c.readings[0] == last {
		repeated := t
		repeated.doubled = t.doubled || s.isUsualDouble(place)
		next = append(next, repeated)
	}
	readings := c.readings
	if c.mask && begun && s.canMask(start, place) {
		readings = []rune("abcdefghijklmnopqrstuvwxyz")
	}
	t.inGap = false
	t.lettered = t.lettered || c.letter
	for _, letter := range readings {
		longer := t
		longer.letters += string(letter)
		next = append(next, longer)
	}
	return next
}

func (t trail) overGap() trail {
	if !t.inGap {
		t.gaps = min(t.gaps+1, 2)
	}
	t.inGap = true
	return t
}

// canMask reports whether the sign at a place may hide a letter of a word that begins at start. Signs after
// a name are only ornament, so either letters follow, or the word has hardly begun, as in "f***".
func (s spelling) canMask(start, place int) bool {
	rest := s[place:]
	after := slices.IndexFunc(rest, func(c character) bool { return !c.mask })
	if after >= 0 && rest[after].letter {
		return s.isEdge(start)
	}
	isTwoOrMore := s[place-1].mask || len(rest) > 1 && rest[1].mask
	return s.isEdge(start) && isTwoOrMore && s[start+2].mask
}
