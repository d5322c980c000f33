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
)

// pages has the script of each route.
var pages = map[string]string{
	"/{$}":            "home",
	"/play/{id}":      "play",
	"/r/{id}":         "join",
	"/host":           "host",
	"/host/{id}":      "projector",
	"/list":           "list",
	"/list/{id}":      "list",
	"/practise/{id}":  "practise",
	"/challenge":      "challenge",
	"/challenge/{id}": "results",
	"/c/{id}":         "dare",
	"/wordsearch":     "maker",
	"/p/{id}":         "solve",
}

// Options configure the pages.
type Options struct {
	// Base returns the start of the links that people share.
	Base func(*http.Request) string
	// KeepGames and KeepLists are how long idle things last.
	KeepGames, KeepLists time.Duration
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
}

// days returns a span in days, rounded up.
func days(span time.Duration) int {
	const day = 24 * time.Hour
	return int((span + day - 1) / day)
}

func (o Options) page(script string, status int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var page bytes.Buffer
		err := shell().Execute(&page, map[string]any{
			"Locale": localeOf(r), "Script": script, "Games": days(o.KeepGames), "Lists": days(o.KeepLists),
			"Page": map[string]string{"id": r.PathValue("id"), "base": o.Base(r)},
		})
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.WriteHeader(status)
		_, _ = w.Write(page.Bytes()) // the visitor has gone
	}
}
