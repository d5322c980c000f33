package print

import (
	"context"
	"io"
)

// A cost is about the bytes of memory that a format takes for each thing that it shows.
type cost struct{ cell, word, textByte int }

// The tests in e2e/bounds hold these to what the server really takes.
var (
	plainCost = cost{cell: 50, word: 500, textByte: 40}
	htmlCost  = cost{cell: 120, word: 4000, textByte: 50}
	pdfCost   = cost{cell: 750, word: 4500, textByte: 100}
	imageCost = cost{cell: 1000, word: 5000, textByte: 250}
)

// pictureCost is for each byte of an uploaded picture, which is copied and encoded on its way out.
const pictureCost = 12

// Weight returns about how many bytes of memory it takes to write a sheet.
func (f Format) Weight(s Sheet) int {
	sides := 2
	if s.Key == KeyNo || s.Key == KeyOnly || s.Key == KeyAuto && f.Image {
		sides = 1
	}
	weight := 0
	for _, picture := range s.Pictures {
		weight += pictureCost * len(picture)
	}
	for _, p := range s.Puzzles {
		weight += sides * (p.Rows*p.Columns*f.cost.cell + len(p.Words)*f.cost.word)
		for _, w := range p.Words {
			if s.Blanks != nil {
				weight += sides * len(w.Word) * 2 * f.cost.cell // a letter and its line
			}
			weight += (sides*len(w.Word) + len(s.Clues[w.Word].Clue())) * f.cost.textByte
		}
	}
	return weight
}

// whileWanted fails once its context has ended, which stops an encoder that takes none.
type whileWanted struct {
	ctx context.Context
	to  io.Writer
}

func (w whileWanted) Write(data []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	return w.to.Write(data)
}
