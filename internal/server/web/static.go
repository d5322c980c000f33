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
)

//go:embed static
var files embed.FS

// mediaTypes are our own: on Windows, the registry may call a script plain text.
var mediaTypes = map[string]string{
	".js":  "text/javascript; charset=utf-8",
	".css": "text/css; charset=utf-8",
	".svg": "image/svg+xml",
}

// An asset is a file, ready to send.
type asset struct {
	mediaType, tag string
	plain, packed  []byte
}

func newAsset(extension string, data []byte) asset {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(data) // a buffer takes all
	_ = w.Close()
	return asset{mediaTypes[extension], fmt.Sprintf(`W/"%x"`, crc32.ChecksumIEEE(data)), data, packed.Bytes()}
}

func (a asset) serve(w http.ResponseWriter, r *http.Request, caching string) {
	header, body := w.Header(), a.plain
	header.Set("Cache-Control", caching)
	header.Add("Vary", "Accept-Encoding")
	header.Set("ETag", a.tag)
	if r.Header.Get("If-None-Match") == a.tag {
		w.WriteHeader(http.StatusNotModified)
		return
	}
	header.Set("Content-Type", a.mediaType)
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		body = a.packed
	}
	_, _ = w.Write(body) // the visitor has gone
}

var assets = sync.OnceValue(func() map[string]asset {
	all := map[string]asset{}
	_ = fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, _ error) error {
		if mediaTypes[path.Ext(name)] != "" {
			data, _ := files.ReadFile(name) // it is embedded
			all[name] = newAsset(path.Ext(name), data)
		}
		return nil
	})
	return all
})

func serveStatic(w http.ResponseWriter, r *http.Request) {
	if a, ok := assets()["static/"+r.PathValue("file")]; ok {
		a.serve(w, r, "no-cache")
	} else {
		http.NotFound(w, r)
	}
}
