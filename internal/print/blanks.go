package print

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/internal/media"
	"github.com/hangman/hangman/internal/print/raster"
	"github.com/hangman/hangman/internal/text/usertext"
)

// A task is one word of hangman on paper.
type task struct {
	Number        int
	Picture, Clue string
	Slots         []puzzle.Slot
	RightToLeft   bool
}

func (s *Sheet) tasks(sec section) (tasks []task) {
	alphabet := puzzle.Alphabet(sec.Puzzle)
	for i, w := range sec.Words {
		e := s.Clues[w.Word]
		t := task{Number: i + 1, Slots: s.Blanks.Slots(w.Word, alphabet)}
		t.Picture, t.Clue = usertext.PictureAndText(s.pictureOf(e), e.Hint)
		t.RightToLeft = usertext.IsRightToLeft(w.Word)
		if sec.IsKey && sec.NativeLetters && sec.Lang == "ko" {
			t.Clue = strings.TrimSpace(w.Word + " " + t.Clue) // its blanks hold only its jamo
		}
		if sec.IsKey && e.Reading != "" {
			t.Clue = strings.TrimSpace(s.Locale.Text("status.read_as", "word", t.Clue, "reading", e.Reading))
		}
		for j := range t.Slots {
			t.Slots[j].Hidden = t.Slots[j].Hidden && !sec.IsKey
		}
		tasks = append(tasks, t)
	}
	return tasks
}

// Heading returns a task's number and clue.
func (t task) Heading() string { return strings.TrimSpace(fmt.Sprint(t.Number, ". ", t.Clue)) }

// pattern returns the word as plain text, with an underscore for each hidden letter.
func (t task) pattern() string {
	hasBlanks := slices.ContainsFunc(t.Slots, func(s puzzle.Slot) bool { return s.Hidden })
	var text strings.Builder
	for i, slot := range t.Slots {
		if i > 0 && hasBlanks && (slot.IsLetter || t.Slots[i-1].IsLetter) {
			text.WriteString(" ")
		}
		if slot.Hidden {
			slot.Text = "_"
		}
		text.WriteString(slot.Text)
	}
	return text.String()
}

func (t task) fullClue() string { return strings.TrimSpace(t.Picture + " " + t.Clue) }

// A taskBox is the room for each task of a section, in points.
type taskBox struct {
	Columns int
	// Width and Height are of the whole box, Slot is a blank's width and Picture the room for a picture.
	Width, Height, Slot, Picture, Text float64
	IsCard                             bool
}

const (
	taskPadding = 8
	slotSpacing = 2.4 // from one line of blanks to the next, in ems of a clue
	// A blank is between these, in ems of a clue: wide enough for a child's letter, or at least an adult's.
	roomySlot, narrowSlot = 1.9, 1.15
)

// boxFor gives every task of a section the same room, in two columns if the longest word allows.
func (l *layout) boxFor(sec section) taskBox {
	box := taskBox{Columns: 2, Text: l.maxListSize * 0.75, IsCard: sec.OnCards}
	longest := 1.0
	for _, t := range sec.Tasks {
		longest = max(longest, l.slotsWidth(t.Slots))
		if t.Picture != "" {
			box.Picture = max(box.Picture, box.Text*3.8)
		}
		if media.IsPicture(t.Picture) {
			box.Picture = box.Text * 5
		}
	}
	room := func() float64 { return l.innerWidth()/float64(box.Columns) - 2*taskPadding - box.beside() }
	if room()/longest < narrowSlot*box.Text {
		box.Columns = 1
	}
	box.Width = l.innerWidth() / float64(box.Columns)
	box.Slot = max(narrowSlot*box.Text, min(roomySlot*box.Text, room()/longest))
	box.Height = box.Picture
	for _, t := range sec.Tasks {
		clueLines := len(l.wrap(t.Heading(), style{size: box.Text}, room()))
		slotLines := len(l.wrapSlots(t.Slots, room()/box.Slot))
		box.Height = max(box.Height, box.Text*(float64(clueLines)*lineSpacing+float64(slotLines)*slotSpacing))
	}
	box.Height += 2 * taskPadding
	if box.IsCard {
		box.Picture *= 1.6
		box.Height += box.Picture + taskPadding
	}
	return box
}

// beside returns the room that a picture takes from the width. On a card it stands above.
func (b taskBox) beside() float64 {
	if b.IsCard || b.Picture == 0 {
		return 0
	}
	return b.Picture + taskPadding
}

// slotWidth returns a character's room, in blanks.
func (l *layout) slotWidth(slot puzzle.Slot) float64 {
	if slot.IsLetter || slot.Text == " " {
		return 1
	}
	return 0.7 * l.set(slot.Text, false).Width
}

func (l *layout) slotsWidth(slots []puzzle.Slot) (width float64) {
	for _, slot := range slots {
		width += l.slotWidth(slot)
	}
	return width
}

// wrapSlots breaks a phrase into lines of at most so many blanks: at a space, or else where it must.
func (l *layout) wrapSlots(slots []puzzle.Slot, most float64) (lines [][]puzzle.Slot) {
	start, space, width := 0, 0, 0.0
	for i, slot := range slots {
		if width+l.slotWidth(slot) > most+0.01 && i > start {
			end := i
			if space > start {
				end = space
			}
			lines, start = append(lines, slots[start:end]), end
			width = l.slotsWidth(slots[start:i])
		}
		width += l.slotWidth(slot)
		if slot.Text == " " {
			space = i + 1
		}
	}
	return append(lines, slots[start:])
}

// addTasks sets the tasks row by row, and goes on to further pages.
func (l *layout) addTasks(sec section) {
	box := l.boxFor(sec)
	for row := range slices.Chunk(sec.Tasks, box.Columns) {
		if l.heightLeft() < box.Height && l.y > l.margin {
			l.turnPage()
		}
		for i, t := range row {
			if sec.isRightToLeft() {
				i = box.Columns - 1 - i
			}
			l.addTask(t, box, l.margin+float64(i)*box.Width)
		}
		l.y += box.Height
	}
}

func (l *layout) addTask(t task, box taskBox, left float64) {
	// at turns a distance from the side where the word begins into a place on the page.
	at := func(distance float64) float64 { return left + taskPadding + distance }
	text := style{size: box.Text}
	if t.RightToLeft {
		at = func(distance float64) float64 { return left + box.Width - taskPadding - distance }
		text.align = flushRight
	}
	inner := box.Width - 2*taskPadding - box.beside()
	y, pictureAt, start := l.y+taskPadding, box.Picture/2, box.beside()
	textAt := start
	if box.IsCard {
		l.draw(raster.RoundedBox(left, l.y, box.Width, box.Height, 0).Closed(), 0.6, muted)
		pictureAt, textAt, text.align = inner/2, inner/2, centred
	}
	if media.IsPicture(t.Picture) {
		corner := raster.Point{X: at(pictureAt) - box.Picture/2, Y: y}
		l.photos = append(l.photos, photo{t.Picture, corner, box.Picture})
	} else if t.Picture != "" {
		size := box.Picture / max(1.3, l.set(t.Picture, false).Width)
		l.write(t.Picture, at(pictureAt), y+box.Picture*0.75, style{size: size, align: centred})
	}
	if box.IsCard {
		y += box.Picture
	}
	for _, line := range l.wrap(t.Heading(), text, inner) {
		l.write(line, at(textAt), y+box.Text, text)
		y += box.Text * lineSpacing
	}
	for _, slots := range l.wrapSlots(t.Slots, inner/box.Slot) {
		if box.IsCard {
			start = (inner - box.Slot*l.slotsWidth(slots)) / 2
		}
		l.addSlots(slots, box.Slot, y+2.1*box.Text, func(distance float64) float64 { return at(start + distance) })
		y += slotSpacing * box.Text
	}
}

func (l *layout) addSlots(slots []puzzle.Slot, blank, y float64, at func(float64) float64) {
	x := 0.0
	for _, slot := range slots {
		width := blank * l.slotWidth(slot)
		if slot.IsLetter {
			l.draw(raster.Path{{X: at(x + 0.1*width), Y: y}, {X: at(x + 0.9*width), Y: y}}, 0.8, black)
		}
		if !slot.Hidden && slot.Text != " " {
			size := min(0.7*blank, width/l.set(slot.Text, false).Width)
			l.write(slot.Text, at(x+width/2), y-0.2*blank, style{size: size, align: centred})
		}
		x += width
	}
}
