package web

import (
	"net/http"
	"strconv"
	"sync"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/figure"
)

type pictureKey struct {
	figure.Figure
	figure.Stage
}

var pictures sync.Map // pictureKey → asset

func serveFigure(w http.ResponseWriter, r *http.Request) {
	f, err := figure.New(r.PathValue("theme"), nil)
	misses, _ := strconv.Atoi(r.FormValue("misses"))
	lives, _ := strconv.Atoi(r.FormValue("lives"))
	if err != nil || misses < 0 || misses > lives || lives > hangman.MaxLives {
		http.NotFound(w, r)
		return
	}
	key := pictureKey{f, figure.Stage{Misses: misses, Lives: lives, Won: r.FormValue("won") == "true"}}
	picture, ok := pictures.Load(key)
	if !ok {
		picture, _ = pictures.LoadOrStore(key, newAsset(".svg", f.At(key.Stage).SVG()))
	}
	picture.(asset).serve(w, r, "max-age=3600")
}
