package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/testkit"
)

func manual() []string {
	return append(testkit.Must(filepath.Glob("../docs/*.md")), "../README.md", "../CONTRIBUTING.md")
}

// An example is a command in the manual, and the standard output that is shown under it.
type example struct{ command, shown string }

var (
	codeBlock   = regexp.MustCompile("(?s)```(sh|console)\n(.*?)```")
	ourCommand  = regexp.MustCompile(`^(hangman|curl)( |$)`)
	lineComment = regexp.MustCompile(`\s+#.*`)
)

// examplesIn returns the hangman and curl commands of a page. In an sh block every line is a command.
// In a console block a command follows "$ ", and the lines under it are its output.
func examplesIn(page string) []example {
	var examples []example
	for _, block := range codeBlock.FindAllStringSubmatch(page, -1) {
		entries := strings.Split(block[2], "\n")
		if block[1] == "console" {
			entries = regexp.MustCompile(`(?m)^\$ `).Split(block[2], -1)
		}
		for _, entry := range entries {
			command, shown, _ := strings.Cut(entry, "\n")
			if ourCommand.MatchString(command) {
				examples = append(examples, example{lineComment.ReplaceAllString(command, ""), shown})
			}
		}
	}
	return examples
}

// shows reports whether what the manual shows is the whole of some output.
// Within a line, "…" stands for some text. On a line of its own, it stands for one line or more.
func shows(shown, output string) bool {
	pattern := "^"
	for line := range strings.Lines(shown) {
		if line == "…\n" {
			pattern += `(.*\n)+`
		} else {
			pattern += strings.ReplaceAll(regexp.QuoteMeta(line), "…", ".+")
		}
	}
	if !strings.HasSuffix(output, "\n") {
		output += "\n" // a page cannot show that the last newline is missing
	}
	return regexp.MustCompile(pattern + "$").MatchString(output)
}

func TestExamplesAreFoundWithTheirOutput(t *testing.T) {
	page := "```sh\ngo vet\nhangman duel  # two players\n```\nhangman is a game\n" +
		"```console\n$ hangman words a\nowl\nhangman\n$ ls\na\n$ curl b\n```\n"
	want := []example{{"hangman duel", ""}, {"hangman words a", "owl\nhangman\n"}, {"curl b", ""}}
	got := examplesIn(page)
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestShownOutputMustMatchWhole(t *testing.T) {
	const output = "Best: e\nWords (2): hen, pen\nDone\n"
	for shown, want := range map[string]bool{
		output:                               true,
		"Best: …\nWords (2): hen, …\nDone\n": true,
		"Best: e\n…\n":                       true,
		"Best: a\n…\n":                       false,
		"Best: .\n…\n":                       false,
		"Best: e\n":                          false,
		"Done\n":                             false,
		"Best: …\nDone\n":                    false,
		output + "…\n":                       false,
	} {
		if shows(shown, output) != want {
			t.Errorf("%q: want %v", shown, want)
		}
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^)#:]+)[)#]`)
	for _, page := range manual() {
		for _, found := range link.FindAllSubmatch(testkit.Must(os.ReadFile(page)), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), string(found[1]))); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}
