package class

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/hangman/hangman/internal/engine/card"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/engine/token"
)

var errTeams = refusal.Invalid("class.teams", "most", maxTeams)

// AddPupils adds names to a class: all of them or, after an error, none.
func (s *Service) AddPupils(id string, key card.Key, names []string) (*Class, error) {
	if err := s.classes.CheckSpace(); err != nil {
		return nil, err
	}
	return s.change(id, key, func(c *Class) error { return c.addPupils(names) })
}

func (s *Service) changePupil(id string, key card.Key, pupil string, change func(*Class, *Pupil) error) (*Class, error) {
	return s.change(id, key, func(c *Class) error {
		p := c.find(pupil)
		if p == nil {
			return errNoPupil
		}
		return change(c, p)
	})
}

// A PupilEdit changes what it names.
type PupilEdit struct {
	Name *string `json:"name,omitempty"`
	Team *int    `json:"team,omitempty" doc:"From 1, or 0 for none"`
}

// EditPupil changes a pupil's name or team. A new name goes into the results of the rooms that they played in too.
func (s *Service) EditPupil(ctx context.Context, id string, key card.Key, pupil string, edit PupilEdit) (*Class, error) {
	return s.changePupil(id, key, pupil, func(c *Class, p *Pupil) (err error) {
		p.Team = *cmp.Or(edit.Team, &p.Team)
		if p.Team < 0 || p.Team > maxTeams {
			return errTeams
		}
		if edit.Name == nil {
			return nil
		}
		p.Name, err = cleanName(*edit.Name)
		p.Changed = now()
		if err != nil {
			return err
		}
		if err := c.checkFree(p.Name, p.ID); err != nil {
			return err
		}
		trace, err := s.traceOf(ctx, p.ID)
		if err != nil {
			return err
		}
		renames, err := s.renameInRooms(ctx, trace.rooms, map[string]string{p.ID: p.Name})
		c.effects = append(c.effects, renames...)
		return err
	})
}

// Free lets a name be picked again, and shuts out the device that picked it. The pupil's personal link still works.
func (s *Service) Free(id string, key card.Key, pupil string) (*Class, error) {
	return s.changePupil(id, key, pupil, func(_ *Class, p *Pupil) error {
		p.Taken, p.Picked = false, ""
		return nil
	})
}

// ReplaceLink is [Service.Free] that also gives the pupil a new personal link, and ends the old one.
func (s *Service) ReplaceLink(id string, key card.Key, pupil string) (*Class, error) {
	return s.changePupil(id, key, pupil, func(_ *Class, p *Pupil) error {
		p.Taken, p.Picked, p.Secret = false, "", token.New()
		return nil
	})
}

// MovePupil takes a pupil to another class, with their link and their results. It returns the class that they left.
// They join the one before they leave the other, so a crash between the two loses nothing, and a retry finishes it.
func (s *Service) MovePupil(id string, key card.Key, pupil, to string, toKey card.Key) (*Class, error) {
	from, err := s.Open(id, key)
	if err != nil {
		return nil, err
	}
	p := from.find(pupil)
	if p == nil {
		return nil, errNoPupil
	}
	moved := *p
	moved.Team, moved.Changed = 0, now()
	joined, err := s.change(to, toKey, func(c *Class) error {
		if c.find(pupil) == nil {
			return c.admit(moved)
		}
		c.effects = append(c.effects, members.Amend(pupil+"/", member{Class: c.ID}))
		return nil
	})
	if err != nil || joined.ID == from.ID {
		return joined, err
	}
	return s.change(id, key, func(c *Class) error {
		c.remove(pupil)
		return nil
	})
}

func (c *Class) remove(pupil string) {
	c.Pupils = slices.DeleteFunc(c.Pupils, func(p Pupil) bool { return p.ID == pupil })
}

// BalanceTeams deals the pupils to so many teams, or with 0 to none. The teams differ by at most one in size.
// They choose to and fro, by how well each pupil knows the words, and by chance among equals.
func (s *Service) BalanceTeams(ctx context.Context, id string, key card.Key, teams int) (*Class, error) {
	if teams < 0 || teams == 1 || teams > maxTeams {
		return nil, errTeams
	}
	r, err := s.Read(ctx, id, key)
	if err != nil {
		return nil, err
	}
	strength := map[string]int{}
	for i, p := range r.Pupils {
		counts := r.diaries[i].counts()
		strength[p.ID] = 2*counts.Known + counts.Met - counts.Shaky
	}
	return s.change(id, key, func(c *Class) error {
		order := rand.Perm(len(c.Pupils))
		slices.SortStableFunc(order, func(a, b int) int { return strength[c.Pupils[b].ID] - strength[c.Pupils[a].ID] })
		for turn, i := range order {
			c.Pupils[i].Team = teamAtTurn(turn, teams)
		}
		return nil
	})
}

// teamAtTurn gives 1, 2, 3, 3, 2, 1, 1 and so on for three teams.
func teamAtTurn(turn, teams int) int {
	if teams == 0 {
		return 0
	}
	if turn/teams%2 == 0 {
		return turn%teams + 1
	}
	return teams - turn%teams
}
