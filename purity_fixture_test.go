package hangman_test

import (
	"os"
	"path"
	"strings"
	"testing"
	"testing/fstest"
)

// mixedLibrary is a module with pure and impure parts.
const mixedLibrary = `package lib

import (
	"net"
	"os"
	"time"
)

func Minutes(n int) string { return (time.Duration(n) * time.Minute).String() }
func Stamp() int64         { return now().Unix() }
func now() time.Time       { return time.Now() }

type Catalog struct{}

func (Catalog) Size() int         { return 0 }
func (*Catalog) Read(name string) { os.ReadFile(name) }

type Sender interface{ Send() }
type wire struct{}

func NewSender() Sender { return wire{} }
func (wire) Send()      { net.Dial("", "") }

type Host struct{}

func (Host) String() string { name, _ := os.Hostname(); return name }

type Box[T any] struct{}

func (Box[T]) Wait() { time.Sleep(1) }

var Hook func(string) error

func init() { Hook = os.Remove }
`

func TestThePurityCheckNamesThePathToAnEffect(t *testing.T) {
	cases := map[string]struct{ body, want string }{
		"function":   {`lib.Minutes(1)`, ""},
		"method":     {`new(lib.Catalog).Size()`, ""},
		"uncalled":   {`lib.NewSender()`, ""},
		"direct":     {`fmt.Println()`, "fmt.Println"},
		"indirect":   {`lib.Stamp()`, "lib.Stamp → lib.now → time.Now"},
		"value":      {`_ = new(lib.Catalog).Read`, "lib.Catalog.Read → os.ReadFile"},
		"dispatched": {`lib.NewSender().Send()`, "lib.NewSender → lib.wire → lib.wire.Send → net.Dial"},
		"stringer":   {`_ = fmt.Sprint(lib.Host{})`, "lib.Host → lib.Host.String → os.Hostname"},
		"generic":    {`lib.Box[int]{}.Wait()`, "lib.Box.Wait → time.Sleep"},
		"variable":   {`lib.Hook("")`, "lib.Hook → lib.init → os.Remove"},
	}
	files := fstest.MapFS{
		"go.mod":     {Data: []byte("module app\ngo 1.26\nrequire lib v0.0.0\nreplace lib => ./lib\n")},
		"lib/go.mod": {Data: []byte("module lib\ngo 1.26\n")},
		"lib/lib.go": {Data: []byte(mixedLibrary)},
	}
	const head = `package p; import ("fmt"; "lib"); var _, _ = fmt.Sprint, lib.Minutes; `
	for name, c := range cases {
		files[name+"/p.go"] = &fstest.MapFile{Data: []byte(head + "func Use() { " + c.body + " }")}
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}

	code := loadCode(t, dir, "./...")
	if len(code.roots) != len(cases) {
		t.Fatalf("loaded only %v", code.roots)
	}
	for _, pkg := range code.roots {
		want := cases[path.Base(pkg.PkgPath)].want
		if want != "" {
			want = pkg.PkgPath + ".Use → " + want
		}
		got := strings.Join(code.pathsToEffects(pkg), "\n")
		if got != want {
			t.Errorf("%s: got %q, want %q", pkg, got, want)
		}
	}
}
