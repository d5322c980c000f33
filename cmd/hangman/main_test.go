package main

import (
	"errors"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// The test binary becomes the program when it is started with this variable.
const asProgram = "HANGMAN_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	m.Run()
}

func TestStreamsAndStatusReachTheCaller(t *testing.T) {
	var out, errs strings.Builder
	cmd := exec.Command(os.Args[0], "words", "-", "--locale", "en")
	cmd.Env = append(os.Environ(), asProgram+"=1")
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader("cat\ncat\n"), &out, &errs
	if err := cmd.Run(); err != nil || out.String() != "cat\n" || !strings.Contains(errs.String(), "duplicate") {
		t.Errorf("%v, with output %q and errors %q", err, out.String(), errs.String())
	}

	refused := exec.Command(os.Args[0], "--no-such-flag")
	refused.Env = cmd.Env
	if exit, ok := errors.AsType[*exec.ExitError](refused.Run()); !ok || exit.ExitCode() != 2 {
		t.Errorf("a bad flag ends with %v, want status 2", exit)
	}
}
