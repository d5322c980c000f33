//go:build unix

package testkit

import (
	"debug/buildinfo"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// The tests here run the test binary again, as a suite whose program is testdata/racy.
// In that inner run, argument is what each test passes to the program.
var argument = os.Getenv("RACY_ARGUMENT")

func TestMain(m *testing.M) {
	if argument != "" {
		os.Exit(run(m, "./testdata/racy"))
	}
	m.Run()
}

func innerRun(argument string, flags ...string) (string, error) {
	cmd := exec.Command(os.Args[0], append(flags, "-test.v")...)
	cmd.Env = append(os.Environ(), "RACY_ARGUMENT="+argument)
	out, err := cmd.CombinedOutput()
	return string(out), err
}

// launches are the ways that a test starts the program. None of them sees a report or the detector's exit status.
var launches = map[string]func(*testing.T){
	"killed": func(t *testing.T) { StartServer(t, argument).Kill() },
	"pty":    func(t *testing.T) { StartPty(t, Binary, argument).Expect("Serving") },
	"child":  func(*testing.T) { Must(exec.Command(Binary, "parent", argument).Output()) },
	"script": func(t *testing.T) {
		script := filepath.Join(t.TempDir(), "script.txtar")
		if err := os.WriteFile(script, []byte("exec "+Binary+" parent "+argument), 0o600); err != nil {
			t.Fatal(err)
		}
		testscript.Run(t, testscript.Params{Files: []string{script}})
	},
}

func TestARaceInAnyProcessFailsTheRun(t *testing.T) {
	for name, launch := range launches {
		if argument != "" {
			t.Run(name, launch)
			continue
		}
		only := "-test.run=" + t.Name() + "/" + name
		passed := "--- PASS: " + t.Name() + "/" + name
		out, err := innerRun("calm", only)
		if err != nil || !strings.Contains(out, passed) {
			t.Errorf("%s, with no race: %v\n%s", name, err, out)
		}
		out, err = innerRun("race", only)
		reported := strings.Contains(out, "DATA RACE") && strings.Contains(out, "main.countTwice")
		if err == nil || !reported || !strings.Contains(out, passed) {
			t.Errorf("%s: want a test that passes and a run that fails with the report; got %v\n%s", name, err, out)
		}
	}
}

func TestBenchmarksGetTheShippedBuild(t *testing.T) {
	if argument == "" {
		out, err := innerRun("calm", "-test.run="+t.Name(), "-test.bench=.")
		if err != nil || !strings.Contains(out, "--- PASS: "+t.Name()) {
			t.Errorf("%v\n%s", err, out)
		}
		return
	}
	settings := Must(buildinfo.ReadFile(Binary)).Settings
	detector := slices.Contains(settings, debug.BuildSetting{Key: "-race", Value: "true"})
	goAlone := slices.Contains(settings, debug.BuildSetting{Key: "CGO_ENABLED", Value: "0"})
	if detector || !goAlone {
		t.Errorf("built with %v", settings)
	}
}
