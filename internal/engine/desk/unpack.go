package desk

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/engine/class"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/engine/token"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/protocol"
)

// Limits of a desk's file.
const (
	// MaxFile is the most bytes in a file, and maxUnpacked in all its entries.
	MaxFile     = 64 << 20
	maxUnpacked = 256 << 20
	maxEntries  = 200_000
	// A thing with its parts has at most so many bytes, and so many values. Each value takes memory once it is read.
	maxThingBytes  = 32 << 20
	maxThingValues = 400_000
)

var (
	errNoDeskFile  = refusal.Invalid("desk.file.other")
	errDamagedFile = refusal.Invalid("desk.file.damaged")
	errLargeFile   = refusal.New(protocol.ErrTooLarge, "desk.file.too_large", "most", maxUnpacked>>20)
	errLargeThing  = refusal.New(protocol.ErrTooLarge, "desk.file.large_thing")
)

// A parcel is one thing of a file, with the entries that belong to it.
type parcel struct {
	kind, origin string
	entry        *zip.File
	parts        []*zip.File
}

// parcels opens a desk's file, and returns its things unread.
func parcels(file []byte) ([]parcel, error) {
	if bytes.Count(file, []byte("PK\x01\x02")) > maxEntries { // it begins each entry of the archive's directory
		return nil, errLargeFile
	}
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	start := string(file[:min(len(file), 64)])
	if err != nil && strings.HasPrefix(start, "PK") && strings.Contains(start, manifestName) {
		return nil, errDamagedFile // it begins as ours do, so it was cut short
	}
	if err != nil || len(archive.File) == 0 || archive.File[0].Name != manifestName {
		return nil, errNoDeskFile
	}
	if err := (parcel{entry: archive.File[0]}).checkSize(); err != nil {
		return nil, err
	}
	if _, err := unpack[manifest](archive.File[0], manifestKind); err != nil {
		return nil, err
	}
	var all []parcel
	var unpacked uint64
	for _, entry := range archive.File[1:] {
		unpacked += min(entry.UncompressedSize64, maxUnpacked+1) // the reader holds an entry to this size
		if unpacked > maxUnpacked {
			return nil, errLargeFile
		}
		kind, name, _ := strings.Cut(entry.Name, "/")
		origin, _, isPart := strings.Cut(name, "/")
		switch last := len(all) - 1; {
		case !isPart:
			all = append(all, parcel{kind: kind, origin: origin, entry: entry})
		case last < 0 || all[last].origin != origin:
			return nil, errDamagedFile
		default:
			all[last].parts = append(all[last].parts, entry)
		}
	}
	return all, nil
}

// checkSize refuses a thing that would take too much memory to read.
func (p parcel) checkSize() error {
	var size uint64
	var values int
	for _, entry := range append([]*zip.File{p.entry}, p.parts...) {
		size += entry.UncompressedSize64
		if size > maxThingBytes {
			return errLargeThing
		}
		data, err := readEntry(entry)
		if err != nil {
			return err
		}
		values += countValues(data)
		if values > maxThingValues {
			return errLargeThing
		}
	}
	return nil
}

// countValues weighs some JSON. An item of an array may become a whole struct, so a member counts as a quarter of one.
func countValues(data []byte) int {
	var values, members int
	inText := false
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case c == '"':
			inText = !inText
		case inText && c == '\\':
			i++
		case inText:
		case c == ',' || c == '[' || c == '{':
			values++
		case c == ':':
			members++
		}
	}
	return values - members + members/4
}

func readEntry(entry *zip.File) ([]byte, error) {
	reader, err := entry.Open()
	if err != nil {
		return nil, errDamagedFile
	}
	defer reader.Close()
	data, err := io.ReadAll(io.LimitReader(reader, maxThingBytes))
	if err != nil {
		return nil, errDamagedFile
	}
	return data, nil
}

func unpack[T any](entry *zip.File, kind store.Kind) (*T, error) {
	data, err := readEntry(entry)
	if err != nil {
		return nil, err
	}
	value, err := store.Decode[T](kind, data)
	if errors.Is(err, store.ErrTooNew) {
		return nil, refusal.Invalid("desk.file.too_new")
	}
	if err != nil {
		return nil, errDamagedFile
	}
	return value, nil
}

func unpackAll[T any](entries []*zip.File, kind store.Kind) ([]T, error) {
	all := make([]T, len(entries))
	for i, entry := range entries {
		value, err := unpack[T](entry, kind)
		if err != nil {
			return nil, err
		}
		all[i] = *value
	}
	return all, nil
}

// check reads a parcel, and returns the step that stores it. A file may have been
// edited, so each thing must pass what it would have had to pass when it was made.
func (l *loader) check(ctx context.Context, p parcel) (store func() error, err error) {
	if p.kind == files.Name {
		return nil, checkMedia(p)
	}
	if p.kind != record.Matches.Name && !token.CouldBeID(p.origin) {
		return nil, errDamagedFile
	}
	switch p.kind {
	case ListKind.Name:
		return l.checkList(p)
	case WorksheetKind.Name:
		return checkSheet(l, l.Worksheets, p, func(w Worksheet) bool { return w.IsSound() })
	case PuzzleKind.Name:
		return checkSheet(l, l.Puzzles, p, func(p Puzzle) bool { return p.Set().IsSound() })
	case ChallengeKind.Name:
		return l.checkChallenge(ctx, p)
	case record.Matches.Name:
		return l.checkMatch(ctx, p)
	case class.Kind.Name:
		return l.checkClass(ctx, p)
	case pupilKind.Name:
		return l.checkPupil(ctx, p)
	case planKind.Name:
		room, err := unpack[plan](p.entry, planKind)
		return func() error { return l.addRoom(ctx, p.origin, room) }, err
	}
	return nil, refusal.Invalid("desk.file.too_new")
}

func (l *loader) checkList(p parcel) (func() error, error) {
	list, err := unpack[owned[List]](p.entry, ListKind)
	if err != nil {
		return nil, err
	}
	list.Thing, err = list.Thing.playable()
	isBad := func(id string) bool { return !token.CouldBeID(id) }
	if err != nil || isBad(list.Origin) || len(list.Edits) > maxEdits || slices.ContainsFunc(list.Edits, isBad) {
		return nil, errDamagedFile
	}
	return func() error { return l.addList(p.origin, list) }, nil
}

func checkSheet[T thing](l *loader, things *Owned[T], p parcel, isSound func(T) bool) (func() error, error) {
	sheet, err := unpack[owned[T]](p.entry, things.table.Kind)
	if err != nil {
		return nil, err
	}
	if !isSound(sheet.Thing) {
		return nil, errDamagedFile
	}
	return func() error {
		_, err := add(l, things, p.origin, owned[T]{Made: sheet.Made, Thing: sheet.Thing})
		return err
	}, nil
}

func (l *loader) checkChallenge(ctx context.Context, p parcel) (func() error, error) {
	challenge, err := unpack[owned[Challenge]](p.entry, ChallengeKind)
	if err != nil {
		return nil, err
	}
	challenge.Thing.ChallengeSetup, err = challenge.Thing.checked()
	if err != nil || len(p.parts) > maxVisitors {
		return nil, errDamagedFile
	}
	attempts, err := unpackAll[record.Attempt](p.parts, record.Attempts.Kind)
	if slices.ContainsFunc(attempts, func(a record.Attempt) bool { return !token.CouldBeID(a.Room) }) {
		return nil, errDamagedFile
	}
	return func() error { return l.addChallenge(ctx, p.origin, challenge, attempts) }, err
}

func (l *loader) checkMatch(ctx context.Context, p parcel) (func() error, error) {
	m, err := unpack[record.Match](p.entry, record.Matches.Kind)
	if err != nil {
		return nil, err
	}
	m.ID, err = record.ParseID(p.origin)
	if err != nil {
		return nil, errDamagedFile
	}
	outcomes, err := unpackAll[match.Outcome](p.parts, record.Outcomes.Kind)
	return func() error { return l.addMatch(ctx, *m, outcomes) }, err
}
