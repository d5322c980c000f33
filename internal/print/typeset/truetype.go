package typeset

import (
	"bytes"
	"encoding/binary"
	"maps"
	"math"
	"slices"
	"unicode/utf16"

	"github.com/hangman/hangman/internal/print/raster"
)

// emUnits is the grid of the fonts that are written here. It is fine enough that a curve's short lines do not show.
const emUnits = 2048

// AsTrueType returns a plain TrueType font with some of a font's characters, for a PDF writer that can embed no
// other kind. They must be below U+FFFF. The tables are laid out as the OpenType specification has them.
func (f *Font) AsTrueType(characters []rune) []byte {
	characters = slices.Compact(slices.Sorted(slices.Values(characters)))
	var glyf []byte
	loca, hmtx := pack(uint32(0), uint32(0)), pack(uint32(0)) // the first glyph is the missing one, and empty
	for _, r := range characters {
		data, left := simpleGlyph(f.outline(f.glyph(r)))
		glyf = append(glyf, data...)
		loca = append(loca, pack(uint32(len(glyf)))...)
		hmtx = append(hmtx, pack(units(f.advance(f.glyph(r))), left)...)
	}
	const version1, magic, longOffsets = uint32(0x10000), uint32(0x5f0f3cf5), int16(1)
	count := uint16(len(characters) + 1)
	ascent, descent := units(0.9), units(-0.25)
	name := pack(utf16.Encode([]rune("Worksheet")))
	return fontFile(map[string][]byte{
		"glyf": glyf, "loca": loca, "hmtx": hmtx, "cmap": characterMap(characters),
		"head": pack(version1, version1, uint32(0), magic, uint16(0), uint16(emUnits), [16]byte{},
			units(-1), units(-1), units(2), units(2), [3]uint16{}, longOffsets, int16(0)),
		"hhea": pack(version1, ascent, descent, int16(0), units(2), [3]int16{}, int16(1), [7]int16{}, count),
		"maxp": pack(version1, count, uint16(math.MaxInt16), uint16(1000), [2]uint16{}, uint16(2), [8]uint16{}),
		"name": pack([]uint16{0, 1, 18, 3, 1, 0x409, 6, uint16(len(name)), 0}, name),
		"OS/2": pack([68]byte{}, ascent, descent, int16(0), ascent, -descent),
		"post": pack(3*version1, [28]byte{}),
	})
}

func units(ems float64) int16 { return int16(math.Round(ems * emUnits)) }

func pack(values ...any) (data []byte) {
	for _, value := range values {
		data, _ = binary.Append(data, binary.BigEndian, value) // each has a fixed size
	}
	return data
}

// simpleGlyph returns polygons as a glyph, and its left edge.
func simpleGlyph(paths []raster.Path) (data []byte, left int16) {
	if len(paths) == 0 {
		return nil, 0
	}
	var ends, xs, ys []int16
	for _, path := range paths {
		for _, p := range path {
			xs, ys = append(xs, units(p.X)), append(ys, units(-p.Y))
		}
		ends = append(ends, int16(len(xs)-1))
	}
	const onCurve, noInstructions = 1, uint16(0)
	data = pack(int16(len(paths)), slices.Min(xs), slices.Min(ys), slices.Max(xs), slices.Max(ys),
		ends, noInstructions, bytes.Repeat([]byte{onCurve}, len(xs)), steps(xs), steps(ys))
	return padded(data), slices.Min(xs)
}

func steps(places []int16) []int16 {
	all := slices.Clone(places)
	for i := 1; i < len(all); i++ {
		all[i] -= places[i-1]
	}
	return all
}

// characterMap gives sorted characters the glyphs from 1 on, with a segment for each.
func characterMap(characters []rune) []byte {
	var codes, shifts []uint16
	for i, r := range characters {
		codes, shifts = append(codes, uint16(r)), append(shifts, uint16(i+1)-uint16(r))
	}
	codes, shifts = append(codes, 0xffff), append(shifts, 1)
	const windows, unicodeBMP, format = 3, 1, 4
	segments := uint16(len(codes))
	return pack([]uint16{0, 1, windows, unicodeBMP, 0, 12}, []uint16{format, 16 + 8*segments, 0, 2 * segments, 0, 0, 0},
		codes, uint16(0), codes, shifts, make([]uint16, segments))
}

func padded(data []byte) []byte { return append(data, make([]byte, -len(data)&3)...) }

// fontFile leaves out the checksums, which the PDF writer works out afresh.
func fontFile(tables map[string][]byte) []byte {
	directory := pack(uint32(0x10000), uint16(len(tables)), [3]uint16{})
	var body []byte
	for _, tag := range slices.Sorted(maps.Keys(tables)) {
		offset := 12 + 16*len(tables) + len(body)
		directory = append(directory, pack([]byte(tag), uint32(0), uint32(offset), uint32(len(tables[tag])))...)
		body = append(body, padded(tables[tag])...)
	}
	return append(directory, body...)
}
