//go:build linux

package e2e

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/testkit"
)

const (
	escape = "\x1b"
	giveUp = "\x07"
)

func pasted(text string) string { return "\x1b[200~" + text + "\x1b[201~" }

func TestTheMenuOpensAFileAndPractisesItsMisses(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("HANGMAN_DATA", t.TempDir())
	const list = "word\thint\nniño\ta child\nniño\ta child\n"
	if err := os.WriteFile(filepath.Join(home, "week 1.tsv"), []byte(list), 0o600); err != nil {
		t.Fatal(err)
	}
	s := startScreen(t)
	s.click("Practise my misses")
	s.see("There are no missed words")
	s.click("Open a file")
	s.see("drag the file")
	s.press("~/nothing\r")
	s.see("Cannot read")
	s.press("\x15" + pasted(`~/week\ 1.tsv `) + "\r")
	s.see("Read 1 word from")
	s.see("Took the language for")
	s.press("\r")
	s.see("‹ week 1.tsv ›")
	s.press("\r")
	s.see("_ _ _ _")
	s.press(giveUp)
	s.see("The word was niño")
	s.press(escape)
	s.see("Won 0 of 1 · Streak 0 (best 0) · 1 to practise")

	s = startScreen(t)
	s.click("Practise my misses")
	s.see(" Ñ ")
	s.press("?")
	s.see("Hint: a child")
	s.press("niño")
	s.see("You got it")
	s.press(escape)
	s.see("Won 1 of 2 · Streak 1 (best 1)")
	if strings.Contains(s.text(), "to practise") {
		t.Error("the word that was won is still to practise")
	}
}

func TestTheDailyWordIsOneTryInEveryWayToPlayIt(t *testing.T) {
	plain := func(input string, args ...string) string {
		cmd := exec.Command(testkit.Binary, args...)
		cmd.Stdin = strings.NewReader(input)
		return string(testkit.Must(cmd.Output()))
	}
	t.Setenv("HANGMAN_DATA", t.TempDir())
	elsewhere := plain(strings.Join(strings.Split("zqxjvkwyfbghmpduclsntroiae", ""), "\n"), "daily", "--data", t.TempDir())
	word := regexp.MustCompile(`The word is (\w+)`).FindStringSubmatch(elsewhere)[1]
	if out := plain(strings.Trim("zqxjvkw", word)[:1], "daily"); !strings.Contains(out, "To go on: hangman daily") {
		t.Errorf("leaving printed:\n%s", out)
	}

	s := startScreen(t)
	s.click("Daily word")
	s.see("6 of 7 lives")
	s.press("/" + word + "\r")
	s.see("Me: 1 miss · Best play:")
	s.click("Copy the result")
	s.see("sent to the clipboard")
	s.press(escape)
	s.see("Won 1 of 1 · Streak 1 (best 1) · Daily streak 1")

	s = startScreen(t, "daily")
	s.see("Daily streak: 1 (best 1)")
	if out := plain("a\n", "daily"); !strings.Contains(out, "\n❌🟩\n") || strings.Contains(out, "Guess:") {
		t.Errorf("coming back printed:\n%s", out)
	}
	if out := plain("", "stats", "--json"); out != `{"won":1,"lost":0,"streak":1,"best_streak":1,"missed":{}}`+"\n" {
		t.Errorf("the statistics are %s", out)
	}
	if out := plain("", "games"); !strings.HasPrefix(out, "No saved games") {
		t.Errorf("the games are:\n%s", out)
	}
}

func TestTheMenuStartsTheClassroomServer(t *testing.T) {
	// The only xdg-open on the path notes its link, and the server stays on loopback.
	bin := t.TempDir()
	opened := filepath.Join(bin, "opened")
	if err := os.WriteFile(filepath.Join(bin, "xdg-open"), []byte("#!/bin/sh\necho \"$1\" >"+opened), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", bin)
	t.Setenv("HANGMAN_DATA", t.TempDir())
	t.Setenv("HANGMAN_LAN", "false")
	t.Setenv("HANGMAN_LISTEN", "127.0.0.1:0")
	s := startScreen(t)
	s.click("Start the classroom server")
	s.see("Ctrl-C stops it")
	var link []byte
	testkit.Eventually(t, "the desk is opened", func() bool {
		link, _ = os.ReadFile(opened)
		return strings.Contains(string(link), "/desk#desk.")
	})
	server, _, _ := strings.Cut(string(link), "/desk")
	s.see(server)
	reply := testkit.Must(http.Get(server + "/healthz"))
	defer reply.Body.Close()
	s.press("\x03")
	if err := s.cmd.Wait(); err != nil || reply.StatusCode != http.StatusOK {
		t.Errorf("the server answered %s and ended with %v", reply.Status, err)
	}
}
