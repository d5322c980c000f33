// Package wording holds the words that the front ends share. They are all in
// en.json, where {name} marks a place to fill in.
package wording

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"
	"sync"
)

//go:embed en.json
var english []byte

// Catalog returns every text by its key.
var Catalog = sync.OnceValue(func() (texts map[string]string) {
	if err := json.Unmarshal(english, &texts); err != nil {
		panic(err)
	}
	return texts
})

// Text returns the text of a key, filled in from pairs of name and value.
func Text(key string, pairs ...any) string {
	text, ok := Catalog()[key]
	if !ok {
		panic("wording: no text for " + key)
	}
	var b strings.Builder
	for {
		before, rest, found := strings.Cut(text, "{")
		if b.WriteString(before); !found {
			return b.String()
		}
		var name string
		name, text, _ = strings.Cut(rest, "}")
		for i := 0; i+1 < len(pairs); i += 2 {
			if pairs[i] == name {
				fmt.Fprint(&b, pairs[i+1])
			}
		}
	}
}
