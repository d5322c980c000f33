package class_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/hangman/hangman/internal/engine/class"
	"github.com/hangman/hangman/protocol"
)

func TestARoomRecordsEachWholeWordAndEachBoard(t *testing.T) {
	inSchool(t, func(s *school) {
		host := s.race(protocol.Settings{Lives: 2}, "cat dog")
		ada, bo, cy := s.join(host, "Ada"), s.join(host, "Bo"), s.join(host, "Cy")
		s.do(host, protocol.ActionStart)
		s.do(ada, protocol.ActionHint)
		s.guess(ada, "c Cot Cot CAT")
		s.wantResults("Ada", "cat wrong 1 Cot helped; cat right 1 CAT helped; cat solved 1 helped")
		s.guess(bo, "x y")
		s.guess(cy, "x")
		s.do(host, protocol.ActionSkip)
		s.do(host, protocol.ActionNext)
		s.do(host, protocol.ActionEnd)
		s.wantResults("Bo", "cat unsolved 2")
		s.wantResults("Cy", "cat unsolved 1 excused")
		s.wantGrid(allWords, "cat Ada:o Bo:! Cy:o")
	})
}

func TestAPupilsPageKeepsTheWordThatOthersStillPlay(t *testing.T) {
	inSchool(t, func(s *school) {
		host := s.race(protocol.Settings{}, "zebra")
		ada, bo := s.join(host, "Ada"), s.join(host, "Bo")
		s.do(host, protocol.ActionStart)
		s.do(ada, protocol.ActionResign)
		s.want(fmt.Sprint(s.adasAgenda().Words, s.adasAgenda().Room), "map[]"+host.Code)
		s.wantError(errorOf(s.Practise(s.ctx, s.visit("Ada"), class.Practice{})), protocol.ErrNotNow)
		s.guess(bo, "zebra")
		s.want(s.adasAgenda().Words, "map[shaky:[{zebra en}]]")
	})
}

func TestAPupilHasOneSeatAndOneTry(t *testing.T) {
	inSchool(t, func(s *school) {
		must(s.SetPicking(s.id, s.key, class.Picking{Open: true}))
		onTablet := must(s.Identify(must(s.Pick(s.id, class.Pick{Pupil: s.pupil("Ada").ID}, ""))))
		host := s.race(protocol.Settings{Activity: protocol.ActivitySpelling}, "cat")
		ada := s.join(host, "Ada")
		s.join(host, "Bo")
		s.do(host, protocol.ActionStart)
		s.act(ada, protocol.Action{Type: protocol.ActionAnswer, Answer: "kat"})
		s.do(ada, protocol.ActionLeave)
		again := must(s.Join(s.ctx, onTablet, host.Code))
		s.wantError(errorOf(again.Act(s.ctx, protocol.Action{Type: protocol.ActionAnswer, Round: 1, Answer: "cat"})), protocol.ErrRoundOver)
		s.want(must(host.View(s.ctx)).Players, "2")
		s.wantResults("Ada", "cat wrong 1 kat")

		s.wantError(errorOf(s.rooms.Join(host.Code, protocol.Join{Name: "Ada2"})), protocol.ErrForbidden)
		stranger := must(s.Open(s.newClass("Di"), s.key)).Pupils[0].Token()
		s.wantError(errorOf(s.Join(s.ctx, must(s.Identify(stranger)), host.Code)), protocol.ErrForbidden)

		watcher := must(again.Follow(func() {}))
		defer watcher.Close()
		must(s.Free(s.id, s.key, onTablet.ID))
		s.wantError(errorOf(again.View(s.ctx)), protocol.ErrBadToken)
		s.wantError(errorOf(watcher.View()), protocol.ErrBadToken)
		s.want(must(ada.View(s.ctx)).Names.You, "Ada")
	})
}

func TestARemovedPupilStaysOutOnEveryDevice(t *testing.T) {
	inSchool(t, func(s *school) {
		host := s.race(protocol.Settings{}, "cat")
		id := must(s.join(host, "Ada").View(s.ctx)).You.ID
		s.act(host, protocol.Action{Type: protocol.ActionRemove, Player: id})
		must(s.ReplaceLink(s.id, s.key, s.pupil("Ada").ID))
		s.wantError(errorOf(s.Join(s.ctx, s.visit("Ada"), host.Code)), protocol.ErrForbidden)
		s.act(host, protocol.Action{Type: protocol.ActionAllow, Player: id})
		s.want(must(s.join(host, "Ada").View(s.ctx)).Players, "1")
	})
}

func TestTeamsAreTheTeachersAndAStrangerSeesNoName(t *testing.T) {
	inSchool(t, func(s *school) {
		for name, team := range map[string]int{"Ada": 3, "Bo": 1, "Cy": 1} {
			must(s.EditPupil(s.ctx, s.id, s.key, s.pupil(name).ID, class.PupilEdit{Team: &team}))
		}
		host := s.race(protocol.Settings{Preset: "teams"}, "ox")
		ada, bo, cy := s.join(host, "Ada"), s.join(host, "Bo"), s.join(host, "Cy")
		must(s.EditPupil(s.ctx, s.id, s.key, s.pupil("Cy").ID, class.PupilEdit{Team: new(2)}))
		s.want(fmt.Sprint(must(ada.View(s.ctx)).You.Side, must(bo.View(s.ctx)).You.Side, must(cy.View(s.ctx)).You.Side), "3 1 2")
		s.do(host, protocol.ActionStart)
		s.guess(bo, "z")
		s.guess(cy, "o x")
		seen := fmt.Sprint(must(host.Spectator().View(s.ctx)), must(host.Spectator().Review(s.ctx)))
		if strings.Contains(seen, "Ada") || strings.Contains(seen, "Bo") || strings.Contains(seen, "Cy") {
			s.Errorf("a stranger sees %s", seen)
		}
		s.wantResults("Bo", "ox unsolved 1 excused")
		s.wantGrid(allWords, "ox Ada:o Bo:o Cy:o")
	})
}

func TestServersThatReadAtOnceEnterEachResultOnce(t *testing.T) {
	inSchool(t, func(s *school) {
		host := s.race(protocol.Settings{Activity: protocol.ActivitySpelling}, "ab cd ef gh ij kl mn op")
		ada := s.join(host, "Ada")
		s.do(host, protocol.ActionStart)
		servers := []*school{s, s, s.again(), s.again()}
		for word := range 8 {
			s.act(ada, protocol.Action{Type: protocol.ActionAnswer, Answer: "z"})
			var readers sync.WaitGroup
			for _, server := range servers {
				readers.Go(func() { s.want(len(server.grid(allWords).Words), fmt.Sprint(word+1)) })
			}
			readers.Wait()
			if word < 7 {
				s.do(host, protocol.ActionNext)
			}
		}
		s.want(len(must(s.Results(s.ctx, s.class(), s.pupil("Ada").ID))), "8")
		s.want(must(s.db.Sweep(s.ctx))["arrival"], "0")
	})
}
