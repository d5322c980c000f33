// Package andika holds the font for early and dyslexic readers, which pages offer and exports carry.
package andika

import (
	"embed"
	"strings"
)

//go:embed *.woff2
var files embed.FS

// A Face is one file of the font: one part of its letters, in one weight.
type Face struct {
	// Name is such as "andika-latin-ext-700.woff2", whose Part is "latin-ext".
	Name, Part string
	Bold       bool
	Data       []byte
}

// Faces returns them all.
func Faces() (faces []Face) {
	entries, _ := files.ReadDir(".") // embedded files can always be read
	for _, entry := range entries {
		name := entry.Name()
		data, _ := files.ReadFile(name)
		part := name[len("andika-"):strings.LastIndex(name, "-")]
		faces = append(faces, Face{Name: name, Part: part, Bold: strings.Contains(name, "-700."), Data: data})
	}
	return faces
}
