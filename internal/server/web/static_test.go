package web_test

import (
	"compress/gzip"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// lacksOnlyComments reports whether each line is that of the file, or is empty in place of a comment.
func lacksOnlyComments(served, file string) bool {
	comment := regexp.MustCompile(`^\s*(//.*|/\*\*|/\*\*[^*]*(\*[^/][^*]*)*(\*/)?|\*/|\*( .*)?)$`)
	return slices.EqualFunc(strings.Split(served, "\n"), strings.Split(file, "\n"), func(got, want string) bool {
		return got == want || got == "" && comment.MatchString(want)
	})
}

func TestEveryFileIsServedButTheTypeDeclarations(t *testing.T) {
	s := newSite(t)
	types := map[string]string{".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
	types[".woff2"] = "font/woff2"
	err := fs.WalkDir(os.DirFS("."), "static", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		want, err := os.ReadFile(path)
		reply := s.get("/" + path)
		mediaType, _, _ := strings.Cut(reply.Header().Get("Content-Type"), ";")
		switch {
		case strings.HasSuffix(path, ".d.ts"):
			if reply.Code != http.StatusNotFound {
				t.Errorf("%s is served", path)
			}
		case !lacksOnlyComments(reply.Body.String(), string(want)) || mediaType != types[filepath.Ext(path)]:
			t.Errorf("%s got %d, %s and %d bytes", path, reply.Code, mediaType, reply.Body.Len())
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestABrowserChecksItsCopyOfEveryScript(t *testing.T) {
	s := newSite(t)
	for path := range scripts(t) {
		header := s.get("/" + path).Header()
		if got := header.Get("Cache-Control"); got != "no-cache" {
			t.Errorf("%s has Cache-Control %q", path, got)
		}
		if reply := s.get("/"+path, "If-None-Match", header.Get("ETag")); reply.Code != http.StatusNotModified {
			t.Errorf("a current copy of %s got %d", path, reply.Code)
		}
	}
}

// The first release's catalog has another form, so its copy of either file would break every page.
func TestCopiesFromTheFirstReleaseAreReplaced(t *testing.T) {
	s := newSite(t)
	for path, etag := range map[string]string{catalogPath: `W/"3c63df5e"`, "/static/text.js": `W/"e1c7cb29"`} {
		reply := s.get(path, "If-None-Match", etag)
		if reply.Code != http.StatusOK || reply.Body.String() != s.get(path).Body.String() {
			t.Errorf("an old copy of %s got %d and %d bytes", path, reply.Code, reply.Body.Len())
		}
	}
}

func TestCompressionChangesNothing(t *testing.T) {
	s := newSite(t)
	for _, path := range []string{catalogPath, "/static/base.css", "/figure/snowman?lives=6&misses=2"} {
		reply := s.get(path, "Accept-Encoding", "gzip, br")
		header := reply.Header()
		vary := strings.Join(header.Values("Vary"), ", ")
		if header.Get("Content-Encoding") != "gzip" || !strings.Contains(vary, "Accept-Encoding") {
			t.Fatalf("%s has the headers %v", path, header)
		}
		unzipped, err := gzip.NewReader(reply.Body)
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		got, err := io.ReadAll(unzipped)
		if err != nil || string(got) != s.get(path).Body.String() {
			t.Errorf("%s differs when compressed (%v)", path, err)
		}
	}
}

func TestPicturesThatDoNotExist(t *testing.T) {
	s := newSite(t)
	for _, path := range []string{
		"/figure/teapot?lives=6&misses=1",
		"/figure/snowman?lives=6&misses=7",
		"/figure/snowman?lives=6&misses=-1",
		"/figure/snowman?lives=13&misses=1",
		"/r/" + strings.Repeat("B", 33) + "/qr.svg",
	} {
		if reply := s.get(path); reply.Code != http.StatusNotFound {
			t.Errorf("%s got %d", path, reply.Code)
		}
	}
}
