package desk

import (
	"cmp"
	"context"
	"strings"

	"github.com/hangman/hangman/internal/engine/card"
	"github.com/hangman/hangman/internal/engine/class"
	"github.com/hangman/hangman/internal/store"
)

// pupilKind is one pupil's results as a file has them, named CLASS-PUPIL by their origins.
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
		if err := pack(p, pupilKind, c.Origin+"-"+packed.Pupils[i].Origin, &results); err != nil {
			return err
		}
	}
	return nil
}

func (l *loader) checkClass(p parcel) (func() error, error) {
	packed, err := unpack[class.Packed](p.entry, class.Kind)
	if err != nil {
		return nil, err
	}
	if !packed.IsSound() {
		return nil, errDamagedFile
	}
	return func() error { return l.addClass(p.origin, *packed) }, nil
}

func (l *loader) addClass(origin string, packed class.Packed) error {
	for i, a := range packed.Assignments {
		packed.Assignments[i].Saved = cmp.Or(l.lists[a.Saved], a.Saved)
	}
	key := [2]string{class.Kind.Name, origin}
	l.classIsKnown = false
	if l.here[key] == "" {
		id, err := l.Classes.Receive(packed, card.Place{Desk: l.desk, Origin: origin})
		if err == nil {
			l.here[key] = id
			l.Added++
		}
		return err
	}
	l.Known++
	l.classIsKnown = true
	return l.noteClassUpdate(l.Classes.Merge(l.here[key], l.desk, packed))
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
		classOrigin, origin, _ := strings.Cut(p.origin, "-")
		id := l.here[[2]string{class.Kind.Name, classOrigin}]
		if id == "" {
			return errDamagedFile
		}
		for word, source := range results.Sources {
			source.List = cmp.Or(l.lists[source.List], source.List)
			results.Sources[word] = source
		}
		return l.noteClassUpdate(l.Classes.MergeResults(ctx, id, l.desk, origin, *results))
	}, nil
}
