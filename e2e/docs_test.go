package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/hangman/hangman/internal/testkit"
)

func manual() []string {
	return append(testkit.Must(filepath.Glob("../docs/*.md")), "../README.md", "../CONTRIBUTING.md")
}

func TestTheManualsCommandsRun(t *testing.T) {
	server, dir, book := testkit.StartServer(t, "--data", t.TempDir()), t.TempDir(), excelize.NewFile()
	if book.SetSheetCol("Sheet1", "A1", &[]string{"otter", "lynx", "heron"}) != nil || book.SaveAs(dir+"/vocabulary.xlsx") != nil {
		t.Fatal("cannot write a workbook")
	}
	host := strings.TrimPrefix(server.URL, "http://")
	code, token, ran := "", "", 0
	for _, page := range manual() {
		for _, found := range regexp.MustCompile(`(?m)^(?:\$ )?((?:hangman|curl) [^#\n]*)`).FindAllStringSubmatch(blocks(page), -1) {
			command := strings.NewReplacer("127.0.0.1:8080", host, "localhost:8080", host, "BCDFGH", code, "curl ", "curl --fail --noproxy '*' ").Replace(found[1])
			if regexp.MustCompile(`^hangman (serve|duel)`).MatchString(command) {
				command += " --help" // they run until they are stopped, so only their flags are checked here
			}
			cmd := exec.Command("sh", "-c", command)
			cmd.Dir = dir
			cmd.Env = append(os.Environ(), "DISPLAY=", "HANGMAN_SERVER="+server.URL, "TOKEN="+token, "PATH="+filepath.Dir(testkit.Binary)+":"+os.Getenv("PATH"))
			out, err := cmd.CombinedOutput()
			if ran++; err != nil {
				t.Errorf("%s: %s: %v\n%s", page, command, err, out)
			}
			if made := regexp.MustCompile(`/r/(\w+)|"token":"([^"]+)`).FindStringSubmatch(string(out)); made != nil {
				code, token = made[1], made[2]
			}
		}
	}
	if ran < 15 {
		t.Errorf("found only %d commands", ran)
	}
}

func blocks(page string) string {
	return strings.Join(regexp.MustCompile("(?s)```(sh|console)\n.*?```").FindAllString(string(testkit.Must(os.ReadFile(page))), -1), "\n")
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	for _, page := range manual() {
		for _, link := range regexp.MustCompile(`\]\(([^)#:]+)[)#]`).FindAllSubmatch(testkit.Must(os.ReadFile(page)), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), string(link[1]))); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}
