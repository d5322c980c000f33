package terminal

import (
	"slices"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/text/langtag"
	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/protocol"
)

// A letterSize measures large letters in dots. A cell of the screen is one dot wide and two high.
type letterSize struct {
	// capital is a capital's height, with room for an accent above it and for a tail below.
	above, capital, below int
	// pitch is the width of a place, with its gap.
	pitch int
}

// letterSizes are tried in this order.
var letterSizes = []letterSize{{4, 12, 4, 15}, {3, 9, 2, 12}, {3, 7, 2, 9}}

// sizesFor leaves out the smallest size unless the word is plain English, since it cannot tell é from è.
func sizesFor(lang string, letters []hangman.Letter) []letterSize {
	isAccented := func(letter hangman.Letter) bool { return len(letter.Text) > 1 }
	if langtag.Parse(lang).Language == "en" && !slices.ContainsFunc(letters, isAccented) {
		return letterSizes
	}
	return letterSizes[:len(letterSizes)-1]
}

// rows counts those of the letter, and one for the line under it.
func (s letterSize) rows() int { return (s.above+s.capital+s.below)/2 + 1 }

// largeLetters draws a word in half blocks. It remembers the letters that it has drawn.
type largeLetters map[largeLetter][]string

type largeLetter struct {
	text string
	size letterSize
}

// canEnlarge reports whether a text is one character that can still be read from so few dots.
// Scripts that join or stack their letters, or that have many strokes, keep to the plain line.
func canEnlarge(text string) bool {
	runes := []rune(text)
	if len(runes) != 1 {
		return false
	}
	isVietnamese := runes[0] >= 'Ạ' && runes[0] <= 'ỹ' // its accents stand on one another
	return runes[0] <= '~' || unicode.In(runes[0], unicode.Latin, unicode.Greek, unicode.Cyrillic) && !isVietnamese
}

// suitsLarge asks the keyboard too, so that the answer does not change as letters are uncovered.
func suitsLarge(v protocol.View) bool {
	hardKey := func(key protocol.Key) bool { return !canEnlarge(key.Key) }
	hardLetter := func(letter hangman.Letter) bool { return !canEnlarge(letter.Text) }
	isHard := slices.ContainsFunc(v.Board.Keys, hardKey) || slices.ContainsFunc(v.Board.Letters, hardLetter)
	return !isHard && langtag.Parse(v.Lang).Language != "vi"
}

// fitLarge returns the largest size at which a board fits with no word broken, and its lines, or no lines.
func fitLarge(v protocol.View, width, rows int) (letterSize, [][]hangman.Letter) {
	letters := v.Board.Letters
	longest, run := 0, 0
	for _, letter := range letters {
		run++
		if letter.Text == " " {
			run = 0
		}
		longest = max(longest, run)
	}
	for _, size := range sizesFor(v.Lang, letters) {
		places := width / size.pitch
		if places < max(1, longest) {
			continue
		}
		lines := ui.Wrap(letters, places)
		if len(lines)*size.rows() <= rows {
			return size, lines
		}
	}
	return letterSize{}, nil
}

// draw centres the board on the whole screen, if it fits in so many rows. It returns the row below it.
func (l largeLetters) draw(p *page, y, rows int, v protocol.View) int {
	if !suitsLarge(v) {
		return y
	}
	wide := *p // it shares the rows
	wide.limit(p.width + 2*p.left)
	size, lines := fitLarge(v, wide.width-2, rows)
	alphabet, _ := hangman.NewAlphabet(v.Lang) // the zero one has capitals too
	for _, line := range lines {
		x := (wide.width - len(line)*size.pitch) / 2
		for i, letter := range line {
			l.drawPlace(&wide, x+i*size.pitch+1, y, letter, size, alphabet)
		}
		y += size.rows()
	}
	return y
}

func (l largeLetters) drawPlace(p *page, x, y int, letter hangman.Letter, size letterSize, alphabet hangman.Alphabet) {
	style, rule := ansi.Style{}, "━"
	if letter.Missed {
		style, rule = bad, "╍"
	}
	if letter.Text == hangman.Blank || hangman.IsLetter(letter.Text) {
		p.put(x, y+size.rows()-1, strings.Repeat(rule, size.pitch-2), style)
	}
	if letter.Text == hangman.Blank {
		return
	}
	key := largeLetter{alphabet.Upper(letter.Text), size}
	if !canEnlarge(key.text) {
		key.text = letter.Text // its capital is two letters, as that of ß is
	}
	if l[key] == nil {
		l[key] = key.blocks()
	}
	for row, blocks := range l[key] {
		p.put(x, y+row, blocks, style)
	}
}
