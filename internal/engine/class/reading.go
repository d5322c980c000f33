package class

import (
	"context"

	"golang.org/x/sync/errgroup"

	"github.com/hangman/hangman/internal/engine/card"
	"github.com/hangman/hangman/internal/engine/match"
)

// readers is how many diaries are read at once.
const readers = 4

// A Reading is a class with each pupil's diary, for its teacher.
type Reading struct {
	*Class
	Today   Day
	diaries []*diary // in the order of the pupils
	lists   *shelf
}

// Read returns a class as it stands to its teacher.
func (s *Service) Read(ctx context.Context, id string, key card.Key) (*Reading, error) {
	c, err := s.Open(id, key)
	if err != nil {
		return nil, err
	}
	return s.ReadOf(ctx, c)
}

// ReadOf is [Service.Read] for a class that is at hand.
func (s *Service) ReadOf(ctx context.Context, c *Class) (*Reading, error) {
	r := &Reading{Class: c, Today: c.today(), diaries: make([]*diary, len(c.Pupils)), lists: s.newShelf()}
	var group errgroup.Group
	group.SetLimit(readers)
	for i, p := range c.Pupils {
		group.Go(func() (err error) {
			r.diaries[i], err = s.diaryOf(ctx, c, p.ID)
			return err
		})
	}
	return r, group.Wait()
}

// LastActive returns the time of the latest result of the pupil at an index, or 0.
func (r *Reading) LastActive(pupil int) match.Millis { return r.diaries[pupil].latest() }

// A Standing is an assignment as it stands for the whole class.
type Standing struct {
	Task
	// Steps counts each word once for each of its activities. Done has how many each pupil has done, by id.
	Steps int
	Done  map[string]int
}

// Tasks returns the class's assignments, in the order in which they were set.
func (r *Reading) Tasks() ([]Standing, error) {
	tasks := make([]Standing, len(r.Assignments))
	for i, a := range r.Assignments {
		t, err := r.lists.task(a)
		if err != nil {
			return nil, err
		}
		tasks[i] = Standing{Task: t, Done: map[string]int{}}
		for _, keys := range t.keys {
			tasks[i].Steps += len(keys)
		}
		for j, p := range r.Pupils {
			for _, progress := range t.progress(r.diaries[j]) {
				tasks[i].Done[p.ID] += progress.Done
			}
		}
	}
	return tasks, nil
}
