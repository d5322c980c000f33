package class

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/engine/token"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/text/lookalike"
	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/protocol"
)

// Limits of a class.
const (
	maxPupils = match.MaxPlayers
	maxName   = 60 // characters
	maxTeams  = 8
)

var (
	errNoPupil = refusal.New(protocol.ErrNotFound, "class.no_pupil")
	errBadLink = refusal.New(protocol.ErrBadToken, "class.bad_link")
)

// A Pupil is a name in a class. Their results are kept under their id, so they stay theirs in any class.
type Pupil struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Team int    `json:"team,omitempty"`
	// Secret is kept as it is, unlike any other, since the teacher must be able to print a lost card again.
	Secret string `json:"secret"`
	// Picked is the digest of the token of the device that picked this name, if one did.
	Picked string `json:"picked,omitempty"`
	// Taken says that the name was picked, or its link used.
	Taken bool `json:"taken,omitempty"`
	// Origin is the pupil's id on the server where they were added, if that was another.
	Origin string `json:"origin,omitempty"`
	// Changed is when they were last renamed or moved. By it two servers can tell which knows better.
	Changed match.Millis `json:"changed,omitempty"`
}

// A pupil's token is "pupil.ID.SECRET".
const tokenPrefix = "pupil."

// Token returns the token in the pupil's personal link.
func (p Pupil) Token() string { return tokenFor(p.ID, p.Secret) }

func tokenFor(id, secret string) string { return tokenPrefix + id + "." + secret }

// IsPupils reports whether a token claims to be a pupil's.
func IsPupils(key string) bool { return strings.HasPrefix(key, tokenPrefix) }

func newPupil(name string) Pupil {
	return Pupil{ID: token.ID(token.New()), Name: name, Secret: token.New(), Changed: now()}
}

// members says which class each pupil is in.
var members = store.Owned[member]{Kind: store.Kind{Name: "member"}}

type member struct {
	Class string `json:"class"`
}

// onRecordsOf returns the effects of renewing or erasing all that is kept under a pupil's id.
func onRecordsOf(pupil string, op store.Op, expires int64) (effects []store.Effect) {
	kinds := []store.Kind{members.Kind, diaryKind, pages.Kind, searches.Kind, record.Inbox.Kind, record.Attendances.Kind}
	for _, kind := range kinds {
		effects = append(effects, store.Effect{Op: op, Key: store.Key{Kind: kind.Name, Name: pupil + "/"}, Expires: expires})
	}
	return effects
}

// find returns nil for an id that no pupil of the class has.
func (c *Class) find(id string) *Pupil {
	i := slices.IndexFunc(c.Pupils, func(p Pupil) bool { return p.ID == id })
	if i < 0 {
		return nil
	}
	return &c.Pupils[i]
}

// Chosen returns the pupil with an id, or for "" all of them.
func (c *Class) Chosen(id string) ([]Pupil, error) {
	if id == "" {
		return c.Pupils, nil
	}
	p := c.find(id)
	if p == nil {
		return nil, errNoPupil
	}
	return []Pupil{*p}, nil
}

// tidyName drops what a register's export or a web page leaves around a name, unseen.
func tidyName(text string) string {
	text = strings.NewReplacer("\ufeff", "", "\u200b", "").Replace(usertext.WithoutDirectionMarks(text))
	return usertext.Tidy(norm.NFC.String(text))
}

// cleanName returns the name of a pupil or a class as it is kept. It judges no meaning.
func cleanName(text string) (string, error) {
	name := tidyName(text)
	switch {
	case !strings.ContainsFunc(name, func(r rune) bool { return !lookalike.IsInvisible(r) }):
		return "", refusal.Invalid("class.blank_name")
	case utf8.RuneCountInString(name) > maxName:
		return "", refusal.Invalid("class.long_name", "name", message.QuoteStart(name, 30), "most", maxName)
	case usertext.HasControl(name):
		return "", refusal.Invalid("class.name_control", "name", message.Quote(name))
	}
	return name, nil
}

// checkFree refuses a name that a pupil has, other than the one with an id.
func (c *Class) checkFree(name, id string) error {
	if slices.ContainsFunc(c.Pupils, func(p Pupil) bool { return p.ID != id && strings.EqualFold(p.Name, name) }) {
		return refusal.New(protocol.ErrTaken, "class.same_name", "name", message.Quote(name))
	}
	return nil
}

// admit adds a pupil to a class that is being edited.
func (c *Class) admit(p Pupil) error {
	if len(c.Pupils) == maxPupils {
		return refusal.Invalid("class.full", "most", maxPupils)
	}
	if err := c.checkFree(p.Name, p.ID); err != nil {
		return err
	}
	c.Pupils = append(c.Pupils, p)
	return nil
}

func (c *Class) addPupils(names []string) error {
	for _, text := range names {
		if tidyName(text) == "" {
			continue
		}
		name, err := cleanName(text)
		if err != nil {
			return err
		}
		if err := c.admit(newPupil(name)); err != nil {
			return err
		}
	}
	return nil
}

// A Visitor is a pupil who has shown their token, and their class as it stands.
type Visitor struct {
	Pupil
	Class *Class
	key   string
}

// Identify returns the pupil whose token this is. From then on their name is taken.
func (s *Service) Identify(key string) (Visitor, error) {
	id, _, _ := strings.Cut(strings.TrimPrefix(key, tokenPrefix), ".")
	if !IsPupils(key) || !token.CouldBeID(id) {
		return Visitor{}, errBadLink
	}
	in, err := members.First(s.db, id+"/")
	if err != nil {
		return Visitor{}, err
	}
	if in == nil {
		return Visitor{}, errBadLink
	}
	c, err := s.use(in.Class, func(c *Class) (*Class, error) {
		p := c.find(id)
		if p == nil || key != p.Token() && token.Digest(key) != p.Picked {
			return c, errBadLink
		}
		if !p.Taken {
			c = c.edit()
			c.find(id).Taken = true
		}
		return c, nil
	})
	if err != nil {
		return Visitor{}, err
	}
	p := c.find(id)
	if p == nil {
		return Visitor{}, errBadLink // the teacher has erased or moved them in this moment
	}
	return Visitor{Pupil: *p, Class: c, key: key}, nil
}
