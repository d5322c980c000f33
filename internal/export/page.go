package export

import (
	"bytes"
	"compress/flate"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"html/template"
	"slices"
	"strings"
	"sync"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/notices"
)

var (
	//go:embed page.html
	pageText string
	//go:embed built/script.txt
	script string
	//go:embed built/old.txt
	oldBrowserCheck string
	//go:embed built/style.txt
	style string
	// textNames has the id of each text that the script uses. One that ends in a dot stands for a group.
	//
	//go:embed built/texts.txt
	textNames string
)

var pageTemplate = sync.OnceValue(func() *template.Template { return template.Must(template.New("").Parse(pageText)) })

// A setting is what a page is told of itself.
type setting struct {
	Exported bool                     `json:"exported"`
	Title    string                   `json:"title"`
	Locale   string                   `json:"locale"`
	Texts    map[string]message.Forms `json:"texts"`
	// Figure and List are scrambled. A site of several lists has Shelf instead of List.
	Figure string    `json:"figure"`
	List   string    `json:"list,omitempty"`
	Shelf  []shelved `json:"shelf,omitempty"`
	SCORM  bool      `json:"scorm,omitempty"`
	Site   bool      `json:"site,omitempty"`
}

func (h Homework) page(s setting) ([]byte, error) {
	drawn, err := stagesOf(h.Theme, h.Lives)
	if err != nil {
		return nil, err
	}
	s.Exported, s.Title, s.Locale, s.Texts, s.Figure = true, h.Title, h.Locale.Tag(), textsOf(h.Locale), scramble(drawn)
	if s.Shelf == nil {
		s.List = scramble(h.Lists[0])
	}
	credits := []string{"hangman", "andika", "fflate", "unicode-cldr"}
	if h.Builtin {
		credits = append(credits, "scowl", "wordnet")
	}
	var page bytes.Buffer
	err = pageTemplate().Execute(&page, map[string]any{
		"Locale": h.Locale, "Setting": s, "Notices": notices.Of(credits...),
		// These are our own, and hold nothing of a user's.
		"Old": template.JS(oldBrowserCheck), "Script": template.JS(script), "Style": template.CSS(h.fontFaces() + style),
	})
	return page.Bytes(), err
}

func textsOf(locale *message.Locale) map[string]message.Forms {
	names := strings.Fields(textNames)
	return locale.SomeTexts(func(id string) bool {
		return slices.ContainsFunc(names, func(name string) bool {
			return name == id || strings.HasSuffix(name, ".") && strings.HasPrefix(id, name)
		})
	})
}

// scramble compresses a value, which also keeps its words from a glance at the source. It is no encryption.
func scramble(value any) string {
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.BestCompression) // that is a valid level
	_ = json.NewEncoder(w).Encode(value)                    // plain values, into a buffer
	_ = w.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}
