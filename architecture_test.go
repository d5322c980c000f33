package hangman_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/hangman/hangman"

// layers lists the packages from the bottom up. One may import only from the
// layers below its own.
var layers = [][]string{
	{"internal/notices", "internal/print/raster", "internal/text/rude", "internal/text/usertext"},
	{"."},
	{"figure", "solver", "wordlist", "wordsearch", "internal/print/typeset"},
	{"protocol", "internal/engine/deck", "internal/print", "internal/store"},
	{"client", "internal/engine/match", "internal/engine/puzzle", "internal/wording"},
	{"internal/engine/room", "internal/ui"},
	{"internal/engine/desk"},
	{"internal/server/api", "internal/server/web", "internal/cli/profile", "internal/ui/line", "internal/ui/window", "internal/ui/terminal"},
	{"internal/ui/duel"},
	{"internal/cli"},
	{"cmd/hangman"},
}

// outside packages are not part of the product.
var outside = []string{"bench", "e2e", "internal/gen", "internal/testkit"}

func layerOf(pkg string) int {
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, pkg) })
}

func short(path string) string {
	if path == module {
		return "."
	}
	return strings.TrimPrefix(path, module+"/")
}

func TestImportsRunOneWay(t *testing.T) {
	out := must(exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...").Output())
	for row := range strings.Lines(string(out)) {
		paths := strings.Fields(row)
		pkg := short(paths[0])
		if slices.ContainsFunc(outside, func(prefix string) bool { return strings.HasPrefix(pkg, prefix) }) {
			continue
		}
		if layerOf(pkg) < 0 {
			t.Errorf("%s is in no layer", pkg)
		}
		for _, path := range paths[1:] {
			if at := layerOf(short(path)); strings.HasPrefix(path, module) && (at < 0 || at >= layerOf(pkg)) {
				t.Errorf("%s imports %s, which is not below it", pkg, short(path))
			}
		}
	}
}
