package class

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/protocol"
)

const (
	// SittingWords is the most that a pupil is given at one go, before any come back.
	SittingWords = 20
	// shownDays is how long after its date an assignment stays on a pupil's page.
	shownDays = 28
	// longestRound ends the secrecy of a word whose room was left in the middle of it.
	longestRound = 30 * time.Minute
)

var errNothingToDo = refusal.New(protocol.ErrNotNow, "class.nothing_to_do")

// An Agenda is what waits for one pupil, and how far they are.
type Agenda struct {
	Today Day
	Tasks []OwnTask
	// Due counts the words that have come back. NextDue is when more do, or 0.
	Due     int
	NextDue Day
	// Words has each word that the pupil has met, by state, the latest first.
	Words map[State][]Word
	// Room is the code of one that is still playing a word which the pupil has finished.
	// No word is then named or due, since that one would be among them.
	Room string
}

// An OwnTask is an assignment as it stands for one pupil.
type OwnTask struct {
	Task
	Progress []Progress
}

// Agenda returns a pupil's own, with the assignments in the order of their dates.
func (s *Service) Agenda(ctx context.Context, v Visitor) (Agenda, error) {
	d, err := s.diaryOf(ctx, v.Class, v.ID)
	if err != nil {
		return Agenda{}, err
	}
	lists := s.newShelf()
	agenda := Agenda{Today: v.Class.today(), Words: map[State][]Word{}}
	for _, a := range v.Class.Assignments {
		if a.Due+shownDays < agenda.Today {
			continue
		}
		t, err := lists.task(a)
		if err != nil {
			return Agenda{}, err
		}
		if progress := t.progress(d); len(progress) > 0 {
			agenda.Tasks = append(agenda.Tasks, OwnTask{t, progress})
		}
	}
	slices.SortStableFunc(agenda.Tasks, func(a, b OwnTask) int { return cmp.Compare(a.Due, b.Due) })
	agenda.Room, err = s.roomInPlay(d)
	if err != nil || agenda.Room != "" {
		return agenda, err
	}
	err = agenda.addWords(d, lists)
	return agenda, err
}

func (a *Agenda) addWords(d *diary, lists *shelf) error {
	words := d.words()
	latestFirst := func(a, b string) int { return cmp.Or(cmp.Compare(words[b].First, words[a].First), cmp.Compare(a, b)) }
	for _, key := range slices.SortedFunc(maps.Keys(words), latestFirst) {
		k := words[key]
		q, err := lists.question(key, k)
		if err != nil {
			return err
		}
		if q == nil {
			continue
		}
		a.Words[k.state()] = append(a.Words[k.state()], Word{k.word(key), k.Lang})
		if k.Due > a.Today {
			a.NextDue = min(k.Due, cmp.Or(a.NextDue, k.Due))
		} else if k.Due != 0 {
			a.Due++
		}
	}
	return nil
}

// roomInPlay returns the code of a room that is still playing a word which the pupil has finished, or "".
func (s *Service) roomInPlay(d *diary) (string, error) {
	if d == nil || now()-d.RoundAt > longestRound.Milliseconds() {
		return "", nil
	}
	isPlaying, err := s.rooms.IsPlaying(d.Round)
	if !isPlaying {
		return "", err
	}
	return d.Round.Code, nil
}

// due returns the words that have come back by a day, from any list: first those that were missed last.
func (s *shelf) due(d *diary, today Day) ([]question, error) {
	words := d.words()
	keys := slices.DeleteFunc(slices.Sorted(maps.Keys(words)), func(key string) bool {
		return words[key].Due == 0 || words[key].Due > today
	})
	slices.SortStableFunc(keys, func(a, b string) int {
		first, second := words[a], words[b]
		return cmp.Or(min(second.Misses, 1)-min(first.Misses, 1), first.Box-second.Box, int(first.Due-second.Due))
	})
	return s.questions(words, keys)
}

func (s *shelf) questions(words map[string]knowledge, keys []string) (questions []question, _ error) {
	for _, key := range keys {
		q, err := s.question(key, words[key])
		if err != nil {
			return nil, err
		}
		if q != nil {
			questions = append(questions, *q)
		}
	}
	return questions, nil
}

// A Practice is what a pupil wants to do.
type Practice struct {
	Assignment string            `json:"assignment,omitempty" doc:"Its id. With none, the words that have come back are spelt"`
	Activity   record.Activity   `json:"activity,omitempty" enum:"hangman,spelling" doc:"One of the assignment's"`
	Defaults   protocol.Defaults `json:"defaults,omitzero" required:"false" doc:"For what the list does not choose"`
}

// Practise gives a pupil a room of their own. If they began the same practice today, it is that one.
// A pupil has one such room, so any other is closed. What they did in it stays done.
func (s *Service) Practise(ctx context.Context, v Visitor, p Practice) (room.Seat, error) {
	d, err := s.diaryOf(ctx, v.Class, v.ID)
	if err != nil {
		return room.Seat{}, err
	}
	task := fmt.Sprint(v.Class.today(), "/", p.Assignment, "/", p.Activity)
	earlier := cmp.Or(d, emptyDiary).Sitting
	if earlier != "" {
		unfinished, err := s.rooms.UnfinishedTask(earlier, v.ID)
		if err != nil {
			return room.Seat{}, err
		}
		if unfinished == task {
			return s.rooms.JoinAsPupil(earlier, v.key)
		}
	}
	sitting, err := s.plan(v, d, p)
	if err != nil {
		return room.Seat{}, err
	}
	sitting.Class, sitting.Pupil, sitting.Task = v.Class.roster, v.ID, task
	code, err := s.rooms.OpenSitting(ctx, sitting)
	if err != nil {
		return room.Seat{}, err
	}
	code, err = s.replaceSitting(ctx, v, earlier, code)
	if err != nil {
		return room.Seat{}, err
	}
	return s.rooms.JoinAsPupil(code, v.key)
}

// replaceSitting makes a new room the pupil's one, and returns its code. If another tab was first, its room stays.
func (s *Service) replaceSitting(ctx context.Context, v Visitor, earlier, code string) (string, error) {
	d, err := s.changeDiary(ctx, v.Class, v.ID, func(d *diary) (*diary, error) {
		if d != nil && d.Sitting != earlier {
			return d, nil
		}
		next := d.edit(v.Class)
		next.Sitting = code
		return next, nil
	})
	if err != nil {
		return "", err
	}
	if d.Sitting != code {
		earlier = code
	}
	if earlier == "" {
		return d.Sitting, nil
	}
	return d.Sitting, s.rooms.CloseSitting(earlier, v.ID)
}

// plan returns the words and the settings of a practice.
func (s *Service) plan(v Visitor, d *diary, p Practice) (sitting room.Sitting, _ error) {
	sitting.Defaults = p.Defaults
	if p.Assignment == "" {
		if code, err := s.roomInPlay(d); code != "" || err != nil {
			return sitting, cmp.Or(err, errNothingToDo)
		}
		due, err := s.newShelf().due(d, v.Class.today())
		words := inOneLanguage(due, SittingWords)
		sitting.Entries, sitting.Lang = words.Entries, words.Lang
		p.Activity = record.Spelling
		if err != nil {
			return sitting, err
		}
	} else {
		t, err := s.taskOf(v, p.Assignment)
		if err != nil {
			return sitting, err
		}
		sitting.Settings, sitting.List = t.list.Settings, t.Saved
		sitting.Title, sitting.Lang, sitting.NativeLetters = t.Title, t.list.Lang, t.list.NativeLetters
		sitting.Entries = t.next(d, p.Activity, SittingWords)
	}
	if p.Activity == record.Spelling {
		sitting.Activity = protocol.ActivitySpelling
	}
	if len(sitting.Entries) == 0 {
		return sitting, errNothingToDo
	}
	return sitting, nil
}

// taskOf returns one of a pupil's assignments, whose list must be there.
func (s *Service) taskOf(v Visitor, id string) (Task, error) {
	a := v.Class.assignment(id)
	if a == nil {
		return Task{}, errNoAssignment
	}
	t, err := s.newShelf().task(*a)
	if err == nil && t.Gone {
		err = errNoAssignment
	}
	return t, err
}

// NoteCards records that a pupil has seen the cards of some words. Each counts once for an assignment.
func (s *Service) NoteCards(ctx context.Context, v Visitor, assignment string, words []string) error {
	t, err := s.taskOf(v, assignment)
	if err != nil {
		return err
	}
	_, err = s.changeDiary(ctx, v.Class, v.ID, func(d *diary) (*diary, error) {
		var seen []record.Arrival
		for _, entry := range t.list.Entries {
			if slices.Contains(words, entry.Word) && d.words()[keyOf(entry.Word)].did(record.Cards) < t.Made {
				seen = append(seen, arrivalOf(entry.Word, record.Cards, record.Seen))
			}
		}
		return d.with(v.Class, v.ID, seen), nil
	})
	return err
}

func arrivalOf(word string, activity record.Activity, verdict record.Verdict) record.Arrival {
	return record.Arrival{Result: record.Result{At: now(), Word: word, Activity: activity, Verdict: verdict}}
}

// Join gives a pupil their seat in a room of their class.
func (s *Service) Join(ctx context.Context, v Visitor, code string) (room.Seat, error) {
	// The inbox of a class that only ever races is emptied here, so that its first grid has little to catch up on.
	if _, err := s.diaryOf(ctx, v.Class, v.ID); err != nil {
		return room.Seat{}, err
	}
	return s.rooms.JoinAsPupil(room.Code(code), v.key)
}
