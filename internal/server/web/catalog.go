package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/figure"
	"github.com/hangman/hangman/internal/engine/daily"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/solver"
	"github.com/hangman/hangman/wordlist"
	"github.com/hangman/hangman/wordsearch"
)

// encodings are those that the upload page offers, for a file whose encoding was guessed wrong.
var encodings = strings.Fields(`utf-8 utf-16
	windows-1250 windows-1251 windows-1252 windows-1253 windows-1254 windows-1255 windows-1256 windows-1257
	windows-1258 windows-874
	iso-8859-1 iso-8859-2 iso-8859-3 iso-8859-4 iso-8859-5 iso-8859-6 iso-8859-7 iso-8859-8 iso-8859-9
	iso-8859-10 iso-8859-11 iso-8859-13 iso-8859-14 iso-8859-15 iso-8859-16
	koi8-r koi8-u ibm866 macintosh shift_jis euc-jp iso-2022-jp gb18030 big5 euc-kr`)

// A catalog is the wording and the choices that the pages offer. static/catalog.d.ts describes it.
type catalog struct {
	Locale    string                   `json:"locale"`
	Locales   []string                 `json:"locales"`
	Texts     map[string]message.Forms `json:"texts"`
	Lists     []wordlist.Info          `json:"lists"`
	Daily     []string                 `json:"daily"`
	Presets   []preset                 `json:"presets"`
	Bots      []solver.Level           `json:"bots"`
	Themes    []string                 `json:"themes"`
	Shapes    []string                 `json:"shapes"`
	Levels    []wordsearch.Level       `json:"levels"`
	Languages []string                 `json:"languages"`
	Encodings []string                 `json:"encodings"`
	MaxLives  int                      `json:"max_lives"`
	// NativeLanguages are those whose schools count letters in their own way.
	NativeLanguages []string `json:"native_languages"`
}

// A preset says which settings go with a way to play.
type preset struct {
	Name     string `json:"name"`
	Alone    bool   `json:"alone"`
	OneBoard bool   `json:"one_board"`
	// MaxTeams is 0 where the number of teams is no choice.
	MaxTeams int `json:"max_teams"`
}

// catalogs has an asset for each *message.Locale that was asked for.
var catalogs sync.Map

// serveCatalog gives each reader their own language at one address. A shared cache may not
// keep it, since some ignore Vary, and a browser must ask each time whether its copy still holds.
func serveCatalog(w http.ResponseWriter, r *http.Request) {
	locale := localeOf(r)
	script, made := catalogs.Load(locale)
	if !made {
		data, _ := json.Marshal(newCatalog(locale)) // plain values cannot fail
		script, _ = catalogs.LoadOrStore(locale, newAsset(".js", fmt.Appendf(nil, "export default %s;", data)))
	}
	w.Header().Add("Vary", localeHeaders)
	script.(asset).serve(w, r, "private, no-cache")
}

func newCatalog(locale *message.Locale) catalog {
	c := catalog{
		Locale: locale.Tag(), Texts: textsOf(locale, firstVisit...),
		Lists: wordlist.Builtins(), Daily: daily.Languages(), Bots: solver.Levels(), Themes: figure.Themes(),
		Shapes: wordsearch.ShapeNames(), Levels: wordsearch.Levels(),
		Languages: hangman.Languages(), Encodings: encodings, MaxLives: hangman.MaxLives,
		NativeLanguages: hangman.NativeLanguages(),
	}
	for _, offered := range message.Locales() {
		c.Locales = append(c.Locales, offered.Tag())
	}
	for _, p := range match.Presets {
		choice := preset{Name: p.Name, Alone: p.Alone(), OneBoard: p.OneBoard()}
		if !p.OwnBoards && p.MaxSides > p.MinSides {
			choice.MaxTeams = p.MaxSides
		}
		c.Presets = append(c.Presets, choice)
	}
	return c
}
