package api_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/testkit"
)

// apiWords are the fields, choices and routes that a refusal may name, in any language.
var apiWords = strings.Fields(`guess word name entries column yes no text json csv svg png html pdf
	GET DELETE api v openapi animals`)

// Each line of malformed.txt is the status and code that the first release answered, and then the request.
func TestAMalformedRequestIsRefusedInOurOwnWords(t *testing.T) {
	c := newCaller(t)
	words := regexp.MustCompile(`[A-Za-z]+`)
	for line := range strings.Lines(string(testkit.Must(os.ReadFile("testdata/malformed.txt")))) {
		parts := append(strings.SplitN(strings.TrimSpace(line), " ", 5), "")
		released, route, body := parts[0]+" "+parts[1], parts[2]+" "+parts[3], parts[4]

		english, translated := c.refused(route, body), c.in(pseudo).refused(route, body)
		for _, got := range []string{
			fmt.Sprint(english.Status, " ", english.Code), fmt.Sprint(translated.Status, " ", translated.Code),
		} {
			if got != released {
				t.Errorf("%s %s: got %s, want %s", route, body, got, released)
			}
		}
		if strings.Contains(english.Detail, "quokka") {
			t.Errorf("%s %s: %q repeats a value, which could be a secret", route, body, english.Detail)
		}
		// A plain word in the pseudo-locale did not come from the catalog. A validator or a parser wrote it.
		allowed := slices.Concat(apiWords, words.FindAllString(body, -1))
		for _, word := range words.FindAllString(translated.Detail, -1) {
			if !slices.Contains(allowed, word) {
				t.Errorf("%s %s: %q is in %q", route, body, word, translated.Detail)
			}
		}
	}
}

func TestARefusalNamesTheFieldAndItsBound(t *testing.T) {
	c := newCaller(t)
	for _, test := range []struct{ route, body, want string }{
		{"POST /worksheets", `{"copies":61}`, "the number of copies must be at most 60"},
		{"POST /worksheets", `{"count":-1}`, "the count of words must be at least 1"},
		{"POST /worksheets", `{"paper":"a5"}`, "paper must be one of these: a4, letter"},
		{"POST /games", `{"lives":1e30}`, "the number of lives has a value that cannot be used"},
		{"POST /games", `{"wrod":"ox"}`, "there is no field wrod; check its spelling"},
		{"POST /games", `{"word":`, "the body of the request is not valid JSON"},
		{"POST /games/one/moves", ``, "the request needs a body of JSON"},
		{"POST /rooms", `{"entries":[{"word":"ox"},{}]}`, "entries[1] lacks the field word"},
		{"POST /rooms", `{"file":"!"}`, "file must be a file's bytes in base64"},
		{
			"POST /rooms", `{"evil":1,"lives":"a","rounds":"a","teams":"a"}`,
			"evil must be true or false; the number of lives must be a whole number; rounds must be a whole number",
		},
	} {
		got := c.refused(test.route, test.body).Detail
		if got != test.want {
			t.Errorf("%s: got %q, want %q", test.body, got, test.want)
		}
	}
}

func TestALargeBodyIsToldItsRoutesLimit(t *testing.T) {
	c := newCaller(t)
	for _, test := range []struct {
		route string
		size  int
		want  string
	}{{"POST /games", 16 << 10, "16 KB"}, {"POST /lists", 4 << 20, "4 MB"}} {
		problem := c.refused(test.route, strings.Repeat(" ", test.size)+"{}")
		got := fmt.Sprint(problem.Status, " ", problem.Code, " ", problem.Detail)
		if got != "413 too_large the request is larger than the limit of "+test.want {
			t.Errorf("%s: got %s", test.route, got)
		}
	}
}
