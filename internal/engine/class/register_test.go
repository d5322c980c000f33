package class_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/hangman/hangman/internal/engine/card"
	"github.com/hangman/hangman/internal/engine/class"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/protocol"
)

func (s *school) names() (names []string) {
	for _, p := range s.class().Pupils {
		names = append(names, p.Name)
	}
	return names
}

func TestTheTeachersNamesAreTidiedAndNeverScreened(t *testing.T) {
	inSchool(t, func(s *school) {
		must(s.AddPupils(s.id, s.key, []string{"\ufeffDick\t", "", " \u00a0", "\u202bنور\u202c", "Zoe\u0308  de\tLuca"}))
		const want = "[Ada Bo Cy Dick نور Zoë de Luca]"
		s.want(s.names(), want)
		s.wantError(errorOf(s.AddPupils(s.id, s.key, []string{"Di", "ADA"})), protocol.ErrTaken)
		s.wantError(errorOf(s.AddPupils(s.id, s.key, []string{"Di", strings.Repeat("x", 61)})), protocol.ErrInvalid)
		s.wantError(errorOf(s.AddPupils(s.id, s.key, []string{"Di", "a\x1b[2J"})), protocol.ErrInvalid)
		s.wantError(errorOf(s.AddPupils(s.id, card.Key{Token: s.pupil("Ada").Token()}, []string{"Di"})), protocol.ErrBadToken)
		s.want(s.names(), want)
	})
}

func TestNamesShowAndCanBePickedOnlyWhilePickingIsOpen(t *testing.T) {
	inSchool(t, func(s *school) {
		ada, bo := class.Pick{Pupil: s.pupil("Ada").ID}, class.Pick{Pupil: s.pupil("Bo").ID}
		s.wantError(errorOf(s.ForPicking(s.id)), protocol.ErrLocked)
		s.wantError(errorOf(s.Pick(s.id, ada, "")), protocol.ErrLocked)

		must(s.SetPicking(s.id, s.key, class.Picking{Open: true}))
		must(s.ForPicking(strings.ToLower(s.id)))
		key := must(s.Pick(s.id, ada, "retry"))
		s.want(must(s.Identify(key)).Name, "Ada")
		s.wantError(errorOf(s.Pick(s.id, ada, "another")), protocol.ErrTaken)
		s.visit("Bo")
		s.wantError(errorOf(s.Pick(s.id, bo, "")), protocol.ErrTaken)
		s.wantError(errorOf(s.Pick(s.id, class.Pick{Name: "Di"}, "")), protocol.ErrForbidden)

		time.Sleep(31 * time.Minute)
		s.wantError(errorOf(s.ForPicking(s.id)), protocol.ErrLocked)
		s.want(must(s.Pick(s.id, ada, "retry")), key)
		must(s.SetPicking(s.id, s.key, class.Picking{Open: true, NewNames: true}))
		s.wantError(errorOf(s.Pick(s.id, ada, "another")), protocol.ErrTaken)
		must(s.Free(s.id, s.key, ada.Pupil))
		s.wantError(errorOf(s.Identify(key)), protocol.ErrBadToken)
		must(s.Pick(s.id, ada, "another"))

		s.want(must(s.Pick(s.id, class.Pick{Name: "Di"}, "mine")), must(s.Pick(s.id, class.Pick{Name: "Di"}, "mine")))
		s.wantError(errorOf(s.Pick(s.id, class.Pick{Name: "Аda"}, "")), protocol.ErrTaken) // with a Cyrillic А
		s.wantError(errorOf(s.Pick(s.id, class.Pick{Name: "shithead"}, "")), protocol.ErrInvalid)
		s.want(s.names(), "[Ada Bo Cy Di]")
	})
}

func TestAMovedPupilKeepsTheirLinkAndTheirResults(t *testing.T) {
	inSchool(t, func(s *school) {
		id, _ := s.assignWords("cat")
		s.spell("Ada", id, "cat:kat")
		ada, first, second := s.pupil("Ada"), s.id, s.newClass("Di")
		s.wantError(errorOf(s.MovePupil(first, s.key, ada.ID, second, card.Key{})), protocol.ErrBadToken)
		must(s.MovePupil(first, s.key, ada.ID, second, s.key))
		s.want(s.names(), "[Bo Cy]")
		s.wantError(s.Erase(s.ctx, first, s.key), nil)
		s.id = second
		s.want(must(s.Identify(ada.Token())).Class.ID, second)
		s.wantGrid(allWords, "cat Di:. Ada:!")
	})
}

func TestRenamingAndErasingReachEveryRecord(t *testing.T) {
	inSchool(t, func(s *school) {
		id, _ := s.assignWords("cat")
		s.spell("Ada", id, "cat:kqt")
		for _, preset := range []string{"race", "teams"} {
			host := s.race(protocol.Settings{Preset: preset}, "ox cat")
			ada, bo := s.join(host, "Ada"), s.join(host, "Bo")
			s.do(host, protocol.ActionStart)
			s.guess(ada, "o x")
			if preset == "race" {
				s.guess(bo, "ox")
				s.do(host, protocol.ActionNext)
				s.guess(ada, "c")
			}
		}
		pupil := s.pupil("Ada")
		must(s.EditPupil(s.ctx, s.id, s.key, pupil.ID, class.PupilEdit{Name: new("Adaeze")}))
		for _, thing := range must(s.desks.Things(s.ctx, s.key.Desk, "match")) {
			if report := fmt.Sprint(must(s.desks.Match(s.ctx, thing.ID, s.key))); !strings.Contains(report, "Adaeze") {
				s.Errorf("the old name stays in %s", report)
			}
		}
		must(s.ErasePupil(s.ctx, s.id, s.key, pupil.ID))
		s.wantNowhere(`"Ada`, pupil.ID, "kqt")
		s.wantError(errorOf(s.Identify(pupil.Token())), protocol.ErrBadToken)
		s.wantResults("Bo", "ox right 0 ox; ox solved 0; ox unsolved 0 excused")

		s.wantError(s.Erase(s.ctx, s.id, s.key), nil)
		s.wantNowhere(`"Bo"`, `"Cy"`, s.id, "outcome ")
	})
}

func (s *school) wantNowhere(texts ...string) {
	s.Helper()
	for line := range strings.Lines(s.stored()) {
		for _, text := range texts {
			if strings.Contains(line, text) {
				s.Errorf("%s is still in %s", text, line)
			}
		}
	}
}

func TestBalancedTeamsShareOutThoseWhoKnowMost(t *testing.T) {
	inSchool(t, func(s *school) {
		must(s.AddPupils(s.id, s.key, []string{"Di", "Ed", "Flo", "Gus"}))
		id, _ := s.assignWords("cat dog")
		for _, name := range []string{"Ada", "Di", "Gus"} {
			s.spell(name, id)
		}
		for range 10 {
			sizes := map[int]int{}
			for _, p := range must(s.BalanceTeams(s.ctx, s.id, s.key, 3)).Pupils {
				sizes[p.Team]++
			}
			s.want(sizes, "map[1:3 2:2 3:2]")
			s.want(s.pupil("Ada").Team*s.pupil("Di").Team*s.pupil("Gus").Team, "6")
		}
	})
}

func TestTheDesksFileKeepsAWordsLanguageAndTheClueOfOneMissedElsewhere(t *testing.T) {
	inSchool(t, func(s *school) {
		id, _ := s.assignWords("cat dog")
		s.spell("Ada", id)
		time.Sleep(day)
		s.spell("Ada", id)
		home := serverOn(s.T, store.NewMemory())
		home.key = must(home.desks.Unlock(must(home.desks.Create()).Token))
		s.carry(s, home)
		s.want(home.adasAgenda().Words[class.Known], "[{cat en} {dog en}]")

		time.Sleep(day)
		s.spell("Ada", id, "cat:kat")
		s.carry(s, home)
		time.Sleep(day)
		s.want(home.spell("Ada", ""), "[cat]")
	})
}

// carry takes a desk's file from one server to another, and says what came of it.
func (s *school) carry(from, to *school) string {
	var file bytes.Buffer
	s.wantError(from.desks.Pack(s.ctx, from.key.Desk, &file), nil)
	loaded := must(to.desks.Load(s.ctx, to.key.Desk, file.Bytes(), 0))
	to.id = must(to.desks.Things(s.ctx, to.key.Desk, "class"))[0].ID
	return fmt.Sprint(loaded.Added, " added, ", loaded.Updated, " updated, ", loaded.Known, " known")
}

func TestAClassGoesToAndFroInTheDesksFile(t *testing.T) {
	inSchool(t, func(s *school) {
		id, _ := s.assignWords("cat dog")
		s.spell("Ada", id, "dog:dgo")
		home := serverOn(s.T, store.NewMemory())
		home.key = must(home.desks.Unlock(must(home.desks.Create()).Token))
		s.want(s.carry(s, home), "2 added, 0 updated, 0 known")
		s.want(s.carry(s, home), "0 added, 0 updated, 2 known")
		home.wantNowhere(s.pupil("Ada").Secret)
		s.want(home.adasAgenda().Tasks[0].Progress[3], "{spelling 2 2}")

		time.Sleep(day)
		s.want(sorted(home.spell("Ada", "")), "[cat dog]")
		must(home.AddPupils(home.id, home.key, []string{"Di"}))
		time.Sleep(day)
		s.spell("Ada", id, "cat:kat")
		s.want(s.carry(home, s), "0 added, 1 updated, 1 known")
		s.wantGrid(allWords, "cat dog Ada:!K Bo:.. Cy:.. Di:..")
		s.want(len(must(s.Results(s.ctx, s.class(), s.pupil("Ada").ID))), "8")

		first := s.id
		time.Sleep(time.Hour)
		must(s.EditPupil(s.ctx, first, s.key, s.pupil("Bo").ID, class.PupilEdit{Name: new("Bob")}))
		must(s.MovePupil(first, s.key, s.pupil("Ada").ID, s.newClass(), s.key))
		must(s.AddPupils(first, s.key, []string{"Sam"}))
		must(home.AddPupils(home.id, home.key, []string{"Sam"}))
		for _, trip := range [][2]*school{{home, s}, {s, home}, {home, s}} {
			s.carry(trip[0], trip[1])
		}
		for _, server := range []*school{s, home} {
			server.wantGrid(allWords, "cat dog Ada:!K")
			server.id = must(server.desks.Things(s.ctx, server.key.Desk, "class"))[1].ID
			s.want(sorted(server.names()), "[Bob Cy Di Sam Sam (2)]")
		}
	})
}
