package hangman_test

import (
	"go/ast"
	"go/token"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

const module = "github.com/hangman/hangman"

// layers lists the packages from the bottom up. One may link only those of the layers below its own.
var layers = []string{
	"internal/notices internal/print/raster internal/text/emoji internal/text/langtag internal/text/usertext " +
		"internal/text/lookalike internal/text/andika internal/text/notes internal/headroom",
	"internal/message internal/text/rude",
	". internal/media internal/text/charset internal/print/typeset internal/store",
	"figure protocol solver wordlist wordsearch internal/store/sqlstore",
	"client internal/store/postgres internal/store/sqlite",
	"internal/engine/deck internal/engine/gate internal/engine/puzzle internal/engine/refusal internal/engine/token " +
		"internal/engine/spelling",
	"internal/engine/card internal/engine/deckstore internal/engine/match",
	"internal/engine/record",
	"internal/engine/game internal/engine/room",
	"internal/engine/class",
	"internal/engine/daily internal/engine/desk",
	"internal/engine/homework",
	"internal/describe internal/export internal/print",
	"internal/server/health internal/server/lan internal/server/limits internal/ui internal/cli/profile",
	"internal/server/api internal/server/web internal/ui/line internal/ui/terminal internal/ui/window",
	"internal/server internal/ui/duel",
	"internal/cli",
	"cmd/hangman",
}

// walls say what a package, and each below its folder, may not link even through others.
var walls = map[string][]string{
	"internal/engine": {
		"github.com/danielgtaylor/huma", "github.com/coder/websocket", // the workbook reader brings net/http
		"database/sql", "github.com/jackc", "modernc.org",
	},
	"client":                 {"wordlist", "github.com/xuri", "internal/engine", "internal/store"},
	"internal/engine/puzzle": {"internal/print", "github.com/signintech"},
	"internal/cli/profile":   {"internal/ui", "internal/server"},
	"internal/ui":            {"internal/server", "internal/cli", "internal/store/sqlstore"},
	"internal/server":        {"internal/ui", "internal/cli", "internal/store/sqlstore"},
}

// outside packages are not part of the product.
var outside = []string{"bench", "e2e", "internal/gen", "internal/testkit"}

func layerOf(pkg string) int {
	return slices.IndexFunc(layers, func(layer string) bool { return slices.Contains(strings.Fields(layer), pkg) })
}

func short(path string) string {
	if path == module {
		return "."
	}
	return strings.TrimPrefix(path, module+"/")
}

func isWithin(pkg string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(pkg+"/", folder+"/") })
}

// links returns, for each of the product's packages, the paths of all that it imports, directly or not.
func links() map[string][]string {
	all := map[string][]string{}
	out := must(exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "./...").Output())
	for row := range strings.Lines(string(out)) {
		paths := strings.Fields(row)
		if pkg := short(paths[0]); !isWithin(pkg, outside...) {
			all[pkg] = paths[1:]
		}
	}
	return all
}

func TestImportsRunOneWay(t *testing.T) {
	for pkg, paths := range links() {
		if layerOf(pkg) < 0 {
			t.Errorf("%s is in no layer", pkg)
		}
		for _, path := range paths {
			at := layerOf(short(path))
			if isWithin(path, module) && (at < 0 || at >= layerOf(pkg)) {
				t.Errorf("%s links %s, which is not below it", pkg, short(path))
			}
		}
	}
}

func TestWallsHold(t *testing.T) {
	all := links()
	for folder, barred := range walls {
		checked := 0
		for pkg, paths := range all {
			if !isWithin(pkg, folder) {
				continue
			}
			checked++
			for _, path := range paths {
				if isWithin(short(path), barred...) {
					t.Errorf("%s links %s", pkg, short(path))
				}
			}
		}
		if checked == 0 {
			t.Errorf("there is no package in %s", folder)
		}
	}
}

func TestEveryPackageHasTests(t *testing.T) {
	const untested = `{{if and .GoFiles (not .TestGoFiles) (not .XTestGoFiles)}}{{.ImportPath}}{{end}}`
	for _, path := range strings.Fields(string(must(exec.Command("go", "list", "-f", untested, "./...").Output()))) {
		t.Errorf("%s has no tests", short(path))
	}
}

// phrase matches two words with a space between, which no id, key or format has.
var phrase = regexp.MustCompile(`\pL{2,}[,:]? \pL{2,}`)

// internalErrors are signals between two parts of one package, and reach nobody.
var internalErrors = []string{`"end of input"`}

func TestTheEngineAndTheFrontEndsHoldNoSentence(t *testing.T) {
	config := &packages.Config{Mode: packages.NeedName | packages.NeedSyntax | packages.NeedTypes}
	for _, pkg := range must(packages.Load(config, "./internal/engine/...", "./internal/describe", "./internal/ui/...")) {
		for _, file := range pkg.Syntax {
			ast.Inspect(file, func(node ast.Node) bool {
				if _, isField := node.(*ast.Field); isField {
					return false // a tag documents the API, for programmers
				}
				literal, ok := node.(*ast.BasicLit)
				isPhrase := ok && literal.Kind == token.STRING && phrase.MatchString(literal.Value)
				if isPhrase && !slices.Contains(internalErrors, literal.Value) {
					t.Errorf("%s: %s belongs in the catalog", pkg.Fset.Position(literal.Pos()), literal.Value)
				}
				return true
			})
		}
	}
}

func TestTheEngineChoosesNoLanguage(t *testing.T) {
	config := &packages.Config{Mode: packages.NeedName | packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo}
	locales := []string{"Locale", "English", "Pseudo", "Locales", "Find", "Accepted"}
	for _, pkg := range must(packages.Load(config, "./internal/engine/...")) {
		for name, object := range pkg.TypesInfo.Uses {
			fromMessage := object.Pkg() != nil && short(object.Pkg().Path()) == "internal/message"
			if fromMessage && slices.Contains(locales, object.Name()) {
				t.Errorf("%s: the engine uses message.%s", pkg.Fset.Position(name.Pos()), name)
			}
		}
	}
}
