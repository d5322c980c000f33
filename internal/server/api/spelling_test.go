package api_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/hangman/hangman/protocol"
)

func TestASpellingMatchsCSVHasItsOwnHeadingsAndTheMisspellings(t *testing.T) {
	c := newCaller(t)
	const setup = `{"preset":"race","activity":"spelling","rounds":1,"entries":[{"word":"cow","hint":"moo"}]}`
	room := decode[protocol.Ticket](t, c.ok("POST /rooms", setup))
	host, path := c.as(room.Token), "/rooms/"+room.Code
	var pupils []caller
	for _, name := range []string{"Ada", "Bo"} {
		pupils = append(pupils, c.as(decode[protocol.Ticket](t, c.ok("POST "+path+"/players", `{"name":"`+name+`"}`)).Token))
	}
	host.ok("POST "+path+"/actions", `{"type":"start"}`)
	pupils[0].ok("POST "+path+"/actions", `{"type":"answer","round":1,"answer":"cow"}`)
	pupils[1].ok("POST "+path+"/actions", `{"type":"answer","round":1,"answer":"=kow"}`)

	const want = "Name,Place,Score,Words right,Words wrong,Spelling of cow\n" +
		"Ada,1,10,1,0,right\nBo,2,0,0,1,wrong\nMisspellings,,,,,'=kow (1)\n"
	match := decode[[]protocol.Match](t, host.ok("GET "+path+"/matches", ""))[0]
	for _, from := range []string{path, "/matches/" + match.ID} {
		if got := host.ok("GET "+from+"/report.csv", ""); got != want {
			t.Errorf("%s has %q, want %q", from, got, want)
		}
	}
}

func TestTheKeysDoNotGiveAwayAWordThatTheHostTypes(t *testing.T) {
	c := newCaller(t)
	const setup = `{"preset":"race","activity":"spelling","typed":true,"lang":"ja"}`
	room := decode[protocol.Ticket](t, c.ok("POST /rooms", setup))
	host, path := c.as(room.Token), "/rooms/"+room.Code
	ada := c.as(decode[protocol.Ticket](t, c.ok("POST "+path+"/players", `{"name":"Ada"}`)).Token)
	host.ok("POST "+path+"/actions", `{"type":"start"}`)
	host.ok("POST "+path+"/actions", `{"type":"secret","word":"食べる","hint":"to eat"}`)
	seen := ada.ok("GET "+path, "")
	isKana := func(key string) bool { return !unicode.Is(unicode.Han, []rune(key)[0]) }
	kanji := slices.DeleteFunc(decode[protocol.View](t, seen).Board.Spelling.Keys, isKana)
	if len(kanji) != 40 || strings.Count(seen, "食") != 1 {
		t.Errorf("Ada sees %s", seen)
	}
}
