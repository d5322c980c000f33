package testkit

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"image/png"
)

// Drawing returns a PNG file that has a colour in its left half, and is transparent in its right.
func Drawing(width, height int, left color.Color) []byte {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, image.Rect(0, 0, width/2, height), image.NewUniform(left), image.Point{}, draw.Src)
	var file bytes.Buffer
	Must(0, png.Encode(&file, picture))
	return file.Bytes()
}

// Wave returns a WAV file of some samples, which have 8 bits each and come 8,000 a second.
func Wave(samples []byte) []byte {
	const format = "WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x40\x1f\x00\x00\x40\x1f\x00\x00\x01\x00\x08\x00data"
	file := binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(len(format)+4+len(samples)))
	file = binary.LittleEndian.AppendUint32(append(file, format...), uint32(len(samples)))
	return append(file, samples...)
}
