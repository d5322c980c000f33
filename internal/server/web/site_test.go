package web_test

import (
	"encoding/json"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/server"
	"github.com/hangman/hangman/internal/server/web"
	"github.com/hangman/hangman/internal/store"
)

// A site is a whole server, since the API adds headers to the pages and takes what their menus offer.
type site struct {
	t       *testing.T
	handler http.Handler
}

func newSite(t *testing.T) site {
	const day = 24 * time.Hour
	s := server.New(store.NewMemory(), server.Options{
		Log: slog.New(slog.DiscardHandler), Keep: day, KeepLists: 90 * day, KeepResults: 200 * day, MaxRecords: 10,
	})
	t.Cleanup(s.Close)
	return site{t, s}
}

// send makes a request to a route such as "GET /", with headers as pairs of a name and a value.
func (s site) send(route, body string, headers ...string) *httptest.ResponseRecorder {
	method, path, _ := strings.Cut(route, " ")
	request := httptest.NewRequest(method, path, strings.NewReader(body))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	reply := httptest.NewRecorder()
	s.handler.ServeHTTP(reply, request)
	return reply
}

func (s site) get(path string, headers ...string) *httptest.ResponseRecorder {
	return s.send("GET "+path, "", headers...)
}

const catalogPath = "/static/catalog.js"

// A catalog is what a page's scripts get.
type catalog struct {
	Locale                                           string
	Texts                                            map[string]message.Forms
	Locales, Bots, Themes, Shapes, Levels, Encodings []string
	Presets                                          []struct{ Name string }
}

func (s site) catalog(headers ...string) catalog {
	s.t.Helper()
	script := s.get(catalogPath, headers...).Body.String()
	data := strings.TrimSuffix(strings.TrimPrefix(script, "export default "), ";")
	var c catalog
	if err := json.Unmarshal([]byte(data), &c); err != nil {
		s.t.Fatalf("%v in %.100q", err, script)
	}
	return c
}

func spanish(t *testing.T) *message.Locale {
	t.Helper()
	locale, found := message.Find("es")
	if !found {
		t.Fatal("there is no Spanish catalog")
	}
	return locale
}

var ownTextsElement = regexp.MustCompile(`id="texts">(.*)</script>`)

// textsAt returns all the texts that a page has: the catalog's, and its own.
func (s site) textsAt(path string, headers ...string) map[string]message.Forms {
	s.t.Helper()
	texts := s.catalog(headers...).Texts
	if own := ownTextsElement.FindStringSubmatch(s.get(path, headers...).Body.String()); own != nil {
		if err := json.Unmarshal([]byte(own[1]), &texts); err != nil {
			s.t.Fatal(err)
		}
	}
	return texts
}

// allTexts returns those of every page.
func (s site) allTexts(headers ...string) map[string]message.Forms {
	all := map[string]message.Forms{}
	for path := range web.Pages() {
		maps.Copy(all, s.textsAt(path, headers...))
	}
	return all
}
