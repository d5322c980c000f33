package class

import (
	"context"
	"fmt"
	"slices"

	"github.com/hangman/hangman/internal/engine/card"
	"github.com/hangman/hangman/internal/engine/token"
	"github.com/hangman/hangman/internal/text/usertext"
)

// A Desk is one that a file is being loaded onto, with the ids of its classes.
type Desk struct {
	ID      string
	Classes []string
}

func (d Desk) key() card.Key { return card.Key{Desk: d.ID} }

// Receive makes an empty class for one from a file, and returns its id. [Service.Merge] fills it.
func (s *Service) Receive(p Packed, place card.Place) (string, error) {
	c, err := s.add(&Class{
		Name: p.Name, UTCOffset: p.UTCOffset, Made: p.Made,
		Owner: token.Digest(token.New()), Desks: place.Desks(), Origin: place.Origin,
	})
	return c.ID, err
}

// findOn returns the pupil with an origin, and their class. Both are nil if no class of the desk has them.
func (s *Service) findOn(desk Desk, origin string) (*Class, *Pupil, error) {
	for _, id := range desk.Classes {
		c, err := s.Open(id, desk.key())
		if err != nil {
			return nil, nil, err
		}
		if i := slices.IndexFunc(c.Pupils, func(p Pupil) bool { return p.origin() == origin }); i >= 0 {
			return c, &c.Pupils[i], nil
		}
	}
	return nil, nil, nil
}

// Merge brings a desk's class up to date with a file, and reports whether that changed it. It adds the pupils and
// the assignments that only the file has, and takes a pupil's name and class from whichever side changed them last.
func (s *Service) Merge(ctx context.Context, desk Desk, id string, p Packed) (changed bool, _ error) {
	var missing []PackedPupil
	for _, packed := range p.Pupils {
		c, own, err := s.findOn(desk, packed.Origin)
		switch {
		case err != nil:
			return changed, err
		case own == nil:
			missing = append(missing, packed)
		case packed.Changed > own.Changed:
			changed = true
			if err := s.follow(ctx, desk, c.ID, own.ID, id, packed); err != nil {
				return changed, err
			}
		}
	}
	_, err := s.change(id, desk.key(), func(c *Class) error {
		before := len(c.Pupils) + len(c.Assignments)
		c.add(missing, p.Assignments)
		changed = changed || len(c.Pupils)+len(c.Assignments) > before
		return nil
	})
	return changed, err
}

// follow renames and moves a pupil as a file has them.
func (s *Service) follow(ctx context.Context, desk Desk, from, pupil, to string, packed PackedPupil) error {
	left, err := s.Open(from, desk.key())
	if err != nil {
		return err
	}
	joined, err := s.Open(to, desk.key())
	if err != nil {
		return err
	}
	name := freeName(packed.Name, pupil, left, joined)
	if _, err := s.EditPupil(ctx, from, desk.key(), pupil, PupilEdit{Name: &name}); err != nil {
		return err
	}
	if _, err := s.MovePupil(from, desk.key(), pupil, to, desk.key()); err != nil {
		return err
	}
	_, err = s.changePupil(to, desk.key(), pupil, func(_ *Class, p *Pupil) error {
		p.Changed = packed.Changed
		return nil
	})
	return err
}

// freeName numbers a name that another pupil of some classes has, since nothing says that the two are one child.
func freeName(name, pupil string, classes ...*Class) string {
	free := name
	isTaken := func(c *Class) bool { return c.checkFree(free, pupil) != nil }
	for n := 2; slices.ContainsFunc(classes, isTaken); n++ {
		free = fmt.Sprintf("%s (%d)", usertext.Shorten(name, maxName-10), n)
	}
	return free
}

// add gives the pupils new links.
func (c *Class) add(pupils []PackedPupil, assignments []Assignment) {
	for _, packed := range pupils[:min(len(pupils), maxPupils-len(c.Pupils))] {
		pupil := newPupil(freeName(packed.Name, "", c))
		pupil.Origin, pupil.Team, pupil.Changed = packed.Origin, packed.Team, packed.Changed
		c.Pupils = append(c.Pupils, pupil)
	}
	for _, a := range assignments {
		if c.assignment(a.ID) == nil && len(c.Assignments) < maxAssignments {
			c.Assignments = append(c.Assignments, a)
		}
	}
}
