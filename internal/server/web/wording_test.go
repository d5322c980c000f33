package web

import (
	"io/fs"
	"regexp"
	"testing"

	"github.com/hangman/hangman/internal/wording"
)

func TestEveryTextThatAScriptNamesExists(t *testing.T) {
	scripts, _ := fs.Glob(files, "static/*.js")
	more, _ := fs.Glob(files, "static/pages/*.js")
	named := 0
	for _, script := range append(scripts, more...) {
		text, _ := files.ReadFile(script)
		for _, found := range regexp.MustCompile(`\bt\("([^"]+)"`).FindAllSubmatch(text, -1) {
			if named++; wording.Catalog()[string(found[1])] == "" {
				t.Errorf("%s names %s", script, found[1])
			}
		}
	}
	if named < 100 {
		t.Errorf("found only %d names", named)
	}
}
