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

	"github.com/hangman/hangman/internal/wording"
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
	return template.Must(template.New("").Funcs(template.FuncMap{"t": wording.Text}).Parse(shellText))
})

// Register adds the pages to a mux.
func Register(mux *http.ServeMux, o Options) {
	for route, script := range pages {
		mux.HandleFunc("GET "+route, o.page(script, http.StatusOK))
	}
	mux.HandleFunc("/", o.page("missing", http.StatusNotFound))
	mux.HandleFunc("GET /static/{file...}", serveStatic)
	mux.HandleFunc("GET /figure/{theme}", serveFigure)
	mux.HandleFunc("GET /r/{id}/qr.svg", o.serveQR)
}

func (o Options) page(script string, status int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		days := func(d time.Duration) int { return int((d + 24*time.Hour - 1) / (24 * time.Hour)) }
		var page bytes.Buffer
		err := shell().Execute(&page, map[string]any{
			"Script": script, "Games": days(o.KeepGames), "Lists": days(o.KeepLists),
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
