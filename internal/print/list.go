package print

import (
	"math"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/media"
	"github.com/hangman/hangman/internal/print/raster"
	"github.com/hangman/hangman/internal/text/usertext"
)

// A list is the words or clues, broken into lines for columns of one width.
type list struct {
	items         []listItem
	columns       int
	size          float64 // of the text
	width, height float64 // of a column
	rightToLeft   bool
	tickBoxes     bool
	// writeIn says that the last line of each item is left blank, to write on.
	writeIn bool
}

// A listItem is the lines of one word or clue, and the picture that stands beside them.
type listItem struct {
	lines   []string
	picture string
}

// cutPicture takes the emoji, or an uploaded picture's address, from a clue such as "1. 🐄 moos (3)".
func (s section) cutPicture(item string) (text, picture string) {
	number, rest, _ := strings.Cut(item, " ")
	picture, rest, _ = strings.Cut(rest, " ")
	if !s.WriteIn || !usertext.IsPicture(picture) && s.pictures[picture] == nil {
		return item, ""
	}
	return number + " " + rest, picture
}

// pictureRoom returns the ems that a picture takes from its item's text.
func (l *layout) pictureRoom(picture string) float64 {
	if picture == "" {
		return 0
	}
	if media.IsPicture(picture) {
		return photoSize + 0.4
	}
	return min(l.set(picture, false).Width*pictureSize, widestPicture) + 0.3
}

// The lengths of a list, in ems.
const (
	boxSize       = 0.72
	boxIndent     = 1.3 // from the start of an item's box to its text
	gutter        = 1.2 // between columns
	pictureSize   = 2.3
	widestPicture = 4
	photoSize     = 3.9
	photoLines    = 3  // that a photo is as tall as
	writingRoom   = 10 // the least width of a line to write on
)

// arrange returns a section's list at a size of text, as low as the page's width allows.
func (l *layout) arrange(sec section, size float64) list {
	widestItem := 0.0
	for _, item := range sec.Items {
		text, picture := sec.cutPicture(item)
		widestItem = max(widestItem, l.set(text, false).Width+l.pictureRoom(picture))
	}
	if sec.WriteIn {
		widestItem = max(widestItem, writingRoom)
	}
	wanted := (widestItem + boxIndent + gutter) * size
	available := l.innerWidth() + gutter*size // the last column's gutter lies in the margin

	words := list{size: size, rightToLeft: sec.isRightToLeft(), tickBoxes: !sec.IsKey, writeIn: sec.WriteIn}
	words.columns = max(2, int(available/wanted))
	words.columns = min(words.columns, max(1, len(sec.Items)))
	words.width = min(wanted+2*size, available/float64(words.columns))

	textWidth := words.width - (boxIndent+gutter)*size + 0.01 // so that rounding cannot wrap the widest item
	for _, item := range sec.Items {
		text, picture := sec.cutPicture(item)
		lines := l.wrap(text, style{size: size}, textWidth-l.pictureRoom(picture)*size)
		for media.IsPicture(picture) && len(lines) < photoLines-1 {
			lines = append(slices.Clip(lines), "")
		}
		if sec.WriteIn {
			lines = append(slices.Clip(lines), "")
		}
		words.items = append(words.items, listItem{lines, picture})
	}

	// An item that is taller than any page need not make every column as tall.
	const tallestUseful = 200
	rows := min(words.tallestItem(), tallestUseful)
	rows = max(rows, words.leastRows(tallestUseful))
	for len(words.fillColumns(rows)) > words.columns {
		rows++
	}
	words.columns = max(1, len(words.fillColumns(rows)))
	words.height = float64(rows) * size * lineSpacing
	return words
}

// tallestItem returns the most lines that an item has, and at least 1.
func (w list) tallestItem() int {
	lines := 1
	for _, item := range w.items {
		lines = max(lines, len(item.lines))
	}
	return lines
}

// leastRows returns the rows that the lines would fill if they could be shared out evenly.
// An item counts as at most so many lines.
func (w list) leastRows(tallest int) int {
	lines := 0
	for _, item := range w.items {
		lines += min(len(item.lines), tallest)
	}
	return lines / w.columns
}

// fillColumns puts the items in columns of at most so many lines, keeping each item whole.
func (w list) fillColumns(rows int) (columns [][]listItem) {
	free := 0
	for _, item := range w.items {
		if len(item.lines) > free {
			columns = append(columns, nil)
			free = rows
		}
		last := len(columns) - 1
		columns[last] = append(columns[last], item)
		free -= len(item.lines)
	}
	return columns
}

// addList writes the list and moves below it. It goes on to further pages if it must.
func (l *layout) addList(w list) {
	lineHeight := w.size * lineSpacing
	rows := int(math.Round(w.height / lineHeight))
	rowsLeft := int((l.heightLeft() + 1) / lineHeight)
	if rowsLeft < rows {
		rows = max(rowsLeft, w.tallestItem())
	}
	left := (l.width - float64(w.columns)*w.width + gutter*w.size) / 2
	for i, column := range w.fillColumns(rows) {
		place := i % w.columns
		if i > 0 && place == 0 {
			l.turnPage()
		}
		l.addColumn(w, column, left+float64(place)*w.width)
	}
	l.y += float64(rows) * lineHeight
}

// addColumn writes items downward from x. A right-to-left list is the mirror image.
func (l *layout) addColumn(w list, items []listItem, x float64) {
	box := boxSize * w.size
	boxX := x
	textX := x + boxIndent*w.size
	st := style{size: w.size}
	lineEnd := x + w.width - gutter*w.size
	if w.rightToLeft {
		boxX = l.width - boxX - box
		textX = l.width - textX
		lineEnd = l.width - lineEnd
		st.align = flushRight
	}
	y := l.y + w.size
	for _, item := range items {
		if w.tickBoxes {
			l.draw(raster.RoundedBox(boxX, y-box, box, box, 0.14*w.size).Closed(), 0.6, muted)
		}
		room := l.pictureRoom(item.picture) * w.size
		if media.IsPicture(item.picture) {
			side := photoSize * w.size
			corner := raster.Point{X: textX - st.align*side, Y: y - 0.9*w.size}
			l.photos = append(l.photos, photo{item.picture, corner, side})
		} else if item.picture != "" {
			large := st
			large.size = min(pictureSize, widestPicture/l.set(item.picture, false).Width) * w.size
			l.write(item.picture, textX, y+w.size*1.15, large)
		}
		start := textX + math.Copysign(room, lineEnd-textX)
		for i, line := range item.lines {
			if w.writeIn && i == len(item.lines)-1 {
				l.draw(raster.Path{{X: start, Y: y + w.size/4}, {X: lineEnd, Y: y + w.size/4}}, 0.6, muted)
			} else if line != "" {
				l.write(line, start, y, st)
			}
			y += w.size * lineSpacing
		}
	}
}
