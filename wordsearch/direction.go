package wordsearch

import (
	"fmt"
	"slices"
	"strings"
)

// A Direction is a way that a word may read.
type Direction int

// The directions. Each of the last four is the reverse of one of the first four.
const (
	East Direction = iota
	South
	SouthEast
	SouthWest
	West
	North
	NorthWest
	NorthEast
)

const axes = 4

var (
	steps          = [...]Cell{{0, 1}, {1, 0}, {1, 1}, {1, -1}, {0, -1}, {-1, 0}, {-1, -1}, {-1, 1}}
	directionNames = [...]string{"e", "s", "se", "sw", "w", "n", "nw", "ne"}
)

// String returns the compass point, such as "se".
func (d Direction) String() string { return directionNames[d&7] }

func (d Direction) axis() int      { return int(d) % axes }
func (d Direction) backward() bool { return d >= axes }

// ParseDirections reads "all", or compass points such as "e,s,se".
func ParseDirections(text string) ([]Direction, error) {
	var directions []Direction
	for name := range strings.SplitSeq(strings.ToLower(text), ",") {
		if name = strings.TrimSpace(name); name == "all" {
			return Hard.directions(false), nil
		}
		d := max(slices.Index(directionNames[:], name), slices.Index([]string{"right", "down", "se", "sw", "left", "up"}, name))
		if d < 0 {
			return nil, fmt.Errorf("%q is no direction; use all, or some of n, ne, e, se, s, sw, w and nw", name)
		}
		directions = append(directions, Direction(d))
	}
	return directions, nil
}

// A Level chooses a puzzle's directions and filler.
type Level int

// The levels. For right-to-left scripts, left and right change places.
const (
	Medium Level = iota // right, down and the two forward diagonals
	Easy                // right and down
	Hard                // all eight, with filler that resembles the words
)

// ParseLevel reads "easy", "medium" or "hard".
func ParseLevel(text string) (Level, error) {
	level := slices.Index([]string{"medium", "easy", "hard"}, strings.ToLower(text))
	if level < 0 {
		return 0, fmt.Errorf("%q is no level; use easy, medium or hard", text)
	}
	return Level(level), nil
}

func (l Level) directions(rightToLeft bool) []Direction {
	directions := []Direction{East, South, SouthEast, NorthEast, West, North, NorthWest, SouthWest}
	if rightToLeft {
		directions = []Direction{West, South, SouthWest, NorthWest, East, North, NorthEast, SouthEast}
	}
	switch l {
	case Easy:
		return directions[:2]
	case Medium:
		return directions[:4]
	}
	return directions
}
