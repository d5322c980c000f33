package web

import (
	"net/http"
	"strconv"
	"sync"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/figure"
)

type pictureKey struct {
	theme figure.Figure
	stage figure.Stage
}

// pictures has an asset for each pictureKey that was asked for. The themes and the limit on lives bound it.
var pictures sync.Map

// serveFigure draws a theme at the stage that the query gives. A picture has no words, so anyone may cache it.
func serveFigure(w http.ResponseWriter, r *http.Request) {
	theme, err := figure.New(r.PathValue("theme"), nil)
	misses, _ := strconv.Atoi(r.FormValue("misses")) // what is no number counts as 0
	lives, _ := strconv.Atoi(r.FormValue("lives"))
	if err != nil || misses < 0 || misses > lives || lives > hangman.MaxLives {
		http.NotFound(w, r)
		return
	}
	stage := figure.Stage{Misses: misses, Lives: lives, Won: r.FormValue("won") == "true"}
	key := pictureKey{theme, stage}
	picture, drawn := pictures.Load(key)
	if !drawn {
		picture, _ = pictures.LoadOrStore(key, newAsset(".svg", theme.At(stage).SVG()))
	}
	picture.(asset).serve(w, r, "max-age=3600")
}
