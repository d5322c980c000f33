package room_test

import (
	"encoding/json"
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hangman/hangman/internal/describe"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

// A fixture is a room as the release with format 1 stored it, and what that
// server answered about it. Its views lack the keyboard and the time left.
type fixture struct {
	Code    string
	At      int64                      // in Unix milliseconds
	Records map[string]json.RawMessage // by "kind/name"
	Tokens  map[string]string          // by nickname, or "host"
	Views   map[string]protocol.View
	Report  protocol.Report
}

// reopen sets the clock to the moment of a fixture, and starts a server on its records.
func reopen(t *testing.T, name string) (*class, fixture) {
	var f fixture
	wantError(t, json.Unmarshal(testkit.Must(os.ReadFile("testdata/format1/"+name+".json")), &f), nil)
	time.Sleep(time.Until(time.UnixMilli(f.At)))
	c := &class{t: t, db: newSpy()}
	for key, data := range f.Records {
		put(t, c.db, key, data)
	}
	c.rooms = newService(c.db, room.Options{})
	c.host = c.rooms.Seat(f.Code, f.Tokens["host"])
	return c, f
}

func put(t *testing.T, db store.Store, key string, data []byte) {
	kind, name, _ := strings.Cut(key, "/")
	w := store.Write{Key: store.Key{Kind: kind, Name: name}, Record: store.Record{Version: 1, Data: data}}
	w.Expires = math.MaxInt64
	wantError(t, db.Put(t.Context(), w), nil)
}

func wantSameJSON(t *testing.T, got, want any) {
	t.Helper()
	gotJSON, wantJSON := string(testkit.Must(json.Marshal(got))), string(testkit.Must(json.Marshal(want)))
	if gotJSON != wantJSON {
		t.Errorf("got\n%s\nwant\n%s", gotJSON, wantJSON)
	}
}

// laterActions are those that the release with format 1 lacked.
var laterActions = []protocol.ActionType{
	protocol.ActionPause, protocol.ActionLastCall, protocol.ActionHelp, protocol.ActionRename, protocol.ActionAdmit,
}

// wantAnswers compares a server's answers with the fixture's, in all that those have.
func (f fixture) wantAnswers(t *testing.T, rooms *room.Service) {
	t.Helper()
	for who, want := range f.Views {
		v := describe.View(testkit.Must(rooms.Seat(f.Code, f.Tokens[who]).View(t.Context())), message.English)
		v.Facts, v.TimeLeftMS = nil, 0
		if v.Board != nil {
			v.Board.Keys, v.Board.NextHint, v.Board.Late = nil, "", false
		}
		v.Actions = slices.DeleteFunc(v.Actions, func(a protocol.ActionType) bool { return slices.Contains(laterActions, a) })
		for i := range v.Sides {
			v.Sides[i].Note = ""
		}
		wantSameJSON(t, v, want)
	}
	report := describe.Report(testkit.Must(rooms.Host(f.Code).Report(t.Context())), message.English)
	wantSameJSON(t, inReleasedTerms(report), inReleasedTerms(f.Report))
}

// inReleasedTerms leaves out what the release with format 1 lacked or got wrong. It had no rows for
// teams, and it put a letter that was never found before one that was more often wrong.
func inReleasedTerms(report protocol.Report) protocol.Report {
	report.Teams = nil
	slices.SortFunc(report.Letters, func(a, b protocol.LetterResult) int { return strings.Compare(a.Letter, b.Letter) })
	return report
}

func TestARoomOfFormat1AnswersAsItDid(t *testing.T) {
	for _, file := range testkit.Must(os.ReadDir("testdata/format1")) {
		name := strings.TrimSuffix(file.Name(), filepath.Ext(file.Name()))
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				c, f := reopen(t, name)
				f.wantAnswers(t, c.rooms)

				table := store.Table[room.Room]{Store: c.db, Kind: room.Kind}
				testkit.Must(table.Apply(f.Code, func(r *room.Room) (*room.Room, error) {
					if r == nil {
						return nil, nil
					}
					return new(*r), nil
				}))
				stored := testkit.Must(c.db.Get(t.Context(), store.Key{Kind: "room", Name: f.Code}, 0)).Data
				if !strings.HasPrefix(string(stored), `{"format":2,`) {
					t.Errorf("it is stored again as %s", stored)
				}
				f.wantAnswers(t, newService(c.db, room.Options{}))
			})
		})
	}
}

func TestFormat1NamesThatTheProgramGaveAreTranslated(t *testing.T) {
	// Each text has the sides and their players, and then who made the last move.
	for name, want := range map[string]string{
		"solo":       "Ṕľáýéŕ: Ṕľáýéŕ; ",
		"solo-named": "Ada: Ada; ",
		"one-screen": "Ṕľáýéŕ 1: ; Ṕľáýéŕ 2: ; ",
		"lobby":      "Player: Player; Ṕľáýéŕ 2: ; ",
		"teams":      "Ťéáḿ 1: Ms Ito, Player; Ťéáḿ 2: R2 D2; Ťéáḿ 3: ; R2 D2",
		"typed-race": "Ada: Ada; Bo: Bo; Ɓóť (ḿéďíúḿ): Ɓóť (ḿéďíúḿ); ",
		"bots": "Ťéáḿ 1: Ada, Ɓóť (éášý), Ɓóť 3 (éášý), Ɓóť (ĥáŕď); " +
			"Ťéáḿ 2: Ɓóť 2 (éášý); Ɓóť 2 (éášý)",
	} {
		synctest.Test(t, func(t *testing.T) {
			c, _ := reopen(t, name)
			v := describe.View(c.view(c.host), message.Pseudo)
			var got string
			for _, side := range v.Sides {
				var players []string
				for _, p := range side.Players {
					players = append(players, p.Name)
				}
				got += side.Name + ": " + strings.Join(players, ", ") + "; "
			}
			if v.Board != nil && v.Board.Last != nil {
				got += v.Board.Last.Name
			}
			if got != want {
				t.Errorf("%s: got %q, want %q", name, got, want)
			}
		})
	}
}

func TestFormat1DealsOnFromItsPlace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, _ := reopen(t, "solo")
		c.guess(c.host, "jigsaw")
		c.act(c.host, protocol.Action{Type: protocol.ActionNext})
		c.guess(c.host, "fjord")
		c.want(c.host, "between fjord -0 [3]")
	})
}

func TestFormat1KeepsASecretThatWasTypedAhead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, f := reopen(t, "typed-race")
		c.act(c.host, protocol.Action{Type: protocol.ActionSkip})
		hint := c.act(c.host, protocol.Action{Type: protocol.ActionNext}).Board.Hint
		if hint != "striped" {
			t.Errorf("the hint is %q", hint)
		}
		bo := c.rooms.Seat(f.Code, f.Tokens["Bo"])
		c.guess(bo, "zebra")
		c.want(bo, "playing zebra -0 [24 24 0]")
	})
}

func TestFormat1KeepsItsReportWhenPlayedOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, f := reopen(t, "typed-race")
		c.guess(c.rooms.Seat(f.Code, f.Tokens["Bo"]), "z quokka")
		c.do(c.host, protocol.ActionEnd)
		c.do(c.host, protocol.ActionRematch)
		c.wantMatches(`lynx 1/2, quokka 1/2
			1 Ada 24 +2 -0 [0 lost]
			2 Bo 22 +1 -2 [lost 1]
			3 Bot (medium) 0 +0 -0 [out out]`)
	})
	synctest.Test(t, func(t *testing.T) {
		c, _ := reopen(t, "one-screen")
		c.guess(c.host, "z i g s a w")
		c.wantReport(`quartz 1/1, jigsaw 1/1
			1 Player 1 1 +5 -0 [lost 0]
			1 Player 2 1 +0 -1 [1 lost]`)
	})
}

func TestAFinishedMatchOfFormat1IsAmongTheRoomsMatches(t *testing.T) {
	const released = `{"format":1,"value":{"match":{
		"settings":{"preset":"race","lives":7,"rounds":2,"hints":"request"},"version":9,"phase":"over",
		"players":[{"id":1,"side":-1},{"id":2,"name":"Ada","side":0,"right":4,"wrong":2},{"id":3,"name":"Bo","side":1}],
		"last_id":3,"sides":[{"score":44,"marks":[2,0]},{"marks":[-1]}],
		"boards":[{"moves":["dog"],"last":{"result":"found"}},{"closed":true,"last":{"result":"resigned"}}],
		"round":2,"number":2,"word":{"text":"dog","alphabet":{"lang":"en"}},
		"played":[{"word":"cat","tried":1,"solved":1},{"word":"dog","tried":2,"solved":1}]}}}`
	const want = `cat 1/1, dog 1/2
		1 Ada 44 +4 -2 [2 0]
		2 Bo 0 +0 -0 [out lost]`
	c := &class{t: t, db: newSpy()}
	put(t, c.db, "room/A", []byte(released))
	c.host = newService(c.db, room.Options{}).Host("A")
	c.join("Cy")
	c.wantReport(want)
	c.host = newService(c.db, room.Options{}).Host("A")
	c.wantMatches(want)
}

func TestFormat1GainsNoTime(t *testing.T) {
	// The turn began two minutes into the word, and no player's time says so.
	const released = `{"format":1,"value":{"match":{
		"settings":{"preset":"duel","lives":5,"points":5,"seconds":20,"teams":2,"one_screen":true},"phase":"playing",
		"players":[{"id":1,"side":-1}],"sides":[{},{}],"boards":[{}],"round":1,"number":1,
		"word":{"text":"dog","alphabet":{"lang":"en"}},"began":1000,"deadline":141000}}}`
	synctest.Test(t, func(t *testing.T) {
		c := &class{t: t, db: newSpy()}
		put(t, c.db, "room/A", []byte(released))
		c.host = newService(c.db, room.Options{}).Host("A")
		c.wantTimeLeft(20 * time.Second)
	})
}

func TestFormat1BotsPlayOnAndKeepTheirNumbers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, _ := reopen(t, "bots")
		c.addBot("easy", 2)
		added := c.view(c.host).Names.Players[7].String()
		if added != "Bot 4 (easy)" {
			t.Errorf("the next bot is %s", added)
		}
		time.Sleep(6 * time.Second)
		guesses := c.view(c.host).Board.Guesses
		if len(guesses) <= 2 {
			t.Errorf("the guesses are still %q", guesses)
		}
	})
}

func TestADamagedRoomOfFormat1IsRefused(t *testing.T) {
	const settings = `"settings":{"preset":"duel"}`
	for _, value := range []string{
		`null`, `[]`, `{}`, `{"match":7}`, `{"match":{}}`,
		`{"match":{` + settings + `,"players":{}}}`,
		`{"match":{` + settings + `,"players":[null]}}`,
		`{"match":{` + settings + `,"players":[{"side":-1}],"word":"cat"}}`,
		`{"match":{` + settings + `,"players":[{"side":-1}],"boards":[{"last":{"name":7}}]}}`,
	} {
		db := store.NewMemory()
		put(t, db, "room/A", []byte(`{"format":1,"value":`+value+`}`))
		_, err := newService(db, room.Options{}).Host("A").View(t.Context())
		if !errors.As(err, new(store.Unreadable)) {
			t.Errorf("%s: got %v", value, err)
		}
	}
}
