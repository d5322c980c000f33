// Package web serves the browser pages. Each is one shell and a script that
// draws what the API returns. Nothing is loaded from other hosts.
package web

import (
	"bytes"
	_ "embed"
	"html/template"
	"net/http"
	"sync"
	"time"

	"github.com/hangman/hangman/internal/message"
)

// pages has the script of each route.
var pages = map[string]string{
	"/{$}":            "home",
	"/desk":           "desk",
	"/daily":          "daily",
	"/match/{id}":     "match",
	"/play/{id}":      "play",
	"/r/{id}":         "join",
	"/host":           "host",
	"/host/{id}":      "projector",
	"/list":           "list",
	"/list/{id}":      "list",
	"/practise/{id}":  "practise",
	"/spell/{id}":     "practise",
	"/cards":          "cards",
	"/cards/{id}":     "cards",
	"/challenge":      "challenge",
	"/challenge/{id}": "results",
	"/c/{id}":         "dare",
	"/wordsearch":     "maker",
	"/p/{id}":         "solve",

	"/class":            "new-class",
	"/class/{id}":       "class",
	"/class/{id}/links": "class-links",
	"/k/{id}":           "pick",
	"/me":               "me",
	"/me/play":          "sitting",
	"/me/search/{id}":   "own-search",
}

// Options configure the pages.
type Options struct {
	// Base returns the start of the links that people share.
	Base func(*http.Request) string
	// Nearby says that the server is open to the local network, where its address may change.
	Nearby bool
	// KeepGames and KeepLists are how long idle things last.
	KeepGames, KeepLists time.Duration
	// KeepResults is how long results last on a desk.
	KeepResults time.Duration
}

//go:embed shell.html
var shellText string

var shell = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Parse(shellText))
})

// Register adds the pages to a mux.
func Register(mux *http.ServeMux, o Options) {
	for route, script := range pages {
		mux.HandleFunc("GET "+route, o.page(script, http.StatusOK))
	}
	mux.HandleFunc("/", o.page("missing", http.StatusNotFound))
	mux.HandleFunc("POST /locale/{tag}", chooseLocale)
	mux.HandleFunc("GET /static/catalog.js", serveCatalog)
	mux.HandleFunc("GET /static/{file...}", serveStatic)
	mux.HandleFunc("GET /figure/{theme}", serveFigure)
	mux.HandleFunc("GET /r/{id}/qr.svg", o.serveQR)
	mux.HandleFunc("POST /host/{id}/qr.svg", o.serveHostsQR)
	mux.HandleFunc("GET /k/{id}/qr.svg", o.serveClassQR)
	mux.HandleFunc("POST /me/qr.svg", o.servePupilsQR)
}

// days returns a span in days, rounded up.
func days(span time.Duration) int {
	const day = 24 * time.Hour
	return int((span + day - 1) / day)
}

// shellData is what shell.html shows.
type shellData struct {
	Locale *message.Locale
	Script string
	// Texts are those that only this page needs.
	Texts map[string]message.Forms
	// GameDays and ListDays are how long idle things last.
	GameDays, ListDays int
	// Page is for the script, which reads it as JSON.
	Page struct {
		ID     string `json:"id"`
		Base   string `json:"base"`
		Nearby bool   `json:"nearby,omitempty"`
		// ResultDays is how long results last on a desk.
		ResultDays int `json:"result_days"`
	}
}

// page returns a handler that sends the shell, with a script to draw the rest.
func (o Options) page(script string, status int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		data := shellData{Locale: localeOf(r), Script: script, GameDays: days(o.KeepGames), ListDays: days(o.KeepLists)}
		data.Page.ID = r.PathValue("id")
		data.Texts = ownTexts(data.Locale, script)
		data.Page.Base = o.Base(r)
		data.Page.Nearby = o.Nearby
		data.Page.ResultDays = days(o.KeepResults)
		var page bytes.Buffer
		if err := shell().Execute(&page, data); err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Header().Add("Vary", localeHeaders)
		w.WriteHeader(status)
		_, _ = w.Write(page.Bytes()) // it fails only if the visitor has gone
	}
}
