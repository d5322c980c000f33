//go:build unix

// Package compat holds every release to the promises in docs/compatibility.md.
package compat

import (
	"encoding/json"
	"flag"
	"fmt"
	"go/types"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"golang.org/x/tools/go/packages"

	"github.com/hangman/hangman/internal/cli"
	"github.com/hangman/hangman/internal/testkit"
)

var update = flag.Bool("update", false, "add what is new to the snapshots")

func TestMain(m *testing.M) { testkit.Main(m) }

func must[T any](value T, err error) T { return testkit.Must(value, err) }

// facts are statements that a program may rely on.
type facts map[string]bool

func (f facts) add(format string, args ...any) { f[fmt.Sprintf(format, args...)] = true }

// keep fails for each fact of the snapshot that no longer holds. Not even -update drops one.
func (f facts) keep(t *testing.T, name string) {
	file := "testdata/" + name + ".txt"
	old, err := os.ReadFile(file)
	if err != nil && !*update {
		t.Fatal(err)
	}
	for fact := range strings.Lines(string(old)) {
		if fact = strings.TrimSpace(fact); !f[fact] {
			t.Errorf("this was promised, and is gone or changed: %s", fact)
		}
	}
	if *update && !t.Failed() {
		if err := os.WriteFile(file, []byte(strings.Join(slices.Sorted(maps.Keys(f)), "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestGoAPI(t *testing.T) {
	f := facts{}
	aliases := map[string]string{}
	for _, p := range must(packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes, Dir: "../.."}, "./...")) {
		if p.Name != "main" && !strings.Contains(p.PkgPath, "/internal/") {
			for _, name := range p.Types.Scope().Names() {
				object := p.Types.Scope().Lookup(name)
				f.object(p.Name+"."+name, object)
				if alias, ok := object.(*types.TypeName); ok && alias.IsAlias() && alias.Exported() {
					aliases[p.Name+"."+name] = spell(types.Unalias(alias.Type()))
				}
			}
		}
	}
	for alias, target := range aliases {
		f.respell(target, alias)
	}
	f.keep(t, "go")
}

// respell repeats each fact that mentions a type, with an alias in its place. To a program they are one type.
func (f facts) respell(target, alias string) {
	mention := regexp.MustCompile(`\b` + regexp.QuoteMeta(target) + `\b`)
	for _, fact := range slices.Collect(maps.Keys(f)) {
		name, rest, _ := strings.Cut(fact, " ")
		f.add("%s %s", name, mention.ReplaceAllLiteralString(rest, alias))
	}
}

func spell(t types.Type) string {
	if s, ok := t.(*types.Signature); ok { // the names of parameters are no promise
		list := func(vars *types.Tuple) (all []string) {
			for v := range vars.Variables() {
				all = append(all, spell(v.Type()))
			}
			return all
		}
		return fmt.Sprintf("func(%s%s) (%s)", strings.Join(list(s.Params()), ", "), map[bool]string{true: "..."}[s.Variadic()], strings.Join(list(s.Results()), ", "))
	}
	return types.TypeString(t, (*types.Package).Name)
}

func (f facts) object(name string, o types.Object) {
	if !o.Exported() {
		return
	}
	switch o := o.(type) {
	case *types.Const:
		f.add("%s const %s = %s", name, spell(o.Type()), o.Val().ExactString())
	case *types.TypeName:
		if fields, ok := o.Type().Underlying().(*types.Struct); !ok {
			f.add("%s type %s", name, spell(o.Type().Underlying()))
		} else {
			for field := range fields.Fields() {
				f.object(name+"."+field.Name(), field)
			}
		}
		if types.Comparable(o.Type()) {
			f.add("%s is comparable", name)
		}
		for method := range types.NewMethodSet(types.NewPointer(o.Type())).Methods() {
			f.object(name+"."+method.Obj().Name(), method.Obj())
		}
	default:
		f.add("%s %s", name, spell(o.Type()))
	}
}

func TestCommands(t *testing.T) {
	f := facts{}
	f.command(cli.New())
	f.keep(t, "commands")
}

func (f facts) command(cmd *cobra.Command) {
	f.add("%s", cmd.CommandPath())
	for _, alias := range cmd.Aliases {
		f.add("%s as %s", cmd.CommandPath(), alias)
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if !flag.Hidden {
			f.add("%s --%s %s %q", cmd.CommandPath(), flag.Name, flag.Value.Type(), flag.DefValue)
		}
		if flag.Shorthand != "" {
			f.add("%s -%s is --%s", cmd.CommandPath(), flag.Shorthand, flag.Name)
		}
	})
	for _, child := range cmd.Commands() {
		f.command(child)
	}
}

// leaves visits each value in JSON by its path, in which all items of an array are alike.
func leaves(path string, value any, visit func(path string, value any)) {
	switch value := value.(type) {
	case map[string]any:
		for key, item := range value {
			leaves(path+"."+key, item, visit)
		}
	case []any:
		for _, item := range value {
			leaves(path+"[]", item, visit)
		}
	default:
		visit(path, value)
	}
}

func TestJSONOutputs(t *testing.T) {
	f, data := facts{}, t.TempDir()
	play := exec.Command(testkit.Binary, "play", "--word", "ox", "--lives", "1", "--data", data)
	play.Stdin = strings.NewReader("z\n")
	must(play.Output())
	for name, command := range map[string]string{
		"wordsearch": "wordsearch --word cat --word Cat --word elephant --secret bee --message hi --size 5 --allow-missing --format json",
		"copies":     "wordsearch --word cat --copies 2 --format json",
		"solve":      "solve _a_ --json",
		"score":      "solve --score en/short --words en/short --json",
		"stats":      "stats --json --data " + data,
		"words":      "words es/animals --hint-lang en --json",
		"worksheet":  "worksheet en/animals --count 2 --seed 1 --format json",
	} {
		var output any
		if err := json.Unmarshal(must(exec.Command(testkit.Binary, strings.Fields(command)...).Output()), &output); err != nil {
			t.Fatalf("%s: %v", command, err)
		}
		leaves(name, output, func(path string, value any) { f.add("%s %T", path, value) })
	}
	f.keep(t, "json")
}

func TestOpenAPI(t *testing.T) {
	reply := must(http.Get(testkit.StartServer(t, "--data", t.TempDir()).URL + "/api/v1/openapi.json"))
	defer reply.Body.Close()
	var document map[string]any
	if err := json.NewDecoder(reply.Body).Decode(&document); err != nil {
		t.Fatal(err)
	}
	f := facts{}
	leaves("", document, func(path string, value any) {
		if !strings.HasSuffix(path, ".description") && !strings.HasSuffix(path, ".summary") {
			f.add("%s %v", path[1:], value)
		}
	})
	// A request that was enough must stay enough, so what it requires may not grow.
	schemas := document["components"].(map[string]any)["schemas"].(map[string]any)
	leaves("", document["paths"], func(path string, value any) {
		if name, isSchema := strings.CutPrefix(fmt.Sprint(value), "#/components/schemas/"); isSchema && strings.Contains(path, ".requestBody.") {
			f.add("%s requires only %v", name, schemas[name].(map[string]any)["required"])
		}
	})
	f.keep(t, "openapi")
}
