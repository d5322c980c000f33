package wordlist

import (
	"slices"
	"strconv"
	"strings"
)

var (
	// A bullet is never part of a word.
	bullet = pattern(`^(?:[•◦▪▫●○■□☐☑✓✔‣⁃·➢➤►→\x{f0a7}\x{f0b7}]\s*|[-–—*+]\s+(?:\[[ xX]\]\s+)?)`)
	// A counter is one only if most lines have one: "1. FC Köln" is a name.
	counter = pattern(`^(?:(?:\(\d+\)|\[\d+\]|#\d+[.:]?|\d+(?:\.\)|[.)、]))\s*|\d+\s?[-–:]\s+|\(?[a-zA-Z]\)\s*|(?:[a-z]|[ivx]+)\.\s+|[-–*]|o\s+)`)
	// initial is a counter only if the letters run in order: "J. Smith" is a name.
	initial = pattern(`^[A-Z]\.\s+`)
	// bareNumber is a counter only if the numbers run in order.
	bareNumber = pattern(`^(\d+)\s+`)
)

func isMarked(cell string) bool {
	return bullet().MatchString(cell) || counter().MatchString(cell)
}

// unmarker returns a function that strips the kind of list markers that cells have.
func unmarker(cells []string) func(string) string {
	numbered, counted := share(cells, isMarked) >= 0.5 && len(cells) > 1 && !areWordsThatLookMarked(cells), areCounted(cells)
	lettered := slices.ContainsFunc(cells, starts("A. ")) && slices.ContainsFunc(cells, starts("B. ")) && share(cells, initial().MatchString) > 0.8
	return func(cell string) string {
		if strings.HasSuffix(cell, "___") { // a line to write on
			cell = strings.TrimRight(cell, "_ ")
		}
		switch {
		case cell == "":
		case lettered:
			return cell[len(initial().FindString(cell)):]
		case counted:
			return cell[len(bareNumber().FindString(cell)):]
		case numbered && !bullet().MatchString(cell):
			return cell[len(counter().FindString(cell)):]
		case cell[0] < '0' || cell[0] > 'z':
			return cell[len(bullet().FindString(cell)):]
		}
		return cell
	}
}

// areWordsThatLookMarked is true of Portuguese nouns: "o gato", "a casa".
func areWordsThatLookMarked(cells []string) bool {
	return slices.ContainsFunc(cells, starts("o ")) && slices.ContainsFunc(cells, starts("a "))
}

func starts(prefix string) func(string) bool {
	return func(cell string) bool { return strings.HasPrefix(cell, prefix) }
}

// areCounted reports whether most cells start with the number after the last.
func areCounted(cells []string) bool {
	last, inOrder := 0, 0
	for _, cell := range cells {
		first, _, spaced := strings.Cut(cell, " ")
		if n, err := strconv.Atoi(first); err == nil && spaced && !isMarked(cell) {
			if n == last+1 {
				inOrder++
			}
			last = n
		}
	}
	return inOrder > 1 && inOrder*2 > len(cells)
}
