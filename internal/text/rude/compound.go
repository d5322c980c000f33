package rude

import "slices"

// hasCompound reports whether some whole words of the name can be cut into roots and ordinary words.
// They are innocent if ordinary words alone will do, and hold each root whole: "peacock" does, "eats hit" does not.
// For each place, roots has where the roots that start there end.
func (s spelling) hasCompound(roots [][]int) bool {
	if !slices.ContainsFunc(roots, func(ends []int) bool { return len(ends) > 0 }) {
		return false
	}
	inRoot := make([]bool, len(s)+1)
	for start, ends := range roots {
		for _, end := range ends {
			for place := start + 1; place < end; place++ {
				inRoot[place] = true
			}
		}
	}
	words := make([][]int, len(s))
	for start := range s {
		words[start] = s.ordinaryEnds(start)
	}
	for start := range s {
		if !s.isEdge(start) {
			continue
		}
		for end, c := range cutsFrom(start, words, roots, inRoot) {
			if c.rude && !c.innocent && s.isEdge(end) {
				return true
			}
		}
	}
	return false
}

// cuts are the ways in which the letters up to a place can be cut into words.
type cuts struct {
	possible bool
	rude     bool // with a root
	innocent bool // with no root, and no cut through one
}

func cutsFrom(start int, words, roots [][]int, inRoot []bool) []cuts {
	upTo := make([]cuts, len(words)+1)
	upTo[start] = cuts{possible: true, innocent: true}
	for place := start; place < len(words); place++ {
		here := upTo[place]
		if !here.possible {
			continue
		}
		for _, end := range words[place] {
			upTo[end].possible = true
			upTo[end].rude = upTo[end].rude || here.rude
			upTo[end].innocent = upTo[end].innocent || here.innocent && !inRoot[place]
		}
		for _, end := range roots[place] {
			upTo[end].possible = true
			upTo[end].rude = true
		}
	}
	return upTo
}

// ordinaryEnds returns where the ordinary words that begin at start end.
func (s spelling) ordinaryEnds(start int) (ends []int) {
	var word []rune
	for place := start; place < len(s) && len(s[place].readings) > 0; place++ {
		word = append(word, s[place].readings[0])
		if ordinary()[string(word)] {
			ends = append(ends, place+1)
		}
	}
	return ends
}
