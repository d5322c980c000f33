// Package export makes homework that needs no server: one page, a SCORM package, or a site.
// Each holds the pages' own components, bundled by tools/player.mjs, and the tables of package homework.
package export

import (
	"archive/zip"
	"bytes"
	"cmp"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/homework"
	"github.com/hangman/hangman/internal/message"
)

// DefaultTheme is the pages' own default, which shows no harm.
const DefaultTheme = "balloons"

// A Homework is one or more lists, and how they look.
type Homework struct {
	Lists []homework.Tables
	// Title is by default the only list's.
	Title  string
	Theme  string
	Lives  int
	Locale *message.Locale
	// Builtin says that some list is one of ours, whose sources must then be credited.
	Builtin bool
}

// A File is one of a site or a package. Its name has forward slashes.
type File struct {
	Name string
	Data []byte
}

func (h Homework) withDefaults() Homework {
	h.Theme, h.Lives = cmp.Or(h.Theme, DefaultTheme), cmp.Or(h.Lives, hangman.DefaultLives)
	if len(h.Lists) == 1 {
		h.Title = cmp.Or(h.Title, h.Lists[0].Title)
	}
	h.Title = cmp.Or(h.Title, h.Locale.Text("site.name"))
	return h
}

// Page returns one page that holds everything. The homework must have one list.
func (h Homework) Page() ([]byte, error) { return h.withDefaults().page(setting{}) }

// pack makes a zip archive.
func pack(files []File) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, file := range files {
		header := &zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: archiveDate}
		header.SetMode(0o644)
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(file.Data); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}
