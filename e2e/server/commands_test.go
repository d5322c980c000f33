//go:build linux

package server

import (
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/hangman/hangman/internal/testkit"
)

func run(t *testing.T, input string, args ...string) string {
	t.Helper()
	cmd := exec.Command(testkit.Binary, args...)
	cmd.Stdin = strings.NewReader(input)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Errorf("%q: %v\n%s", args, err, out)
	}
	return string(out)
}

func has(t *testing.T, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("%q is not in:\n%s", want, got)
	}
}

func TestAGameOnAServerResumesHereAndElsewhere(t *testing.T) {
	s, here := testkit.StartServer(t, "--data", t.TempDir()), t.TempDir()
	out := run(t, "o\n", "play", "--name", "g", "--word", "fox", "--server", s.URL, "--data", here)
	token := regexp.MustCompile(`--token (\S+)`).FindStringSubmatch(out)[1]
	has(t, run(t, "f\n", "play", "--name", "g", "--data", here), "f o _")
	has(t, run(t, "x\n", "play", "--name", "g", "--server", s.URL, "--token", token, "--data", t.TempDir()), "1 won")
	has(t, run(t, "", "games", "--data", here), s.URL)
	run(t, "", "games", "remove", "g", "--data", here)
	call(s, "GET /api/v1/rooms/"+token[:6], token, "").want(t, 404, "")
}

func TestTerminalsAtOnceKeepEveryResult(t *testing.T) {
	dir := t.TempDir()
	var terminals sync.WaitGroup
	for _, letter := range strings.Split("abcdef", "") {
		terminals.Go(func() {
			run(t, letter+"\n", "play", "--name", "shared", "--word", "abcdefg", "--data", dir)
			run(t, "ox\n", "play", "--word", "ox", "--data", dir)
		})
	}
	terminals.Wait()
	has(t, run(t, "", "games", "--data", dir), "a b c d e f _")
	has(t, run(t, "", "stats", "--data", dir), "Streak: 6")
}

func TestHostAndJoinAtTerminals(t *testing.T) {
	s := testkit.StartServer(t, "--data", t.TempDir())
	host := testkit.StartPty(t, testkit.Binary, "host", "--server", s.URL, "--preset", "duel", "--ask", "--points", "1")
	link := strings.TrimSpace(host.Expect("hangman:"))
	join := func(name string) *testkit.Pty {
		p := testkit.StartPty(t, testkit.Binary, "join", link, "--plain")
		p.Type(name + "\r")
		p.Expect("You are " + name)
		return p
	}
	ada, bo := join("Ada"), join("Bo")
	host.Expect("Type the secret")
	host.Type("/secret\r")
	host.Expect("will not show")
	host.Type("ox\r")
	bo.Expect("Ada to play")
	bo.Type("o\r")
	bo.Expect("It is not your turn.")
	ada.Expect("Your turn")
	ada.Type("z\r")
	bo.Expect("Your turn")
	bo.Close()
	bo = join("Bo")
	bo.Type("o\rx\r")
	ada.Expect("Bo wins the match")
	host.Type("/remove ada\r")
	ada.Expect("has removed you")
}

func TestASpellingRaceAtTerminals(t *testing.T) {
	s := testkit.StartServer(t, "--data", t.TempDir())
	host := testkit.StartPty(t, testkit.Binary, "host", "--server", s.URL,
		"--activity", "spelling", "--words", "es/animals", "--in-order", "--rounds", "1")
	ada := testkit.StartPty(t, testkit.Binary, "join", strings.TrimSpace(host.Expect("hangman:")), "--nickname", "Ada")
	ada.Expect("Type the word for each clue")
	host.Type("/help\r")
	host.Expect("/remove NAME\r\n") // and no /add_bot
	host.Type("/start\r")
	ada.Expect("🐝")
	ada.Type("aveja\r")
	ada.Expect("a[v]eja")
	ada.Expect("The word was abeja")
}
