package testkit

import (
	"bufio"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

// StartDisplay runs an X server of 1366 by 768 until the test ends. It returns the value for DISPLAY, and the server.
func StartDisplay(t testing.TB) (string, *exec.Cmd) {
	t.Helper()
	args := strings.Fields("-displayfd 1 -screen 0 1366x768x24 -nolisten tcp -noreset")
	server := exec.Command(Need(t, "Xvfb"), args...)
	out := Must(server.StdoutPipe())
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	})
	number := Must(bufio.NewReader(out).ReadString('\n'))
	return ":" + strings.TrimSpace(number), server
}
