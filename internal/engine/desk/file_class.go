package desk

import (
	"cmp"
	"context"

	"github.com/hangman/hangman/internal/engine/card"
	"github.com/hangman/hangman/internal/engine/class"
	"github.com/hangman/hangman/internal/store"
)

// pupilKind is one pupil's results as a file has them, named by the pupil's origin.
// They are no part of the class's entry, since a year of them would be too large for one thing.
var pupilKind = store.Kind{Name: "pupil"}

func (p packer) class(c card.Card) error {
	opened, err := p.Classes.Open(c.ID, p.key)
	if err != nil {
		return err
	}
	packed := opened.Pack()
	if err := pack(p, class.Kind, c.Origin, &packed); err != nil {
		return err
	}
	for i, pupil := range opened.Pupils {
		results, err := p.Classes.PackResults(p.ctx, opened, pupil.ID)
		if err != nil {
			return err
		}
		if err := pack(p, pupilKind, packed.Pupils[i].Origin, &results); err != nil {
			return err
		}
	}
	return nil
}

func (l *loader) checkClass(ctx context.Context, p parcel) (func() error, error) {
	packed, err := unpack[class.Packed](p.entry, class.Kind)
	if err != nil {
		return nil, err
	}
	if !packed.IsSound() {
		return nil, errDamagedFile
	}
	return func() error { return l.addClass(ctx, p.origin, *packed) }, nil
}

func (l *loader) addClass(ctx context.Context, origin string, packed class.Packed) error {
	for i, a := range packed.Assignments {
		packed.Assignments[i].Saved = cmp.Or(l.lists[a.Saved], a.Saved)
	}
	key := [2]string{class.Kind.Name, origin}
	l.classIsKnown = l.here[key] != ""
	if l.classIsKnown {
		l.Known++
	} else {
		id, err := l.Classes.Receive(packed, card.Place{Desk: l.desk, Origin: origin})
		if err != nil {
			return err
		}
		l.here[key] = id
		l.Added++
	}
	return l.noteClassUpdate(l.Classes.Merge(ctx, l.classes(), l.here[key], packed))
}

func (l *loader) classes() class.Desk {
	desk := class.Desk{ID: l.desk}
	for key, id := range l.here {
		if key[0] == class.Kind.Name {
			desk.Classes = append(desk.Classes, id)
		}
	}
	return desk
}

// noteClassUpdate counts the class that is being loaded as updated, once.
func (l *loader) noteClassUpdate(added bool, err error) error {
	if added && l.classIsKnown {
		l.classIsKnown = false
		l.Known--
		l.Updated++
	}
	return err
}

func (l *loader) checkPupil(ctx context.Context, p parcel) (func() error, error) {
	results, err := unpack[class.PackedResults](p.entry, pupilKind)
	if err != nil {
		return nil, err
	}
	if !results.IsSound() {
		return nil, errDamagedFile
	}
	return func() error {
		for word, source := range results.Sources {
			source.List = cmp.Or(l.lists[source.List], source.List)
			results.Sources[word] = source
		}
		return l.noteClassUpdate(l.Classes.MergeResults(ctx, l.classes(), p.origin, *results))
	}, nil
}
