package media

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"image/color"
	"image/jpeg"
	"io"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // the other formats come with the imaging package

	"github.com/hangman/hangman/internal/message"
)

const (
	// MaxPixels is the most in an upload. It lets a phone's photo of 12 megapixels in.
	MaxPixels = 13_000_000
	// MaxSide is the most pixels across or down a picture that is kept.
	MaxSide = 512

	longestSide = 20_000
	quality     = 80
)

var errDamagedPicture = message.Error("media.damaged")

// readPicture turns a photo as its camera said, and puts what is transparent on white. Of a film it takes the start.
func readPicture(ctx context.Context, upload []byte) (File, error) {
	size, _, err := image.DecodeConfig(bytes.NewReader(upload))
	if err != nil || min(size.Width, size.Height) < 1 {
		return File{}, errDamagedPicture
	}
	if max(size.Width, size.Height) > longestSide || size.Width*size.Height > MaxPixels {
		return File{}, message.Error("media.large_picture",
			"width", size.Width, "height", size.Height, "most", MaxPixels/1_000_000)
	}
	whole, err := imaging.Decode(whileWanted{ctx, bytes.NewReader(upload)}, imaging.AutoOrientation(true))
	if err != nil {
		return File{}, cmp.Or(ctx.Err(), errDamagedPicture)
	}
	small := imaging.Fit(whole, MaxSide, MaxSide, imaging.CatmullRom)
	paper := imaging.New(small.Rect.Dx(), small.Rect.Dy(), color.White)
	var file bytes.Buffer
	err = jpeg.Encode(&file, imaging.Overlay(paper, small, image.Point{}, 1), &jpeg.Options{Quality: quality})
	return File{Type: pictureType, Data: file.Bytes()}, err
}

// isKeptPicture decodes all of a picture, so that a sheet with it can be printed.
func isKeptPicture(data []byte) bool {
	const progressiveFrame = "\xff\xc2" // such a file may take minutes to decode, and none is written here
	size, err := jpeg.DecodeConfig(bytes.NewReader(data))
	if err != nil || min(size.Width, size.Height) < 1 || max(size.Width, size.Height) > MaxSide {
		return false
	}
	if bytes.Contains(data, []byte(progressiveFrame)) {
		return false
	}
	_, err = jpeg.Decode(bytes.NewReader(data))
	return err == nil
}

// whileWanted fails once its context has ended, which stops a decoder that takes none.
// It gives little at a time, since a few bytes can make a decoder go over the whole picture again.
type whileWanted struct {
	ctx  context.Context
	from io.Reader
}

func (r whileWanted) Read(into []byte) (int, error) {
	const mostBytes = 256
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.from.Read(into[:min(len(into), mostBytes)])
}
