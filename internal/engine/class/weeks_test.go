package class_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/class"
	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/protocol"
)

func (s *school) adasAgenda() class.Agenda { return must(s.Agenda(s.ctx, s.visit("Ada"))) }

func sorted(words []string) []string { return slices.Sorted(slices.Values(words)) }

func TestKnownTakesTwoDaysOfSpelling(t *testing.T) {
	inSchool(t, func(s *school) {
		id, saved := s.assignWords("cat dog")
		s.wantGrid(ofList(saved), "cat dog Ada:.. Bo:.. Cy:..")
		s.spell("Ada", id)
		s.spell("Ada", id)
		s.spell("Bo", id, "dog:dogg")
		s.wantGrid(ofList(saved), "cat dog Ada:oo Bo:o! Cy:..")

		time.Sleep(day)
		s.want(sorted(s.spell("Ada", "")), "[cat dog]")
		s.spell("Bo", "", "dog:Dogg")
		s.wantGrid(ofList(saved), "cat dog Ada:KK Bo:K! Cy:..")
		s.want(s.grid(ofList(saved)).Words[1], "{dog en {0 1 1} 2 [{dogg 1}] true}")
		s.want(s.adasAgenda().NextDue == 0, "true")

		time.Sleep(30 * day)
		s.spell("Ada", id, "cat:kat")
		s.wantGrid(ofList(saved), "cat dog Ada:!K Bo:K! Cy:..")
	})
}

func TestEachWordKeepsItsLanguageInAYearOfTwo(t *testing.T) {
	inSchool(t, func(s *school) {
		spanish, _ := s.assign(desk.List{Lang: "es", Entries: entries("gato")})
		s.assign(desk.List{Lang: "fr", Entries: entries("chien")})
		s.spell("Ada", spanish)
		time.Sleep(day)
		s.spell("Ada", spanish)
		s.want(s.again().adasAgenda().Words[class.Known], "[{gato es}]")
		term := s.grid(class.Scope{}).Words
		s.want(term[0].Lang+" "+term[1].Lang, "es fr")
	})
}

func TestAPupilsSearchHasAPictureBesideEachWordThatHasOne(t *testing.T) {
	inSchool(t, func(s *school) {
		words := []hangman.Entry{{Word: "cow", Hint: "moos", Picture: "🐄"}, {Word: "hen", Hint: "🐔"}, {Word: "ox", Hint: "pulls"}}
		id, _ := s.assign(desk.List{Lang: "en", Entries: words})
		search := must(s.OpenSearch(s.ctx, s.visit("Ada"), id))
		_, progress, err := s.again().SolveSearch(s.ctx, s.visit("Ada"), search.ID, nil)
		var lines []string
		for _, item := range must(progress, err).Items {
			lines = append(lines, item.Label+item.Picture)
		}
		s.want(sorted(lines), "[cow🐄 hen🐔 ox]")
	})
}

func TestGivingUpUndoesWhatWasKnownAndALostBoardDoesNot(t *testing.T) {
	inSchool(t, func(s *school) {
		id, _ := s.assignWords("cat")
		for range 2 {
			s.spell("Ada", id)
			s.spell("Bo", id)
			time.Sleep(day)
		}
		for name, activity := range map[string]record.Activity{"Ada": record.Spelling, "Bo": record.Hangman} {
			s.do(must(s.Practise(s.ctx, s.visit(name), class.Practice{Assignment: id, Activity: activity})), protocol.ActionResign)
		}
		s.wantGrid(allWords, "cat Ada:! Bo:K Cy:.")
	})
}

func TestACorrectedWordMarksNobodyAnyMore(t *testing.T) {
	inSchool(t, func(s *school) {
		id, saved := s.assignWords("kat")
		s.spell("Ada", id, "kat:cat", "kat:cat", "kat:cat")
		begun := must(s.Practise(s.ctx, s.visit("Bo"), class.Practice{Assignment: id, Activity: record.Spelling}))
		must(s.desks.ReplaceList(saved, s.key, desk.List{Lang: "en", Entries: entries("cat")}, nil))
		s.wantError(errorOf(begun.Act(s.ctx, protocol.Action{Type: protocol.ActionAnswer, Round: 1, Answer: "cat"})), protocol.ErrNotFound)
		s.want(s.spell("Bo", id), "[cat]")
		g := s.grid(allWords)
		s.want(fmt.Sprint(g.Hardest, g.Pupils[0].Stuck, s.adasAgenda().Words), "[] [] map[]")
	})
}

func TestADayIsTheClasssOwn(t *testing.T) {
	inSchool(t, func(s *school) {
		c, _, err := s.Create(class.Setup{Name: "West", Pupils: []string{"Ada"}, UTCOffset: new(-8 * 60)}, s.key.Desk)
		s.id = must(c, err).ID
		id, _ := s.assignWords("cat")
		time.Sleep(14 * time.Hour) // three in the afternoon there, and an hour before midnight in Greenwich
		s.spell("Ada", id)
		time.Sleep(2 * time.Hour)
		s.spell("Ada", id)
		s.wantGrid(allWords, "cat Ada:o")
		time.Sleep(8 * time.Hour)
		s.spell("Ada", id)
		s.wantGrid(allWords, "cat Ada:K")
	})
}

func TestNothingButUnhelpedSpellingMakesAWordKnown(t *testing.T) {
	inSchool(t, func(s *school) {
		id, _ := s.assignWords("cat")
		unclued, _ := s.assign(desk.List{Lang: "en", Entries: []hangman.Entry{{Word: "owl"}}})
		for range 3 {
			board := must(s.Practise(s.ctx, s.visit("Ada"), class.Practice{Assignment: id, Activity: record.Hangman}))
			s.guess(board, "cat")
			heard := must(s.Practise(s.ctx, s.visit("Bo"), class.Practice{Assignment: id, Activity: record.Spelling}))
			s.do(heard, protocol.ActionHint)
			s.act(heard, protocol.Action{Type: protocol.ActionAnswer, Answer: "cat"})
			given := must(s.Practise(s.ctx, s.visit("Cy"), class.Practice{Assignment: unclued, Activity: record.Spelling}))
			s.act(given, protocol.Action{Type: protocol.ActionAnswer, Answer: must(given.View(s.ctx)).Board.Spelling.Say})
			time.Sleep(day)
		}
		s.wantGrid(allWords, "cat owl Ada:o. Bo:o. Cy:.o")
		s.wantResults("Cy", "owl right 0 owl helped; owl right 0 owl helped; owl right 0 owl helped")
	})
}

func TestAMissedWordComesBackInTheSittingAndThenAtWideningGaps(t *testing.T) {
	inSchool(t, func(s *school) {
		id, _ := s.assignWords("cat dog owl")
		asked := s.spell("Ada", id, "dog:dgo")
		s.want(sorted(asked[:3]), "[cat dog owl]")
		s.want(asked[3:], "[dog]")
		var days []int
		for n := 1; n <= 60; n++ {
			time.Sleep(day)
			if s.adasAgenda().Due > 0 && slices.Contains(s.spell("Ada", ""), "dog") {
				days = append(days, n)
			}
		}
		s.want(days, "[1 3 7 15 31]")
		s.wantError(errorOf(s.Practise(s.ctx, s.visit("Ada"), class.Practice{})), protocol.ErrNotNow)
	})
}

func TestThreeMissesEndASittingAndShowWhoIsStuck(t *testing.T) {
	inSchool(t, func(s *school) {
		id, saved := s.assignWords("cat dog")
		s.want(sorted(s.spell("Bo", id, "dog:dg", "dog:doc", "dog:dg", "dog:never")), "[cat dog dog dog]")
		s.spell("Ada", id, "dog:dg", "cat:kat")
		g := s.grid(ofList(saved))
		s.want(fmt.Sprint(g.Hardest, g.Words[1].Misspellings), "[1 0] [{dg 2} {doc 1}]")
		s.want(fmt.Sprint(g.Pupils[0].Stuck, g.Pupils[1].Stuck), "[] [1]")
		all, own, err := must(s.Read(s.ctx, s.id, s.key)).Shaky(allWords)
		s.want(must(all, err).Entries, fmt.Sprint(entries("dog cat")))
		s.want(fmt.Sprint(own[1].Entries, own[2].Entries), fmt.Sprint(entries("dog"), []int{}))
	})
}

func TestWordsComeBackAcrossListsAsTheListsNowHaveThem(t *testing.T) {
	inSchool(t, func(s *school) {
		first, edited := s.assignWords("cat resieve")
		second, deleted := s.assignWords("owl")
		french, _ := s.assign(desk.List{Lang: "fr", Entries: entries("été")})
		s.spell("Ada", first, "cat:kat", "resieve:receive")
		s.spell("Ada", second, "owl:oul")
		s.spell("Ada", french)
		must(s.desks.ReplaceList(edited, s.key, desk.List{Lang: "en", Entries: entries("cat receive")}, nil))
		s.wantError(s.desks.Lists.Delete(deleted, s.key), nil)
		time.Sleep(day)
		s.want(s.adasAgenda().Due, "3")
		s.want(sorted(s.spell("Ada", "")), "[cat owl]")
		s.want(s.spell("Ada", ""), "[été]")
	})
}

func TestAnAssignmentCountsEachActivityOnce(t *testing.T) {
	inSchool(t, func(s *school) {
		id, _ := s.assignWords("cat dog I")
		progress := func() []class.Progress { return s.adasAgenda().Tasks[0].Progress }
		s.want(progress(), "[{cards 0 3} {hangman 0 3} {wordsearch 0 2} {spelling 0 3}]")
		for range 2 {
			s.wantError(s.NoteCards(s.ctx, s.visit("Ada"), id, []string{"cat", "cat", "unlisted"}), nil)
		}
		search := must(s.OpenSearch(s.ctx, s.visit("Ada"), id))
		placed := search.Game.Puzzle.Words[0]
		for range 2 {
			_, judged, err := s.SolveSearch(s.ctx, s.visit("Ada"), search.ID, []puzzle.Selection{{Start: placed.End, End: placed.Start}})
			s.want(must(judged, err).Left, "1")
		}
		s.want(must(s.again().OpenSearch(s.ctx, s.visit("Ada"), id)).ID, search.ID)
		_, elsewhere, err := s.SolveSearch(s.ctx, s.visit("Ada"), search.ID, nil)
		s.want(must(elsewhere, err).Left, "1")
		s.wantResults("Ada", "cat seen 0; "+placed.Word+" found 0")
		s.spell("Ada", id)
		s.want(progress(), "[{cards 1 3} {hangman 0 3} {wordsearch 1 2} {spelling 3 3}]")
		task := must(must(s.Read(s.ctx, s.id, s.key)).Tasks())[0]
		s.want(fmt.Sprint(task.Steps, task.Done[s.pupil("Ada").ID], task.Done[s.pupil("Bo").ID]), "11 5 0")

		time.Sleep(7 * day)
		s.assignWords("cat dog")
		s.want(s.adasAgenda().Tasks[1].Progress[3], "{spelling 0 2}")
		time.Sleep(26 * day)
		s.want(len(s.adasAgenda().Tasks), "1")
	})
}

func TestAPupilGoesOnWithTheirPracticeOnAnyDevice(t *testing.T) {
	inSchool(t, func(s *school) {
		id, _ := s.assignWords("cat dog")
		practice := class.Practice{Assignment: id, Activity: record.Hangman}
		first := must(s.Practise(s.ctx, s.visit("Ada"), practice))
		s.guess(first, "z")
		s.want(must(must(s.again().Practise(s.ctx, s.visit("Ada"), practice)).View(s.ctx)).Board.Missed, "[z]")

		s.wantError(errorOf(first.Configure(s.ctx, protocol.Setup{Words: protocol.Words{Entries: entries("a")}})), protocol.ErrForbidden)
		s.wantError(errorOf(first.Act(s.ctx, protocol.Action{Type: protocol.ActionSecret, Word: "a"})), protocol.ErrForbidden)
		s.wantError(errorOf(s.Join(s.ctx, s.visit("Bo"), first.Code)), protocol.ErrForbidden)
		s.spell("Ada", id)
		s.want(len(must(s.rooms.Codes(s.ctx))), "1")
	})
}

func TestATermHasTheWordsThatWereSetOrFirstMetInIt(t *testing.T) {
	inSchool(t, func(s *school) {
		id, _ := s.assignWords("dog cat")
		s.spell("Ada", id, "dog:dgo")
		time.Sleep(14 * day)
		s.assignWords("owl")
		s.spell("Ada", "")
		s.wantGrid(allWords, "dog cat owl Ada:KK. Bo:... Cy:...")
		s.wantGrid(class.Scope{From: "2031-03-10"}, "owl Ada:. Bo:. Cy:.")
		s.wantGrid(class.Scope{To: "2031-03-03"}, "dog cat Ada:KK Bo:.. Cy:..")
		s.want(s.grid(allWords).Weeks, "[{2031-03-03 {1 1 0}} {2031-03-10 {1 1 0}} {2031-03-17 {0 0 2}}]")
		for _, bad := range []class.Scope{{From: "3/3/2031"}, {From: "2031-03-04", To: "2031-03-03"}} {
			s.wantError(errorOf(must(s.Read(s.ctx, s.id, s.key)).Grid(bad)), protocol.ErrInvalid)
		}
	})
}

func TestAClassLastsWhileAnyoneUsesItAndThenGoesWhole(t *testing.T) {
	inSchool(t, func(s *school) {
		id, _ := s.assignWords("cat")
		s.spell("Bo", id, "cat:kat")
		ada := s.pupil("Ada").Token()
		for range 3 {
			time.Sleep(keep - day)
			must(s.Identify(ada))
		}
		s.wantResults("Bo", "cat wrong 1 kat; cat right 0 cat")
		time.Sleep(keep + day + time.Minute)
		s.wantError(errorOf(s.Identify(ada)), protocol.ErrBadToken)
		s.want(must(s.db.Sweep(s.ctx)), "map[card:1 list:1]")
	})
}
