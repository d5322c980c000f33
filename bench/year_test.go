//go:build linux

package bench

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/card"
	"github.com/hangman/hangman/internal/engine/class"
	"github.com/hangman/hangman/internal/engine/deckstore"
	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/store/postgres"
	"github.com/hangman/hangman/internal/store/sqlite"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
)

// A school year.
const (
	yearClasses, classPupils = 10, 35
	yearLists, listWords     = 40, 20
)

// A school is a server with classes, and what its teacher has of the last one.
type school struct {
	*testkit.Server
	desk, list string
	class      *class.Class
}

// openSchool stores so many classes with so many weeks of work, and then starts a server on them.
func openSchool(b *testing.B, storeName string, classes, weeks int) (s school) {
	var db store.Store
	args := []string{"--data", b.TempDir()}
	if storeName == "postgres" {
		args = []string{"--database", testkit.StartPostgres(b).URL}
		db = must(postgres.Open(b.Context(), args[1]))
	} else {
		db = must(sqlite.Open(b.Context(), filepath.Join(args[1], "server.db")))
	}
	const year = 365 * 24 * time.Hour
	desks := desk.New(db, room.New(db, deckstore.New(db), room.Options{}), desk.Options{Keep: year, KeepResults: year})
	s.desk = must(desks.Create()).Token
	key := must(desks.Unlock(s.desk))
	words, _ := wordlist.Builtin("en")
	var packed class.Packed
	var lists [][]hangman.Entry
	for week := range weeks {
		entries := slices.Clone(words.Entries[week*listWords:][:listWords])
		for i := range entries {
			entries[i].Hint = "what the word means, in brief"
		}
		lists = append(lists, entries)
		s.list = must(desks.SaveList(desk.List{Title: fmt.Sprint("Week ", week+1), Lang: "en", Entries: entries}, key.Desk)).ID
		packed.Assignments = append(packed.Assignments, class.Assignment{
			ID: fmt.Sprint("week", week), ListName: class.ListName{Saved: s.list}, Activities: record.Activities[:],
			Made: mondayOf(week).UnixMilli(),
		})
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range classes {
		id := must(desks.Classes.Receive(packed, card.Place{Desk: key.Desk}))
		place := class.Desk{ID: key.Desk, Classes: []string{id}}
		packed.Pupils = nil
		for i := range classPupils {
			packed.Pupils = append(packed.Pupils, class.PackedPupil{Origin: fmt.Sprint(id, i), Name: fmt.Sprint("Pupil ", i)})
		}
		must(desks.Classes.Merge(b.Context(), place, id, packed))
		for _, pupil := range packed.Pupils {
			must(desks.Classes.MergeResults(b.Context(), place, pupil.Origin, yearOf(random, lists, packed)))
		}
		s.class = must(desks.Classes.Open(id, key))
	}
	if err := db.Close(); err != nil {
		b.Fatal(err)
	}
	s.Server = testkit.StartServer(b, append(args, "--rate-limit", "0")...)
	return s
}

func mondayOf(week int) time.Time { return time.Now().AddDate(0, 0, 7*(week-yearLists)) }

// yearOf returns five attempts at each word, on five days: a card, a board, and three spellings of which a third are wrong.
func yearOf(random *rand.Rand, lists [][]hangman.Entry, packed class.Packed) (all class.PackedResults) {
	all.Sources = map[string]record.Source{}
	for week, entries := range lists {
		for _, e := range entries {
			all.Sources[strings.ToLower(e.Word)] = record.SourceOf(e, packed.Assignments[week].Saved, "en")
			for day := range 5 {
				r := record.Result{At: mondayOf(week).AddDate(0, 0, day).UnixMilli() + 1000, Word: e.Word}
				switch {
				case day == 0:
					r.Activity, r.Verdict = record.Cards, record.Seen
				case day == 1:
					r.Activity, r.Verdict, r.Misses = record.Hangman, record.Solved, random.IntN(6)
				case random.IntN(3) > 0:
					r.Activity, r.Verdict, r.Answer = record.Spelling, record.Right, e.Word
				default:
					r.Activity, r.Verdict, r.Misses = record.Spelling, record.Wrong, 1
					r.Answer = e.Word + string(rune('a'+random.IntN(4)))
				}
				all.Results = append(all.Results, r)
			}
		}
	}
	return all
}

func (s school) call(route, token, body string) []byte {
	method, path, _ := strings.Cut(route, " ")
	request := must(http.NewRequest(method, s.URL+"/api/v1"+path, strings.NewReader(body)))
	request.Header.Set("Authorization", "Bearer "+token)
	request.Close = true // the server may be restarted before the next one
	response := must(http.DefaultClient.Do(request))
	defer response.Body.Close()
	reply := must(io.ReadAll(response.Body))
	if response.StatusCode >= http.StatusMultipleChoices {
		panic(route + " got " + string(reply))
	}
	return reply
}

func (s school) ticket(route, token, body string) (t protocol.Ticket) {
	if err := json.Unmarshal(s.call(route, token, body), &t); err != nil {
		panic(err)
	}
	return t
}

// race has the class play a race of five words, one move at a time, and returns the median milliseconds of a move.
func (s school) race(b *testing.B) float64 {
	const rounds = 5
	setup := fmt.Sprintf(`{"class":%q,"rounds":%d,"manual_pace":true,"entries":[{"word":"fox"}]}`, s.class.ID, rounds)
	opened := s.ticket("POST /rooms", s.desk, setup)
	host := dial(b, s.Server, s.Client().Resume(opened.Token))
	var pupils []player
	for _, p := range s.class.Pupils {
		seat := s.ticket("POST /rooms/"+opened.Code+"/players", p.Token(), "")
		pupils = append(pupils, dial(b, s.Server, s.Client().Resume(seat.Token)))
	}
	var times []float64
	for round, next := 1, "start"; round <= rounds; round, next = round+1, "next" {
		host.act(`{"type":%q}`, next)
		for _, guess := range []string{"e", "fix", "fox"} {
			for _, pupil := range pupils {
				times = append(times, milliseconds(func() { pupil.act(`{"type":"guess","round":%d,"guess":%q}`, round, guess) }))
			}
		}
	}
	return middle(times)
}

func milliseconds(work func()) float64 {
	start := time.Now()
	work()
	return float64(time.Since(start).Microseconds()) / 1000
}

func middle(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// BenchmarkSchoolYear opens the grid of a year's results, and sets a move beside one in a database with no results.
// "cold" is the first request after a restart, and "after-race" has 525 new results to enter.
func BenchmarkSchoolYear(b *testing.B) {
	for _, storeName := range []string{"sqlite", "postgres"} {
		b.Run(storeName, func(b *testing.B) {
			full, empty := openSchool(b, storeName, yearClasses, yearLists), openSchool(b, storeName, 1, 0)
			times := map[string][]float64{}
			open := func(name, query string, cells int) {
				var grid []byte
				took := milliseconds(func() { grid = full.call("GET /classes/"+full.class.ID+"/grid"+query, full.desk, "") })
				times[name] = append(times[name], took)
				if n := bytes.Count(grid, []byte(`"known"`)) + bytes.Count(grid, []byte(`"shaky"`)); n < cells {
					b.Fatalf("the grid has %d cells that are known or shaky, want %d", n, cells)
				}
			}
			for range 5 {
				for name, query := range map[string]string{"list": "?saved=" + full.list, "year": ""} {
					cells := map[string]int{"list": classPupils * listWords, "year": classPupils * listWords * yearLists}[name]
					full.Kill()
					full.Start()
					open(name+"-cold-ms", query, cells)
					open(name+"-ms", query, cells)
				}
				ours, theirs := full.race(b), empty.race(b)
				open("year-after-race-ms", "", 1)
				times["move-ms"] = append(times["move-ms"], ours)
				times["times-an-empty-one"] = append(times["times-an-empty-one"], ours/theirs)
			}
			for name, all := range times {
				b.ReportMetric(middle(all), name)
			}
		})
	}
}
