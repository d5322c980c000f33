package message

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// eachSource visits the product's own files with some extensions.
func eachSource(t *testing.T, visit func(name, source string), extensions ...string) {
	t.Helper()
	root := os.DirFS("../..")
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		others := []string{".git", ".cache", "tools", "bench", "e2e", "testdata", "testkit", "gen"}
		if entry.IsDir() && slices.Contains(others, entry.Name()) {
			return fs.SkipDir
		}
		if strings.HasSuffix(name, "_test.go") || !slices.Contains(extensions, path.Ext(name)) {
			return nil
		}
		source, err := fs.ReadFile(root, name)
		visit(name, string(source))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// literal returns the text of a string literal, or "" for anything else.
func literal(expr ast.Expr) string {
	lit, ok := expr.(*ast.BasicLit)
	if !ok || lit.Kind != token.STRING {
		return ""
	}
	text, _ := strconv.Unquote(lit.Value)
	return text
}

var idShape = regexp.MustCompile(`^[a-z]+(\.[a-z0-9_]+)+$`)

// takeIDs names the functions whose arguments end with an id and its pairs.
var takeIDs = []string{"New", "Error", "Invalid", "Text", "Say", "Ask", "prompt", "show"}

// checkCall returns whether a call names a text outright, and what is wrong with that.
func checkCall(call *ast.CallExpr, texts map[string]Forms) (bool, error) {
	function, ok := call.Fun.(*ast.SelectorExpr)
	if !ok || !slices.Contains(takeIDs, function.Sel.Name) || call.Ellipsis.IsValid() {
		return false, nil
	}
	at := slices.IndexFunc(call.Args, func(arg ast.Expr) bool {
		return idShape.MatchString(literal(arg))
	})
	if at < 0 {
		return false, nil
	}
	id := literal(call.Args[at])
	if texts[id] == nil {
		return true, fmt.Errorf("the catalog lacks %s", id)
	}
	var given []string
	for pair := range slices.Chunk(call.Args[at+1:], 2) {
		given = append(given, literal(pair[0]))
	}
	needed := argumentsOf(texts[id])
	if len(texts[id]) > 1 {
		needed = append(needed, "n")
	}
	for _, name := range needed {
		if !slices.Contains(given, name) {
			return true, fmt.Errorf("%s needs the argument %s", id, name)
		}
	}
	return true, nil
}

func TestCallsNameTextsAndGiveTheirArguments(t *testing.T) {
	texts, positions, checked := English.Texts(), token.NewFileSet(), 0
	eachSource(t, func(name, source string) {
		file, err := parser.ParseFile(positions, name, source, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.CallExpr); ok {
				named, err := checkCall(call, texts)
				if named {
					checked++
				}
				if err != nil {
					t.Errorf("%s: %v", positions.Position(call.Pos()), err)
				}
			}
		}
	}, ".go")
	if checked < 400 {
		t.Errorf("found only %d calls", checked)
	}
}

// A text that nothing uses would still be translated into every language.
func TestEveryTextIsUsed(t *testing.T) {
	quoted := regexp.MustCompile("[\"'`]([a-z][a-z0-9_.]*)(?:[\"'`]|\\$\\{)")
	group := regexp.MustCompile(`(?:[Nn]amed|namedChoices|choice)[({](?:Group: )?["']([a-z_.]+)["']`)
	ids, prefixes := map[string]bool{}, []string{}
	eachSource(t, func(_, source string) {
		for _, found := range quoted.FindAllStringSubmatch(source, -1) {
			ids[found[1]] = true
			if strings.HasSuffix(found[1], ".") {
				prefixes = append(prefixes, found[1])
			}
		}
		for _, found := range group.FindAllStringSubmatch(source, -1) {
			prefixes = append(prefixes, found[1]+".")
		}
	}, ".go", ".js", ".html")
	for id := range English.Texts() {
		if !ids[id] && !slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(id, prefix) }) {
			t.Errorf("nothing uses %s", id)
		}
	}
}
