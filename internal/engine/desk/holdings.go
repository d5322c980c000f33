package desk

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/hangman/hangman/internal/media"
	"github.com/hangman/hangman/internal/store"
)

// How long a file stays that no entry names, in seconds. An undo or a draft that was made offline may name it yet.
const (
	looseKeep = 7 * 24 * 60 * 60
	// looseAtLeast holds even if the list needs the room: the edit that names a new file is still on its way.
	looseAtLeast = 60
)

// holdings are the pictures and sounds that a thing has copies of, by address. They are never changed in place.
type holdings map[string]holding

type holding struct {
	Bytes int `json:"bytes"`
	// Loose is since when, in Unix seconds, no entry has named the file.
	Loose int64 `json:"loose,omitempty"`
}

func (h holdings) bytesOf(addresses []string) (bytes int) {
	for _, address := range addresses {
		bytes += h[address].Bytes
	}
	return bytes
}

func (h holdings) overflows() bool {
	return len(h) > maxThingFiles || h.bytesOf(slices.Collect(maps.Keys(h))) > maxThingMedia
}

// withinLimits notes which files are loose. It leaves out those that have been so for too long and,
// while there is too much, those that have been so the longest. Named must be sorted.
func (h holdings) withinLimits(named []string) holdings {
	now := time.Now().Unix()
	next := holdings{}
	var loose []string
	for address, held := range h {
		_, isNamed := slices.BinarySearch(named, address)
		if isNamed {
			held.Loose = 0
		} else {
			held.Loose = cmp.Or(held.Loose, now)
			loose = append(loose, address)
		}
		next[address] = held
	}
	slices.SortFunc(loose, func(a, b string) int { return cmp.Compare(next[a].Loose, next[b].Loose) })
	for _, address := range loose {
		age := now - next[address].Loose
		if age <= looseKeep && (age <= looseAtLeast || !next.overflows()) {
			break
		}
		delete(next, address)
	}
	return next
}

// withFiles returns a copy of the record that takes in some files with its next write.
func (o owned[T]) withFiles(added map[string]media.File) *owned[T] {
	held, arriving := holdings{}, map[string]media.File{}
	maps.Copy(held, o.Media)
	maps.Copy(arriving, o.arriving)
	for address, file := range added {
		held[address] = holding{Bytes: len(file.Data)}
		arriving[address] = file
	}
	o.Media, o.arriving = held, arriving
	return &o
}

// keepMedia adds to a write what keeps a thing's files in step with it, and notes that in next. Nil is a deletion.
func keepMedia[T thing](w *store.Write, old, next *owned[T]) {
	var kept holdings
	if next != nil && len(next.Media) > 0 {
		kept = next.Media.withinLimits(next.Thing.media())
		next.Media, next.MediaUntil = kept, store.Outlast(old.MediaUntil, w.Expires)
	}
	name := func(address string) string { return copiesOf(address) + w.Kind + "/" + w.Name + "/" }
	for address := range old.Media {
		if _, stays := kept[address]; !stays {
			w.Effects = append(w.Effects, files.Erase(name(address)))
		}
	}
	for address := range kept {
		file, isNew := next.arriving[address]
		if isNew {
			w.Effects = append(w.Effects, files.Put(name(address), file, next.MediaUntil))
		} else if next.MediaUntil != old.MediaUntil {
			w.Effects = append(w.Effects, files.Renew(name(address), next.MediaUntil))
		}
	}
}
