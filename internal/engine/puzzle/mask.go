package puzzle

import (
	"bytes"
	"image/png"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/wordlist"
	"github.com/hangman/hangman/wordsearch"
)

const maxMaskSide = 4096

// ParseMask reads a shape from a PNG or from text.
func ParseMask(data []byte) (wordsearch.Shape, error) {
	if !bytes.HasPrefix(data, []byte("\x89PNG")) {
		text, err := wordlist.Decode(data)
		if err != nil {
			return wordsearch.Shape{}, message.Error("puzzle.mask.format")
		}
		return wordsearch.ParseShape(text)
	}
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err == nil && max(size.Width, size.Height) > maxMaskSide {
		return wordsearch.Shape{}, message.Error("puzzle.mask.too_large", "most", maxMaskSide)
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return wordsearch.Shape{}, message.Error("puzzle.mask.damaged")
	}
	return wordsearch.ImageShape(img)
}
