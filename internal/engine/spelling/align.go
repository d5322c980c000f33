package spelling

import (
	"slices"

	"golang.org/x/text/unicode/norm"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/protocol"
)

// costs make an accent the lightest fault, so that é lines up with the e that was typed for it.
var costs = map[protocol.Fault]int{
	protocol.FaultAccent: 1, protocol.FaultWrong: 3, protocol.FaultMissing: 2, protocol.FaultExtra: 2,
}

// maxPairs bounds the work of one comparison. It allows for two texts of 100 letters.
const maxPairs = 10_000

// align returns the cheapest way to turn what was typed into what is wanted.
func align(typed, wanted []letter, alphabet hangman.Alphabet) (compared []protocol.Compared) {
	if len(typed)*len(wanted) > maxPairs {
		return placeByPlace(typed, wanted, alphabet)
	}
	// rest[i][j] is the least cost of what follows the first i typed and the first j wanted letters.
	rest := make([][]int, len(typed)+1)
	cheapest := func(i, j int) (best protocol.Compared, least int) {
		consider := func(place protocol.Compared, after int) {
			cost := costs[place.Fault] + after
			if best == (protocol.Compared{}) || cost < least {
				best, least = place, cost
			}
		}
		if i < len(typed) && j < len(wanted) {
			fault := faultOf(typed[i], wanted[j], alphabet)
			consider(protocol.Compared{Typed: typed[i].text, Wanted: wanted[j].text, Fault: fault}, rest[i+1][j+1])
		}
		if i < len(typed) {
			consider(protocol.Compared{Typed: typed[i].text, Fault: protocol.FaultExtra}, rest[i+1][j])
		}
		if j < len(wanted) {
			consider(protocol.Compared{Wanted: wanted[j].text, Fault: protocol.FaultMissing}, rest[i][j+1])
		}
		return best, least
	}
	for i := len(typed); i >= 0; i-- {
		rest[i] = make([]int, len(wanted)+1)
		for j := len(wanted); j >= 0; j-- {
			_, rest[i][j] = cheapest(i, j)
		}
	}
	for i, j := 0, 0; i < len(typed) || j < len(wanted); {
		place, _ := cheapest(i, j)
		compared = append(compared, place)
		if place.Typed != "" {
			i++
		}
		if place.Wanted != "" {
			j++
		}
	}
	return compared
}

// placeByPlace judges as [align] does, but a missing letter makes those after it look wrong too.
func placeByPlace(typed, wanted []letter, alphabet hangman.Alphabet) (compared []protocol.Compared) {
	shared := min(len(typed), len(wanted))
	for i := range shared {
		fault := faultOf(typed[i], wanted[i], alphabet)
		compared = append(compared, protocol.Compared{Typed: typed[i].text, Wanted: wanted[i].text, Fault: fault})
	}
	return slices.Concat(compared, align(typed[shared:], wanted[shared:], alphabet))
}

// faultOf ignores capitals, which phones add by themselves and many lists have throughout.
func faultOf(typed, wanted letter, alphabet hangman.Alphabet) protocol.Fault {
	lowTyped, lowWanted := alphabet.Lower(typed.text), alphabet.Lower(wanted.text)
	isCapitalSigma := typed.text == "Σ" && wanted.text == "ς" || typed.text == "ς" && wanted.text == "Σ"
	if lowTyped == lowWanted || isCapitalSigma || typed.isGap && wanted.isGap {
		return ""
	}
	base := baseOf(lowWanted)
	if base == baseOf(lowTyped) && takesAccents(base) {
		return protocol.FaultAccent
	}
	return protocol.FaultWrong
}

func baseOf(letter string) rune { return []rune(norm.NFD.String(letter))[0] }

// takesAccents is true of Latin and Greek. In other scripts a mark makes another letter or syllable.
func takesAccents(r rune) bool { return r < '\u0400' }
