//go:build linux

package server

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/testkit"
)

type schema struct {
	Ref        string `json:"$ref"`
	Type       any
	Enum       []any
	Items      *schema
	Properties map[string]*schema
	Required   []string
	Encoding   string `json:"contentEncoding"`
}

type apiDocument struct {
	Paths map[string]map[string]struct {
		RequestBody struct {
			Content map[string]struct{ Schema *schema }
		}
	}
	Components struct{ Schemas map[string]*schema }
}

// Each of these is JSON, and most are of a type that the validator lets through.
var (
	oddTexts = []string{
		`""`, `" "`, `"\u0000"`, `"a\u0000b"`, `"\ud800"`, `"\u001b[2J"`, `"\u0301"`, `"👩‍👩‍👧"`, `"../.."`, `"%s{{.x}}"`, `"a"`,
		`"cat"`, `"ß İ"`, `"en"`, `"en/easy"`, `"0x0"`, `"3"`, `"heart"`, `"ab\nc"`, `"` + strings.Repeat("é", 300) + `"`,
	}
	oddNumbers = []string{"0", "1", "2", "-1", "7", "100", "2147483648", "9223372036854775807", "-9223372036854775808"}
	oddFiles   = []string{`""`, `"AA=="`, `"Y2F0CmRvZwo="`, `"UEsDBA=="`, `"iVBORw0KGgo="`, `"//4="`, `"W3t9XQ=="`}
	oddValues  = []string{"null", "[]", "{}", "[null]", "[[]]", "true", "1e999", "0.5", `"x"`}
	oddNames   = []string{"%00", "%FF", "a%2Fb", "-", "0", "a-0", "a-99999999999999999999", strings.Repeat("a", 3000)}
	notJSON    = []string{"", " ", "{", `{"a":`, "\x00\xff", "null", "[]", "7", "{}{}", strings.Repeat("[", 15_000)}
)

// A mangler makes values that nearly fit a schema.
type mangler struct {
	*rand.Rand
	schemas map[string]*schema
}

func (m mangler) pick(from []string) string { return from[m.IntN(len(from))] }

func (m mangler) value(s *schema) string {
	if s == nil || m.IntN(25) == 0 {
		return m.pick(oddValues)
	}
	switch kind := fmt.Sprint(s.Type); {
	case s.Ref != "":
		return m.value(m.schemas[path.Base(s.Ref)])
	case s.Enum != nil:
		return string(must(json.Marshal(s.Enum[m.IntN(len(s.Enum))])))
	case s.Encoding != "":
		return m.pick(oddFiles)
	case strings.Contains(kind, "object"):
		return m.object(s)
	case strings.Contains(kind, "array"):
		return "[" + m.value(s.Items) + strings.Repeat(","+m.value(s.Items), m.IntN(3)) + "]"
	case strings.Contains(kind, "integer"):
		return m.pick(oddNumbers)
	case strings.Contains(kind, "boolean"):
		return "true"
	}
	return m.pick(oddTexts)
}

// object has about two members that it need not have, since each more makes an early refusal likelier.
func (m mangler) object(s *schema) string {
	var members []string
	for _, name := range slices.Sorted(maps.Keys(s.Properties)) {
		if slices.Contains(s.Required, name) || m.IntN(len(s.Properties)+1) < 2 {
			members = append(members, fmt.Sprintf("%q:%s", name, m.value(s.Properties[name])))
		}
	}
	return "{" + strings.Join(members, ",") + "}"
}

// aThing makes what a route is about, and returns its name and the token that opens it.
func aThing(s *testkit.Server, route string) (name, token string) {
	type receipt struct{ ID, Code, Token string }
	create := func(route, body string) (made receipt) {
		must(0, json.Unmarshal([]byte(call(s, route, token, body).body), &made))
		return made
	}
	const words = `"entries":[{"word":"cat"},{"word":"dog"}]`
	token = create("POST /api/v1/desks", "").Token
	switch kind := strings.Split(route, "/")[3]; kind {
	case "rooms":
		return create("POST /api/v1/rooms", `{"name":"Ada",`+words+"}").Code, token
	case "games":
		game := call(s, "POST /api/v1/games", "", "{}").body
		member := func(name string) string { return regexp.MustCompile(name + `":"(.*?)"`).FindStringSubmatch(game)[1] }
		return member("name"), member("token")
	case "worksheets":
		return create("POST /api/v1/worksheets", `{"keep":true,`+words+"}").ID, token
	case "challenges":
		return create("POST /api/v1/challenges", `{"word":"cat"}`).ID, token
	case "lists", "puzzles":
		return create("POST /api/v1/"+kind, "{"+words+"}").ID, token
	}
	return "none", token
}

func TestNoMalformedRequestIsTheServersFault(t *testing.T) {
	onBothStores(t, func(t *testing.T, start func(...string) *testkit.Server) {
		s := start("--rate-limit", "0")
		var document apiDocument
		must(0, json.Unmarshal([]byte(call(s, "GET /api/v1/openapi.json", "", "").body), &document))
		m := mangler{rand.New(rand.NewPCG(14, 0)), document.Components.Schemas}
		parameter := regexp.MustCompile(`\{\w+\}`)
		statuses := map[int]int{}
		for _, route := range slices.Sorted(maps.Keys(document.Paths)) {
			for _, method := range slices.Sorted(maps.Keys(document.Paths[route])) {
				name, token := aThing(s, route)
				send := func(name, body string) {
					target := strings.ToUpper(method) + " " + parameter.ReplaceAllLiteralString(route, name)
					got := call(s, target, token, body)
					statuses[got.status]++
					if got.status >= http.StatusInternalServerError {
						t.Errorf("%.100s with %.300s: got %d %s", target, body, got.status, got.body)
					}
				}
				takes := document.Paths[route][method].RequestBody.Content["application/json"].Schema
				for _, odd := range oddNames {
					send(odd, m.value(takes))
				}
				for _, body := range notJSON {
					send(name, body)
				}
				for n := 0; takes != nil && n < 10*max(4, m.breadth(takes)); n++ {
					send(name, m.value(takes))
				}
			}
		}
		if min(statuses[http.StatusOK], statuses[http.StatusCreated], statuses[http.StatusUnprocessableEntity]) < 100 {
			t.Errorf("too few requests got far: %v", statuses)
		}
		if strings.Contains(s.Log(), "panic") {
			t.Errorf("the server logged:\n%s", s.Log())
		}
	})
}

func (m mangler) breadth(s *schema) int {
	if s.Ref != "" {
		s = m.schemas[path.Base(s.Ref)]
	}
	return len(s.Properties)
}
