package class

import (
	"cmp"
	"slices"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/card"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/engine/token"
	"github.com/hangman/hangman/protocol"
)

// Limits of assignments.
const (
	maxAssignments   = 300
	MaxAssignedWords = 300
)

var errNoAssignment = refusal.New(protocol.ErrNotFound, "class.no_assignment")

// An Assignment is a list to work through in some activities. Its JSON is a stored format.
type Assignment struct {
	ID string `json:"id"`
	ListName
	// Title is the list's, for when that has gone.
	Title      string            `json:"title,omitempty"`
	Activities []record.Activity `json:"activities"`
	Due        Day               `json:"due"`
	// Made is from when work on the words counts towards it.
	Made match.Millis `json:"made"`
}

// Terms are what an assignment asks for.
type Terms struct {
	Activities []record.Activity `json:"activities" maxItems:"4" enum:"cards,hangman,wordsearch,spelling"`
	Due        string            `json:"due" doc:"A date, as 2031-03-04"`
}

// setTerms puts the activities in their usual order.
func (a *Assignment) setTerms(terms Terms) (err error) {
	a.Activities = slices.DeleteFunc(slices.Clone(record.Activities[:]), func(activity record.Activity) bool {
		return !slices.Contains(terms.Activities, activity)
	})
	a.Due, err = ParseDay(terms.Due)
	switch {
	case err != nil:
		return err
	case len(a.Activities) == 0:
		return refusal.Invalid("class.no_activities")
	case a.Due == 0:
		return refusal.Invalid("class.no_due")
	}
	return nil
}

// Assign sets a class a list. The same request on the same day sets it once.
func (s *Service) Assign(id string, key card.Key, name ListName, terms Terms) (*Class, error) {
	a := Assignment{ID: token.ID(token.New()), ListName: name, Made: now()}
	return s.change(id, key, func(c *Class) error {
		if err := a.setTerms(terms); err != nil {
			return err
		}
		l, err := s.newShelf().get(name)
		if err != nil {
			return err
		}
		a.Title = l.Title
		isSame := func(other Assignment) bool {
			return other.ListName == name && other.Due == a.Due && slices.Equal(other.Activities, a.Activities) &&
				c.dayAt(other.Made) == c.today()
		}
		switch {
		case len(l.Entries) > MaxAssignedWords:
			return refusal.Invalid("class.long_list", "n", len(l.Entries), "most", MaxAssignedWords)
		case a.Due < c.today():
			return refusal.Invalid("class.due_past")
		case slices.ContainsFunc(c.Assignments, isSame):
			return nil
		case len(c.Assignments) >= maxAssignments:
			return refusal.Invalid("class.many_assignments", "most", maxAssignments)
		}
		c.Assignments = append(c.Assignments, a)
		return nil
	})
}

// assignment returns nil for an id that none of the class's has.
func (c *Class) assignment(id string) *Assignment {
	i := slices.IndexFunc(c.Assignments, func(a Assignment) bool { return a.ID == id })
	if i < 0 {
		return nil
	}
	return &c.Assignments[i]
}

// Reassign changes an assignment's activities or its date. What pupils have done still counts.
func (s *Service) Reassign(id string, key card.Key, assignment string, terms Terms) (*Class, error) {
	return s.change(id, key, func(c *Class) error {
		a := c.assignment(assignment)
		if a == nil {
			return errNoAssignment
		}
		return a.setTerms(terms)
	})
}

// Withdraw deletes an assignment. The results stay.
func (s *Service) Withdraw(id string, key card.Key, assignment string) (*Class, error) {
	return s.change(id, key, func(c *Class) error {
		if c.assignment(assignment) == nil {
			return errNoAssignment
		}
		c.Assignments = slices.DeleteFunc(c.Assignments, func(a Assignment) bool { return a.ID == assignment })
		return nil
	})
}

// Progress is how far a pupil is with one activity of an assignment.
type Progress struct {
	Activity record.Activity `json:"activity" enum:"cards,hangman,wordsearch,spelling"`
	Done     int             `json:"done" doc:"Words that were tried since it was set, right or not"`
	Of       int             `json:"of"`
}

// A Task is an assignment with its list as that stands.
type Task struct {
	Assignment
	// Gone says that the list has been deleted.
	Gone bool
	// Words counts the list's, and Unclued those that Spelling can only say or show.
	Words, Unclued int

	list *list
	// keys has those of the words that each of the activities takes.
	keys [][]string
}

func (s *shelf) task(a Assignment) (Task, error) {
	l, err := s.find(a.ListName)
	if l == nil {
		return Task{Assignment: a, Gone: true}, err
	}
	t := Task{Assignment: a, Words: len(l.Entries), list: l, keys: make([][]string, len(a.Activities))}
	t.Title = cmp.Or(l.Title, a.Title)
	for _, entry := range l.Entries {
		if entry.Hint == "" && entry.Picture == "" && entry.Sound == "" {
			t.Unclued++
		}
		for i, activity := range a.Activities {
			if activity != record.WordSearch || fitsGrid(entry) {
				t.keys[i] = append(t.keys[i], keyOf(entry.Word))
			}
		}
	}
	return t, nil
}

// progress leaves out an activity that takes none of the words.
func (t Task) progress(d *diary) []Progress {
	all := []Progress{}
	for i, keys := range t.keys {
		p := Progress{Activity: t.Activities[i], Of: len(keys)}
		for _, key := range keys {
			if d.words()[key].did(p.Activity) >= t.Made {
				p.Done++
			}
		}
		if p.Of > 0 {
			all = append(all, p)
		}
	}
	return all
}

// next returns up to so many words for an activity: those still to do or, with none left, those done longest ago.
func (t Task) next(d *diary, activity record.Activity, most int) (entries []hangman.Entry) {
	i := slices.Index(t.Activities, activity)
	if i < 0 || t.Gone {
		return nil
	}
	did := func(key string) match.Millis { return d.words()[key].did(activity) }
	keys := slices.DeleteFunc(slices.Clone(t.keys[i]), func(key string) bool { return did(key) >= t.Made })
	if len(keys) == 0 {
		keys = slices.SortedStableFunc(slices.Values(t.keys[i]), func(a, b string) int { return cmp.Compare(did(a), did(b)) })
	}
	for _, key := range keys[:min(most, len(keys))] {
		entries = append(entries, t.list.Entries[t.list.places[key]])
	}
	return entries
}
