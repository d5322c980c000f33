package class

import (
	"slices"
	"time"

	"github.com/hangman/hangman/internal/engine/card"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/engine/token"
	"github.com/hangman/hangman/internal/text/lookalike"
	"github.com/hangman/hangman/internal/text/rude"
	"github.com/hangman/hangman/protocol"
)

// pickingTime is how long picking stays open, so that a teacher who forgets it does not leave the names on show.
const pickingTime = 30 * time.Minute

var errClosed = refusal.New(protocol.ErrLocked, "class.picking_closed")

// Picking is whether the class's code shows the names.
type Picking struct {
	Open     bool `json:"open" doc:"It closes by itself after half an hour"`
	NewNames bool `json:"new_names,omitempty" doc:"Pupils may add themselves"`
}

// PickingLeft returns for how many milliseconds picking is still open.
func (c *Class) PickingLeft() int64 { return max(0, c.PickUntil-now()) }

// SetPicking opens or closes picking.
func (s *Service) SetPicking(id string, key card.Key, picking Picking) (*Class, error) {
	return s.change(id, key, func(c *Class) error {
		c.PickUntil, c.NewNames = 0, picking.NewNames
		if picking.Open {
			c.PickUntil = now() + pickingTime.Milliseconds()
		}
		return nil
	})
}

// ForPicking returns a class to anyone with its code, while picking is open.
func (s *Service) ForPicking(id string) (*Class, error) {
	c, err := s.get(id)
	if err == nil && c.PickingLeft() == 0 {
		return nil, errClosed
	}
	return c, err
}

// A Pick is one of a class's names, or a new one.
type Pick struct {
	Pupil string `json:"pupil,omitempty" doc:"The id of a name that is free"`
	Name  string `json:"name,omitempty" doc:"Or your own name, if the class takes new ones"`
}

// Pick takes a name, and returns a token for it. With the same retry key, which may be "", it returns the same one.
func (s *Service) Pick(id string, pick Pick, retryKey string) (key string, err error) {
	if retryKey == "" {
		retryKey = token.New()
	}
	pupil := pick.Pupil
	if pupil == "" {
		pupil = token.ID(token.From("id", id, retryKey))
	}
	key = tokenFor(pupil, token.From("secret", pupil, retryKey))
	_, err = s.use(id, func(old *Class) (*Class, error) {
		if p := old.find(pupil); p != nil && p.Picked == token.Digest(key) {
			return old, nil
		}
		if old.PickingLeft() == 0 {
			return old, errClosed
		}
		c := old.edit()
		if pick.Pupil == "" {
			if err := c.addSelf(pupil, pick.Name); err != nil {
				return old, err
			}
		}
		p := c.find(pupil)
		if p == nil {
			return old, errNoPupil
		}
		if p.Taken {
			return old, refusal.New(protocol.ErrTaken, "class.name_taken", "name", p.Name)
		}
		p.Taken, p.Picked = true, token.Digest(key)
		return c, nil
	})
	return key, err
}

// addSelf adds a name that a pupil typed, which is screened as a nickname is.
func (c *Class) addSelf(id, text string) error {
	if !c.NewNames {
		return refusal.New(protocol.ErrForbidden, "class.no_new_names")
	}
	name, err := cleanName(text)
	if err != nil {
		return err
	}
	seen := lookalike.See(name)
	if slices.ContainsFunc(c.Pupils, func(p Pupil) bool { return p.ID == id || seen.Like(lookalike.See(p.Name)) }) {
		return refusal.New(protocol.ErrTaken, "class.name_there", "name", name)
	}
	if rude.Name(name, "") {
		return refusal.Invalid("class.rude_name")
	}
	p := newPupil(name)
	p.ID = id
	return c.admit(p)
}
