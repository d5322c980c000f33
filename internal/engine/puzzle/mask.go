package puzzle

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"

	"github.com/hangman/hangman/wordlist"
	"github.com/hangman/hangman/wordsearch"
)

const maxMaskSide = 4096

// ParseMask reads a shape from a PNG or from text.
func ParseMask(data []byte) (wordsearch.Shape, error) {
	if !bytes.HasPrefix(data, []byte("\x89PNG")) {
		text, err := wordlist.Decode(data)
		if err != nil {
			return wordsearch.Shape{}, errors.New("a mask must be plain text or a PNG")
		}
		return wordsearch.ParseShape(text)
	}
	if size, err := png.DecodeConfig(bytes.NewReader(data)); err == nil && max(size.Width, size.Height) > maxMaskSide {
		return wordsearch.Shape{}, fmt.Errorf("the picture is more than %d pixels a side; save a smaller one", maxMaskSide)
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return wordsearch.Shape{}, fmt.Errorf("the picture is damaged (%w); save it again", err)
	}
	return wordsearch.ImageShape(img)
}
