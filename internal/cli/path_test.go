//go:build unix

package cli

import (
	"os"
	"testing"
)

func TestAPathIsReadAsItIsTypedOrDragged(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	for _, name := range []string{`Ada's 'best' list.txt`, `a\b.txt`} {
		if err := os.WriteFile(home+"/"+name, nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for typed, want := range map[string]string{
		` /lists/week 1.txt `:         "/lists/week 1.txt",
		`/lists/week\ 1\ \(b\).txt `:  "/lists/week 1 (b).txt",
		`'/lists/Ada'\''s list.txt' `: "/lists/Ada's list.txt",
		`"/lists/Ada's list.txt"`:     "/lists/Ada's list.txt",
		`/lists/Ada's list.txt`:       "/lists/Ada's list.txt",
		`file:///lists/a%C3%B1o%201`:  "/lists/año 1",
		`"~/week 1.txt"`:              home + "/week 1.txt",
		`~/Ada's 'best' list.txt`:     home + "/Ada's 'best' list.txt",
		`~/a\b.txt`:                   home + `/a\b.txt`,
		`~draft.txt`:                  "~draft.txt",
	} {
		if got := typedPath(typed); got != want {
			t.Errorf("%s is %q, want %q", typed, got, want)
		}
	}
}
