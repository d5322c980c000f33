package class_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/card"
	"github.com/hangman/hangman/internal/engine/class"
	"github.com/hangman/hangman/internal/engine/deckstore"
	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

const (
	day  = 24 * time.Hour
	keep = 200 * day
)

func must[T any](value T, err error) T    { return testkit.Must(value, err) }
func errorOf[T any](_ T, err error) error { return err }

// A school is one server with a teacher's desk, and her class of Ada, Bo and Cy.
type school struct {
	*testing.T
	*class.Service
	ctx   context.Context
	db    store.Store
	desks *desk.Service
	rooms *room.Service
	key   card.Key
	id    string
}

// inSchool runs a test on a clock that only sleeping moves. It starts at nine on a Monday.
func inSchool(t *testing.T, test func(s *school)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(time.Date(2031, 3, 3, 9, 0, 0, 0, time.UTC)))
		s := serverOn(t, store.NewMemory())
		s.key = must(s.desks.Unlock(must(s.desks.Create()).Token))
		s.id = s.newClass("Ada", "Bo", "Cy")
		test(s)
	})
}

func serverOn(t *testing.T, db store.Store) *school {
	rooms := room.New(db, deckstore.New(db), room.Options{Keep: 7 * day, KeepResults: keep})
	desks := desk.New(db, rooms, desk.Options{KeepResults: keep})
	return &school{T: t, Service: desks.Classes, ctx: t.Context(), db: db, desks: desks, rooms: rooms}
}

// again returns another server on the same store, or the same one after a restart.
func (s *school) again() *school {
	other := serverOn(s.T, s.db)
	other.key, other.id = s.key, s.id
	return other
}

func (s *school) newClass(names ...string) string {
	c, _, err := s.Create(class.Setup{Name: "4B", Pupils: names, UTCOffset: new(0)}, s.key.Desk)
	return must(c, err).ID
}

func (s *school) class() *class.Class { return must(s.Open(s.id, s.key)) }

func (s *school) pupil(name string) class.Pupil {
	pupils := s.class().Pupils
	return pupils[slices.IndexFunc(pupils, func(p class.Pupil) bool { return p.Name == name })]
}

func (s *school) visit(name string) class.Visitor { return must(s.Identify(s.pupil(name).Token())) }

// entries gives each word itself backwards as its hint, so that a test can tell which is asked for.
func entries(words string) (all []hangman.Entry) {
	for word := range strings.FieldsSeq(words) {
		all = append(all, hangman.Entry{Word: word, Hint: backwards(word)})
	}
	return all
}

func backwards(word string) string {
	letters := []rune(word)
	slices.Reverse(letters)
	return string(letters)
}

// assign sets a new list in every activity, and returns the ids of the assignment and the list.
func (s *school) assign(list desk.List) (id, saved string) {
	saved = must(s.desks.SaveList(list, s.key.Desk)).ID
	terms := class.Terms{Activities: record.Activities[:], Due: time.Now().Add(4 * day).UTC().Format(time.DateOnly)}
	c := must(s.Assign(s.id, s.key, class.ListName{Saved: saved}, terms))
	return c.Assignments[len(c.Assignments)-1].ID, saved
}

func (s *school) assignWords(words string) (id, saved string) {
	return s.assign(desk.List{Lang: "en", Entries: entries(words)})
}

func (s *school) act(seat room.Seat, a protocol.Action) match.View {
	a.Round = must(seat.View(s.ctx)).Round
	time.Sleep(time.Second)
	return must(seat.Act(s.ctx, a))
}

// spell plays a pupil's practice to its end, and returns the words that were asked for, in order.
// A slip such as "cat:kat" is made once each time that it is given. With no assignment it is the words that came back.
func (s *school) spell(name, assignment string, slips ...string) (asked []string) {
	seat := must(s.Practise(s.ctx, s.visit(name), class.Practice{Assignment: assignment, Activity: record.Spelling}))
	for {
		word := backwards(must(seat.View(s.ctx)).Board.Hint)
		asked = append(asked, word)
		if i := slices.IndexFunc(slips, func(slip string) bool { return strings.HasPrefix(slip, word+":") }); i >= 0 {
			word = strings.TrimPrefix(slips[i], word+":")
			slips = slices.Delete(slices.Clone(slips), i, i+1)
		}
		if s.act(seat, protocol.Action{Type: protocol.ActionAnswer, Answer: word}).Phase == protocol.PhaseOver {
			return asked
		}
		s.act(seat, protocol.Action{Type: protocol.ActionNext})
	}
}

// race opens a room for the class, on words in their order.
func (s *school) race(settings protocol.Settings, words string) room.Seat {
	settings.InOrder, settings.WholeList, settings.ManualPace = true, true, true
	setup := protocol.Setup{Settings: settings, Words: protocol.Words{Entries: entries(words), Lang: "en"}}
	return must(s.rooms.CreateFor(s.ctx, s.class().Roster(), setup, card.Place{Desk: s.key.Desk}))
}

func (s *school) join(host room.Seat, name string) room.Seat {
	return must(s.Join(s.ctx, s.visit(name), host.Code))
}

func (s *school) guess(seat room.Seat, guesses string) {
	for guess := range strings.FieldsSeq(guesses) {
		s.act(seat, protocol.Action{Type: protocol.ActionGuess, Guess: guess})
	}
}

func (s *school) do(seat room.Seat, action protocol.ActionType) {
	s.act(seat, protocol.Action{Type: action})
}

func (s *school) grid(scope class.Scope) class.Grid {
	return must(must(s.Read(s.ctx, s.id, s.key)).Grid(scope))
}

// wantGrid takes the words, and then each pupil with a sign for each: . not met, o met, ! shaky, K known.
func (s *school) wantGrid(scope class.Scope, want string) {
	s.Helper()
	signs := map[class.State]string{class.NotMet: ".", class.Met: "o", class.Shaky: "!", class.Known: "K"}
	g := s.grid(scope)
	var parts []string
	for _, column := range g.Words {
		parts = append(parts, column.Word)
	}
	for _, row := range g.Pupils {
		line := row.Name + ":"
		for _, state := range row.States {
			line += signs[state]
		}
		parts = append(parts, line)
	}
	s.want(strings.Join(parts, " "), want)
}

func (s *school) wantResults(name, want string) {
	s.Helper()
	var lines []string
	for _, r := range must(s.Results(s.ctx, s.class(), s.pupil(name).ID)) {
		line := strings.TrimSpace(fmt.Sprint(r.Word, " ", r.Verdict, " ", r.Misses, " ", r.Answer))
		if r.Helped {
			line += " helped"
		}
		if r.Excused {
			line += " excused"
		}
		lines = append(lines, line)
	}
	s.want(strings.Join(lines, "; "), want)
}

func (s *school) want(got any, want string) {
	s.Helper()
	if fmt.Sprint(got) != want {
		s.Errorf("got  %v\nwant %s", got, want)
	}
}

func (s *school) wantError(got, want error) {
	s.Helper()
	if !errors.Is(got, want) {
		s.Errorf("got %v, want %v", got, want)
	}
}

// stored returns everything in the store, as text.
func (s *school) stored() string {
	var all strings.Builder
	for kind := range must(s.db.Sweep(s.ctx)) {
		for _, row := range must(s.db.Scan(s.ctx, kind, "")) {
			fmt.Fprintln(&all, kind, row.Name, string(row.Data))
		}
	}
	return all.String()
}

var allWords = class.Scope{}

func ofList(saved string) class.Scope { return class.Scope{ListName: class.ListName{Saved: saved}} }
