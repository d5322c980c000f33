package desk

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/card"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/media"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/protocol"
)

// Limits of pictures and sounds.
const (
	// One list or worksheet has at most so many files, and so many bytes in them.
	maxThingFiles = 1000
	maxThingMedia = 20 << 20
	// maxDeskMedia bounds the bytes of all a desk's lists, so that its file stays under [MaxFile].
	maxDeskMedia = 48 << 20
)

var (
	// ErrNoMedia says that nothing on this server has a picture or a sound.
	ErrNoMedia   = refusal.New(protocol.ErrNotFound, "media.gone")
	errFullThing = refusal.New(protocol.ErrFull, "media.full_list", "files", maxThingFiles, "most", maxThingMedia>>20)
	errFullDesk  = refusal.New(protocol.ErrFull, "media.full_desk", "most", maxDeskMedia>>20)
)

// files has a copy of a picture or a sound for each thing that has it, so one thing's going takes nothing from another.
var files = store.Owned[media.File]{Kind: store.Kind{Name: "media"}}

// copiesOf returns the start of the names of all a file's copies.
func copiesOf(address string) string { return strings.TrimPrefix(address, media.Prefix) + "/" }

// mediaOf returns the addresses that some entries name, sorted, each once.
func mediaOf(entries ...hangman.Entry) (addresses []string) {
	for _, e := range entries {
		if media.IsPicture(e.Picture) {
			addresses = append(addresses, e.Picture)
		}
		if media.IsSound(e.Sound) {
			addresses = append(addresses, e.Sound)
		}
	}
	slices.Sort(addresses)
	return slices.Compact(addresses)
}

// A finder returns the file at an address, or [ErrNoMedia].
type finder func(address string) (media.File, error)

// Media returns a picture or a sound to anyone who has its address.
func (s *Service) Media(address string) (media.File, error) {
	if !media.IsPicture(address) && !media.IsSound(address) {
		return media.File{}, ErrNoMedia
	}
	file, err := files.First(s.db, copiesOf(address))
	if file == nil {
		return media.File{}, cmp.Or(err, ErrNoMedia)
	}
	return *file, nil
}

// fetch returns the files at some addresses, but for those that a thing has already and those that are gone.
func (find finder) fetch(addresses []string, has holdings) (map[string]media.File, error) {
	if len(addresses) > maxThingFiles {
		return nil, errFullThing
	}
	fetched := map[string]media.File{}
	bytes := 0
	for _, address := range addresses {
		held, isHeld := has[address]
		bytes += held.Bytes
		if isHeld {
			continue
		}
		file, err := find(address)
		if errors.Is(err, ErrNoMedia) {
			continue
		}
		if err != nil {
			return nil, err
		}
		fetched[address] = file
		bytes += len(file.Data)
		if bytes > maxThingMedia {
			return nil, errFullThing
		}
	}
	return fetched, nil
}

// Pictures returns the uploaded pictures of some entries, by address. It is an error if one is gone.
func (s *Service) Pictures(entries map[string]hangman.Entry) (map[string][]byte, error) {
	fetched, err := finder(s.Media).fetch(picturesOf(entries), nil)
	if err != nil {
		return nil, err
	}
	pictures := map[string][]byte{}
	for _, word := range slices.Sorted(maps.Keys(entries)) {
		address := entries[word].Picture
		file, found := fetched[address]
		if found {
			pictures[address] = file.Data
		} else if media.IsPicture(address) {
			return nil, refusal.Invalid("media.picture_gone", "word", word)
		}
	}
	return pictures, nil
}

func picturesOf(entries map[string]hangman.Entry) []string {
	return slices.DeleteFunc(mediaOf(slices.Collect(maps.Values(entries))...), media.IsSound)
}

// AddMedia gives a list a file, for its owner. It stays while an entry names its address, and for some time before.
func (s *Service) AddMedia(ctx context.Context, id string, key Key, file media.File) error {
	list, err := s.Lists.open(id, key)
	if err != nil {
		return err
	}
	if err := s.Lists.table.CheckSpace(); err != nil {
		return err
	}
	for _, desk := range list.Desks {
		if err := s.checkDeskMedia(ctx, desk, len(file.Data)); err != nil {
			return err
		}
	}
	_, err = s.Lists.change(id, key, func(old *owned[List]) (*owned[List], error) {
		next := old.withFiles(map[string]media.File{file.Address(): file})
		if next.Media.withinLimits(next.Thing.media()).overflows() {
			return old, errFullThing
		}
		return next, nil
	})
	return err
}

func (s *Service) checkDeskMedia(ctx context.Context, desk string, bytes int) error {
	cards, err := card.Read(ctx, s.db, desk)
	for _, c := range cards {
		if c.Kind == ListKind.Name {
			bytes += c.MediaBytes
		}
	}
	if err == nil && bytes > maxDeskMedia {
		return errFullDesk
	}
	return err
}
