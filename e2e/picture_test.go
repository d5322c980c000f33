package e2e

import (
	"fmt"
	"path/filepath"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/hangman/hangman/internal/testkit"
)

func readPicture(ts *testscript.TestScript, file string) testkit.Picture {
	p, err := testkit.ReadPicture(filepath.Ext(file), []byte(ts.ReadFile(file)))
	if err != nil {
		ts.Fatalf("%s: %v", file, err)
	}
	return p
}

// picture is the command "picture FILE WIDTHxHEIGHT". The file must be whole, not blank, and of that size.
func picture(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 2 {
		ts.Fatalf("usage: picture FILE WIDTHxHEIGHT")
	}
	bounds := readPicture(ts, args[0]).Rect
	size := fmt.Sprintf("%dx%d", bounds.Dx(), bounds.Dy())
	if size != args[1] {
		ts.Fatalf("%s is %s", args[0], size)
	}
}

// alike is the command "[!] alike FILE FILE". The files must look the same, whatever their formats.
func alike(ts *testscript.TestScript, negated bool, args []string) {
	if len(args) != 2 {
		ts.Fatalf("usage: [!] alike FILE FILE")
	}
	err := readPicture(ts, args[0]).Compare(readPicture(ts, args[1]))
	if !negated {
		ts.Check(err)
	} else if err == nil {
		ts.Fatalf("they look the same")
	}
}

// moreInk is the command "moreink FILE FILE...". Each picture must have more ink than the one before.
func moreInk(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: moreink FILE FILE...")
	}
	before := 0
	for _, file := range args {
		ink := readPicture(ts, file).Ink()
		if ink <= before {
			ts.Fatalf("%s has %d pixels of ink, and the one before has %d", file, ink, before)
		}
		before = ink
	}
}
