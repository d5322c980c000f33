package hangman_test

import (
	"go/ast"
	"go/types"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

// purePackages use no clock, file or network, either themselves or through another package.
var purePackages = []string{
	".",
	"./figure",
	"./internal/engine/deck",
	"./internal/engine/match",
	"./internal/engine/refusal",
	"./internal/message",
	"./internal/text/usertext",
	"./protocol",
	"./solver",
	"./wordsearch",
}

// effectful matches the functions, methods and variables of the standard library that use a clock, file or
// network, except those that harmless matches. Names have the form "net/http.Client.Get".
var (
	effectful = anyName(
		`(os|net|syscall|log|plugin|crypto/tls|database/sql)[./].*`,
		`time\.(Now|Since|Until|Sleep|After|AfterFunc|Tick|NewTicker|NewTimer|LoadLocation|Local|Time\.Local)`,
		`context\.With(Deadline|Timeout)(Cause)?`,
		`fmt\.(Print|Scan)(f|ln)?`,
		`io/ioutil\.(ReadDir|ReadFile|WriteFile|TempDir|TempFile)`,
		`path/filepath\.(Abs|EvalSymlinks|Glob|Walk|WalkDir)`,
		`(text|html)/template\.(Template\.)?Parse(Files|Glob)`,
		`archive/zip\.OpenReader`,
		`crypto/x509\.SystemCertPool`,
		`mime\.(TypeByExtension|ExtensionsByType)`,
	)
	harmless = anyName(
		`net/(url|netip)\..*`,
		`os\.(Err[A-Z]\w*|Is(Exist|NotExist|PathSeparator|Permission|Timeout))`,
	)
)

// cpuFeatures counts as part of the standard library. It reads GODEBUG and asks the system about the processor,
// but only so that its callers can choose between equivalent instructions.
const cpuFeatures = "golang.org/x/sys/cpu"

func anyName(patterns ...string) *regexp.Regexp {
	return regexp.MustCompile("^(" + strings.Join(patterns, "|") + ")$")
}

func TestPurePackagesReachNoEffect(t *testing.T) {
	code := loadCode(t, ".", purePackages...)
	if len(code.roots) != len(purePackages) {
		t.Fatalf("loaded %v, want %v", code.roots, purePackages)
	}
	for _, pkg := range code.roots {
		for _, path := range code.pathsToEffects(pkg) {
			t.Errorf("%s is pure, but reaches a clock, file or network:\n%s", pkg, path)
		}
	}
}

// A codeGraph says what each declaration outside the standard library refers to.
type codeGraph struct {
	roots      []*packages.Package
	references map[types.Object][]types.Object
	declared   map[*types.Package][]types.Object // has no entry for a standard package
	interfaces []*types.Interface                // those of the standard library
}

func loadCode(t *testing.T, dir string, patterns ...string) *codeGraph {
	t.Helper()
	config := &packages.Config{Dir: dir, Mode: packages.LoadAllSyntax | packages.NeedModule}
	g := &codeGraph{
		roots:      must(packages.Load(config, patterns...)),
		references: map[types.Object][]types.Object{},
		declared:   map[*types.Package][]types.Object{},
	}
	g.addInterfaces(types.Universe)
	for pkg := range packages.Postorder(g.roots) {
		if len(pkg.Errors) > 0 {
			t.Fatalf("cannot load %s: %v", pkg, pkg.Errors)
		}
		if pkg.Module == nil || pkg.PkgPath == cpuFeatures {
			g.addInterfaces(pkg.Types.Scope())
		} else {
			g.addDeclarations(pkg)
		}
	}
	return g
}

func (g *codeGraph) addInterfaces(scope *types.Scope) {
	for _, name := range scope.Names() {
		if methods, ok := scope.Lookup(name).Type().Underlying().(*types.Interface); ok {
			g.interfaces = append(g.interfaces, methods)
		}
	}
}

func (g *codeGraph) addDeclarations(pkg *packages.Package) {
	declare := func(source ast.Node, names ...*ast.Ident) {
		for _, name := range names {
			object := pkg.TypesInfo.Defs[name]
			g.declared[pkg.Types] = append(g.declared[pkg.Types], object)
			g.references[object] = referencesIn(source, pkg.TypesInfo)
		}
	}
	for _, file := range pkg.Syntax {
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.FuncDecl:
				declare(node, node.Name)
			case *ast.TypeSpec:
				declare(node, node.Name)
			case *ast.ValueSpec:
				declare(node, node.Names...)
			default:
				return true
			}
			return false
		})
	}
}

// referencesIn returns the functions, methods, types and package-level names that some source mentions.
func referencesIn(source ast.Node, info *types.Info) []types.Object {
	var objects []types.Object
	for node := range ast.Preorder(source) {
		name, _ := node.(*ast.Ident)
		switch object := info.Uses[name].(type) {
		case *types.Func:
			objects = append(objects, object.Origin())
		case *types.Var:
			if object.Kind() == types.PackageVar {
				objects = append(objects, object)
			}
		case *types.TypeName, *types.Const:
			objects = append(objects, object)
		}
	}
	return objects
}

// A codeWalk is a breadth-first search of a codeGraph.
type codeWalk struct {
	*codeGraph
	reached  []types.Object
	from     map[types.Object]types.Object // nil for where the walk began
	abstract map[string]bool               // the names of the methods that are called through an interface
}

// pathsToEffects returns a chain of references from a package to each effect that it can reach.
//
// To mention a function counts as calling it. The walk does not see a method that is called by reflection alone,
// nor an effect that a caller passes in.
func (g *codeGraph) pathsToEffects(pkg *packages.Package) []string {
	w := &codeWalk{codeGraph: g, from: map[types.Object]types.Object{}, abstract: map[string]bool{}}
	for _, object := range g.declared[pkg.Types] {
		w.reach(object, nil)
	}
	// A type and the call of its method through an interface may be met in either order, so go round again.
	for done := 0; done < len(w.reached); {
		for ; done < len(w.reached); done++ {
			w.followReferences(w.reached[done])
		}
		for _, object := range w.reached[:done] {
			w.followMethods(object)
		}
	}
	var paths []string
	for _, object := range w.reached {
		if g.isEffect(object) {
			paths = append(paths, w.pathTo(object))
		}
	}
	return paths
}

func (w *codeWalk) reach(object, from types.Object) {
	if _, seen := w.from[object]; !seen {
		w.from[object] = from
		w.reached = append(w.reached, object)
	}
}

func (w *codeWalk) followReferences(object types.Object) {
	for _, next := range w.references[object] {
		w.reach(next, object)
	}
	if receiver := receiverOf(object); receiver != nil && types.IsInterface(receiver) {
		w.abstract[object.Name()] = true
	}
	if _, variable := object.(*types.Var); variable {
		for _, next := range w.declared[object.Pkg()] {
			if next.Name() == "init" && receiverOf(next) == nil {
				w.reach(next, object) // it may have given the variable its value
			}
		}
	}
}

// followMethods reaches those methods of a type that an interface may call.
func (w *codeWalk) followMethods(object types.Object) {
	if _, isType := object.(*types.TypeName); !isType || w.declared[object.Pkg()] == nil {
		return
	}
	pointer := types.NewPointer(types.Unalias(object.Type()))
	for method := range types.NewMethodSet(pointer).Methods() {
		name := method.Obj().Name()
		if w.abstract[name] || w.standardLibraryCalls(pointer, name) {
			w.reach(method.Obj().(*types.Func).Origin(), object)
		}
	}
}

// standardLibraryCalls reports whether a method helps a type to satisfy a standard interface, as String does.
func (g *codeGraph) standardLibraryCalls(receiver types.Type, name string) bool {
	return slices.ContainsFunc(g.interfaces, func(standard *types.Interface) bool {
		for method := range standard.Methods() {
			if method.Name() == name {
				return types.Implements(receiver, standard)
			}
		}
		return false
	})
}

func (g *codeGraph) isEffect(object types.Object) bool {
	switch object.(type) {
	case *types.Func, *types.Var:
		name := qualifiedName(object)
		return g.declared[object.Pkg()] == nil && effectful.MatchString(name) && !harmless.MatchString(name)
	}
	return false
}

func (w *codeWalk) pathTo(object types.Object) string {
	if w.from[object] == nil {
		return qualifiedName(object)
	}
	return w.pathTo(w.from[object]) + " → " + qualifiedName(object)
}

// receiverOf returns the type that a method belongs to, or nil for any other object.
func receiverOf(object types.Object) types.Type {
	function, ok := object.(*types.Func)
	if !ok || function.Signature().Recv() == nil {
		return nil
	}
	receiver := function.Signature().Recv().Type()
	if pointer, ok := receiver.(*types.Pointer); ok {
		return pointer.Elem()
	}
	return receiver
}

func qualifiedName(object types.Object) string {
	name := object.Name()
	if receiver, ok := receiverOf(object).(*types.Named); ok {
		name = receiver.Obj().Name() + "." + name
	}
	if object.Pkg() == nil {
		return name
	}
	return object.Pkg().Path() + "." + name
}
