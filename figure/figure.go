// Package figure draws the picture that grows with each miss. A theme describes
// it once, as shapes; a [Picture] is then written as SVG, an image or text.
package figure

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/message"
)

// Parts is the number of body parts: the head, the torso, two arms, two legs and two feet.
const Parts = 8

// DefaultTheme is the theme that "" stands for.
const DefaultTheme = "character"

// A theme is one kind of picture. Each has a file of its own, which registers it.
type theme struct {
	// body is set by the themes that have a gallows, and scene by the others.
	body  *body
	scene func(*Picture, Stage)
}

var themes = map[string]theme{}

// Themes returns the names of the themes, the default first.
func Themes() []string {
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(themes)), func(name string) bool { return name == DefaultTheme })
	return append([]string{DefaultTheme}, others...)
}

// A Figure is a theme with its lengths. The zero Figure is the default one.
type Figure struct {
	theme   string
	lengths Lengths
}

// New returns the figure of a theme, with some of its [Lengths] changed, by name.
// The scaffold's height follows the lengths that add up to it; if it is set, the gap does.
func New(theme string, changes map[string]float64) (Figure, error) {
	theme = cmp.Or(strings.ToLower(theme), DefaultTheme)
	t, ok := themes[theme]
	if !ok {
		choices := message.OneOf(Themes())
		return Figure{}, message.Error("figure.theme", "name", message.QuoteStart(theme, 40), "choices", choices)
	}
	lengths, err := change(changes)
	if err == nil && t.body == nil && len(changes) > 0 {
		err = message.Error("figure.no_lengths", "name", theme)
	}
	return Figure{theme, lengths}, err
}

// Lengths returns the figure's lengths.
func (f Figure) Lengths() Lengths { return cmp.Or(f.lengths, defaults) }

func (f Figure) look() theme { return themes[cmp.Or(f.theme, DefaultTheme)] }

// A Stage is how a game stands. Every miss changes the picture, and the last completes it.
type Stage struct {
	Misses, Lives int // Lives is from 1 to 12
	Won           bool
}

// spent returns the share of the lives that is gone.
func (s Stage) spent() float64 { return float64(s.Misses) / float64(s.Lives) }

// Start returns the picture before any part: the empty scaffold with its rope.
func (f Figure) Start() *Picture { return f.At(Stage{Lives: Parts}) }

// At returns the picture at a stage.
func (f Figure) At(s Stage) *Picture {
	s.Lives = min(max(s.Lives, 1), Parts+scaffoldPieces)
	s.Misses = min(max(s.Misses, 0), s.Lives)
	p := &Picture{figure: f}
	if scene := f.look().scene; scene != nil {
		p.frame, p.axis, p.top = sceneFrame, sceneFrame.width()/2, sceneFrame.top+0.2
		scene(p, s)
	} else {
		p.gallows(s)
	}
	return p
}
