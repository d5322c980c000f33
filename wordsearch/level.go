package wordsearch

// A Level chooses a puzzle's directions and filler. The zero Level is [Medium].
type Level string

// The levels. For right-to-left scripts, left and right change places.
const (
	Easy   Level = "easy"   // right and down
	Medium Level = "medium" // those and the two forward diagonals
	Hard   Level = "hard"   // all eight, with filler that resembles the words
)

// Levels returns the levels, the easiest first.
func Levels() []Level { return []Level{Easy, Medium, Hard} }

func (l Level) directions(rightToLeft bool) []Direction {
	directions := []Direction{East, South, SouthEast, NorthEast, West, North, NorthWest, SouthWest}
	if rightToLeft {
		directions = []Direction{West, South, SouthWest, NorthWest, East, North, NorthEast, SouthEast}
	}
	switch l {
	case Easy:
		return directions[:2]
	case Hard:
		return directions
	}
	return directions[:4]
}
