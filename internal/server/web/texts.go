package web

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/hangman/hangman/internal/message"
)

// A page is sent only the texts that its scripts name. Those of a first visit are in the catalog, which
// a browser keeps, and any others come in the page itself.
var firstVisit = []string{"static/locale.js", "static/pages/home.js", "static/pages/play.js"}

// scriptPatterns find in a script the others that it imports, the ids that it names, and the groups that it chooses from.
var scriptPatterns = sync.OnceValue(func() (p struct{ imports, ids, groups *regexp.Regexp }) {
	p.imports = regexp.MustCompile(`(?:from |import |import\()"(\.[^"]+)"(?:;|\)\)|\);|\)\.then)`)
	p.ids = regexp.MustCompile(`\bt\("([\w.]+)"`)
	p.groups = regexp.MustCompile(`\b(?:named|namedChoices|choice)\("([\w.]+)"`)
	return p
})

// textsOf returns the texts that some scripts need, with all that those may import.
func textsOf(locale *message.Locale, scripts ...string) map[string]message.Forms {
	key := strings.Join(scripts, " ")
	ids, found := idsFound.Load(key)
	if !found {
		ids, _ = idsFound.LoadOrStore(key, idsOf(scripts))
	}
	return locale.SomeTexts(func(id string) bool { return ids.(map[string]bool)[id] })
}

// idsFound has what [idsOf] has returned, which is the same for every language.
var idsFound sync.Map

func idsOf(scripts []string) map[string]bool {
	patterns := scriptPatterns()
	var ids, groups []string
	scripts = slices.Clone(scripts)
	for i := 0; i < len(scripts); i++ {
		source := string(assets()[scripts[i]].plain)
		ids = append(ids, captures(patterns.ids, source)...)
		groups = append(groups, captures(patterns.groups, source)...)
		for _, imported := range captures(patterns.imports, source) {
			name := path.Join(path.Dir(scripts[i]), imported)
			if !slices.Contains(scripts, name) {
				scripts = append(scripts, name)
			}
		}
	}
	isNamed := func(id string) bool {
		isIn := func(group string) bool { return strings.HasPrefix(id, group+".") }
		return slices.Contains(ids, id) || slices.ContainsFunc(groups, isIn)
	}
	named := map[string]bool{}
	for id := range message.English.SomeTexts(isNamed) {
		named[id] = true
	}
	return named
}

func captures(pattern *regexp.Regexp, text string) (all []string) {
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		all = append(all, match[1])
	}
	return all
}

// ownTextsMade has what [ownTexts] has returned, by locale and page.
var ownTextsMade sync.Map

// ownTexts returns the texts that a page needs beside the catalog's.
func ownTexts(locale *message.Locale, page string) map[string]message.Forms {
	key := [2]any{locale, page}
	if texts, made := ownTextsMade.Load(key); made {
		return texts.(map[string]message.Forms)
	}
	texts := textsOf(locale, "static/pages/"+page+".js")
	for id := range textsOf(locale, firstVisit...) {
		delete(texts, id)
	}
	ownTextsMade.Store(key, texts)
	return texts
}
