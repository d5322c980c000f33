package desk

import (
	"archive/zip"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/hangman/hangman/internal/engine/card"
	"github.com/hangman/hangman/internal/engine/class"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/protocol"
)

// A desk's file is a zip archive, and a stored format. Its first entry is the manifest. Each other
// is KIND/NAME, a record of that kind as the store keeps it, so the kinds' upgrades apply to files
// too. NAME is the thing's origin or, since two lists can share one, a list's id.
// A challenge's attempts and a match's outcomes follow it. The file holds no token.
// A picture or a sound is there once, under the end of its address, however many things have it.
const manifestName = "desk"

var (
	manifestKind = store.Kind{Name: "file"}
	// planKind is a room as a file has it: how to open it again, with no players.
	planKind = store.Kind{Name: "plan"}
)

type manifest struct{}

type plan struct {
	// Setup names a saved list as the file does.
	Setup protocol.Setup `json:"setup"`
	Made  int64          `json:"made"`
}

// A packer writes one desk's file.
type packer struct {
	*Service
	ctx  context.Context
	key  Key
	file *zip.Writer
	// lists has the ids of the desk's lists.
	lists map[string]bool
	// packedMedia has the addresses of the pictures and sounds so far.
	packedMedia map[string]bool
	written     *written
}

// written counts what has gone into a file.
type written struct {
	out                       io.Writer
	packed, unpacked, entries int
}

func (w *written) Write(data []byte) (int, error) {
	w.packed += len(data)
	return w.out.Write(data)
}

// checkSize refuses to go on with a file that no server would load.
func (w *written) checkSize() error {
	if w.packed > MaxFile || w.unpacked > maxUnpacked || w.entries > maxEntries {
		return refusal.New(protocol.ErrTooLarge, "desk.file.large_desk", "most", MaxFile>>20)
	}
	return nil
}

// Pack writes everything on a desk as one file, but for the games that its owner is playing.
func (s *Service) Pack(ctx context.Context, desk string, out io.Writer) error {
	cards, err := card.Read(ctx, s.db, desk)
	if err != nil {
		return err
	}
	p := packer{Service: s, ctx: ctx, key: Key{Desk: desk}, lists: map[string]bool{}, written: &written{out: out}}
	p.file, p.packedMedia = zip.NewWriter(p.written), map[string]bool{}
	if err := pack(p, manifestKind, "", &manifest{}); err != nil {
		return err
	}
	// The lists come before the classes and the rooms that name them.
	lists := slices.DeleteFunc(slices.Clone(cards), func(c card.Card) bool { return c.Kind != ListKind.Name })
	others := slices.DeleteFunc(cards, func(c card.Card) bool { return c.Kind == ListKind.Name })
	for _, c := range slices.Concat(lists, others) {
		if err := p.card(c); err != nil && !errors.Is(err, protocol.ErrNotFound) {
			return err
		}
	}
	return cmp.Or(p.file.Close(), p.written.checkSize())
}

func pack[T any](p packer, kind store.Kind, name string, value *T) error {
	data, err := store.Encode(kind, value)
	if err != nil {
		return err
	}
	path := kind.Name + "/" + name
	if name == "" {
		path = manifestName
	}
	entry, err := p.file.Create(path)
	if err != nil {
		return err
	}
	_, err = entry.Write(data)
	p.written.unpacked += len(data)
	p.written.entries++
	return cmp.Or(err, p.written.checkSize(), p.ctx.Err())
}

func (p packer) card(c card.Card) error {
	switch c.Kind {
	case ListKind.Name:
		p.lists[c.ID] = true
		return packOwned(p, p.Lists, c)
	case WorksheetKind.Name:
		return packOwned(p, p.Worksheets, c)
	case PuzzleKind.Name:
		return packOwned(p, p.Puzzles, c)
	case ChallengeKind.Name:
		return p.challenge(c)
	case card.Results:
		return p.matches(c)
	case class.Kind.Name:
		return p.class(c)
	}
	return p.room(c)
}

func packOwned[T thing](p packer, things *Owned[T], c card.Card) error {
	stored, err := things.table.Get(c.ID)
	if err != nil || stored == nil {
		return err
	}
	if err := p.media(stored.Thing.media()); err != nil {
		return err
	}
	name := c.Origin
	if c.Kind == ListKind.Name {
		name = c.ID
	}
	packed := &owned[T]{Origin: c.Origin, Made: c.Made, Edits: stored.Edits, Editions: stored.Editions, Thing: stored.Thing}
	return pack(p, things.table.Kind, name, packed)
}

func (p packer) challenge(c card.Card) error {
	_, visits, err := p.Results(p.ctx, c.ID, p.key)
	if err != nil {
		return err
	}
	err = packOwned(p, p.Challenges, c)
	for _, visit := range visits {
		err = cmp.Or(err, pack(p, record.Attempts.Kind, c.Origin+"/"+visit.Room, &visit.Attempt))
	}
	return err
}

func (p packer) matches(c card.Card) error {
	matches, err := record.OfRoom(p.ctx, p.db, c.ID)
	if err != nil {
		return err
	}
	for _, m := range matches {
		outcomes, err := m.ID.Outcomes(p.ctx, p.db)
		m.ID.Room, m.Origin = cmp.Or(m.Origin, m.ID.Room), ""
		err = cmp.Or(err, pack(p, record.Matches.Kind, m.ID.String(), &m))
		for i := range outcomes {
			err = cmp.Or(err, pack(p, record.Outcomes.Kind, fmt.Sprint(m.ID, "/", i+1), &outcomes[i]))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (p packer) room(c card.Card) error {
	if c.Seated {
		return nil
	}
	setup, err := p.Seat(c.ID, p.key).Setup(func(id string) bool { return p.lists[id] })
	if err != nil || setup.Class != "" { // elsewhere, a class's room would be open to anyone
		return err
	}
	return pack(p, planKind, c.Origin, &plan{Setup: setup, Made: c.Made})
}
