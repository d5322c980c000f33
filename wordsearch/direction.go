package wordsearch

import (
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/message"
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
			return nil, message.Error("search.direction", "name", message.Quote(name))
		}
		directions = append(directions, Direction(d))
	}
	return directions, nil
}
