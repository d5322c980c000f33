package web

import (
	"bytes"
	"compress/gzip"
	"embed"
	"fmt"
	"hash/crc32"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"

	"github.com/hangman/hangman/internal/text/andika"
)

// files leaves out the type declarations, which only the type checker reads.
//
//go:embed static/*.js static/*.css static/*.svg static/pages/*.js
var files embed.FS

// mediaTypes are our own: on Windows, the registry may call a script plain text.
var mediaTypes = map[string]string{
	".js":    "text/javascript; charset=utf-8",
	".css":   "text/css; charset=utf-8",
	".svg":   "image/svg+xml",
	".woff2": "font/woff2",
}

// An asset is a file, ready to send.
type asset struct {
	mediaType string
	// etag depends on the content alone, so every server gives the same, and another release or language does not.
	etag           string
	plain, gzipped []byte
}

func newAsset(extension string, data []byte) asset {
	var gzipped bytes.Buffer
	w := gzip.NewWriter(&gzipped)
	_, _ = w.Write(data) // writing to a buffer cannot fail
	_ = w.Close()
	return asset{
		mediaType: mediaTypes[extension],
		etag:      fmt.Sprintf(`W/"%x"`, crc32.ChecksumIEEE(data)),
		plain:     data,
		gzipped:   gzipped.Bytes(),
	}
}

// serve sends the asset, unless the browser's copy is current.
func (a asset) serve(w http.ResponseWriter, r *http.Request, cacheControl string) {
	header := w.Header()
	header.Set("Cache-Control", cacheControl)
	header.Add("Vary", "Accept-Encoding")
	header.Set("ETag", a.etag)
	if r.Header.Get("If-None-Match") == a.etag {
		w.WriteHeader(http.StatusNotModified)
		return
	}
	header.Set("Content-Type", a.mediaType)
	body := a.plain
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		body = a.gzipped
	}
	_, _ = w.Write(body) // it fails only if the visitor has gone
}

// withoutComments empties the lines of a script that are all comment, which are a fifth of what a first visit
// would load. The other lines keep their numbers, for the browser's reports of errors.
func withoutComments(script []byte) []byte {
	var kept []byte
	inComment := false
	for line := range bytes.Lines(script) {
		text := bytes.TrimSpace(line)
		_, afterEnd, ends := bytes.Cut(text, []byte("*/"))
		inComment = inComment || bytes.HasPrefix(text, []byte("/**")) && len(afterEnd) == 0
		if inComment || bytes.HasPrefix(text, []byte("//")) {
			line = []byte("\n")
		}
		inComment = inComment && !ends
		kept = append(kept, line...)
	}
	return kept
}

// assets has the embedded files by their paths.
var assets = sync.OnceValue(func() map[string]asset {
	all := map[string]asset{}
	// Embedded files can always be read.
	_ = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			data, _ := files.ReadFile(name)
			if path.Ext(name) == ".js" {
				data = withoutComments(data)
			}
			all[name] = newAsset(path.Ext(name), data)
		}
		return nil
	})
	for _, face := range andika.Faces() {
		all["static/fonts/"+face.Name] = newAsset(".woff2", face.Data)
	}
	return all
})

// serveStatic has browsers check their copy each time, so that a page never mixes the scripts of two releases.
func serveStatic(w http.ResponseWriter, r *http.Request) {
	file, found := assets()["static/"+r.PathValue("file")]
	if !found {
		http.NotFound(w, r)
		return
	}
	file.serve(w, r, "no-cache")
}
