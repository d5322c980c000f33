package desk

import (
	"errors"
	"strings"

	"github.com/hangman/hangman/internal/media"
)

// media packs the files at some addresses, but for those that are packed already.
func (p packer) media(addresses []string) error {
	for _, address := range addresses {
		if p.packedMedia[address] {
			continue
		}
		p.packedMedia[address] = true
		file, err := p.Media(address)
		if errors.Is(err, ErrNoMedia) {
			continue
		}
		if err != nil {
			return err
		}
		if err := pack(p, files.Kind, strings.TrimPrefix(address, media.Prefix), &file); err != nil {
			return err
		}
	}
	return nil
}

func (p parcel) address() string { return media.Prefix + p.origin }

// checkMedia leaves the storing to the things that name the file.
func checkMedia(p parcel) error {
	file, err := unpack[media.File](p.entry, files.Kind)
	if err == nil && (!file.IsValid() || file.Address() != p.address()) {
		return errDamagedFile
	}
	return err
}

// findMedia looks in the desk's file, and then in the store.
func (l *loader) findMedia(address string) (media.File, error) {
	entry := l.packedMedia[address]
	if entry == nil {
		return l.Media(address)
	}
	file, err := unpack[media.File](entry, files.Kind)
	if err != nil {
		return media.File{}, err
	}
	return *file, nil
}
