package class

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/internal/store"
)

var (
	diaryKind = store.Kind{Name: "diary"}
	// pages hold a pupil's results for good. Each is written once, by the write of the diary that takes its results in.
	pages = store.Owned[[]record.Result]{Kind: store.Kind{Name: "page"}}
)

const (
	pageSize = 500
	// maxWords bounds a diary. Past it, the words that were met first leave the index. Their results stay.
	maxWords = 5000
)

// A diary is the index of one pupil's results: all that a grid or the pupil's page needs, without reading them.
// It is never changed in place, and nil is an empty one. Its JSON is a stored format.
type diary struct {
	// Words is by [keyOf].
	Words map[string]knowledge `json:"words"`
	// Weeks has how the counts changed in each, by its Monday.
	Weeks map[Day]Counts `json:"weeks"`
	Pages int            `json:"pages"`
	Last  match.Millis   `json:"last,omitempty"` // the latest result
	// Sitting is the code of the pupil's latest practice.
	Sitting string `json:"sitting,omitempty"`
	// Round is that of their latest result in a room with others, and RoundAt its time.
	Round   record.Round `json:"round,omitzero"`
	RoundAt match.Millis `json:"round_at,omitempty"`

	// These are for its next write, which puts unwritten on pages and erases the inbox's records that are entered.
	effects   []store.Effect
	unwritten []record.Result
	entered   map[string]bool
	expires   int64
}

func prepareDiary(w *store.Write, _, d *diary) *diary {
	w.Effects, w.Expires = d.effects, d.expires
	next := *d
	next.effects, next.unwritten, next.entered = nil, nil, nil
	return &next
}

// edit returns a copy that may be changed.
func (d *diary) edit(c *Class) *diary {
	d = cmp.Or(d, emptyDiary)
	next := *d
	next.Words, next.Weeks, next.entered = map[string]knowledge{}, map[Day]Counts{}, map[string]bool{}
	maps.Copy(next.Words, d.Words)
	maps.Copy(next.Weeks, d.Weeks)
	maps.Copy(next.entered, d.entered)
	next.effects, next.expires = slices.Clip(d.effects), c.RecordsUntil
	return &next
}

var emptyDiary = &diary{}

func (d *diary) words() map[string]knowledge { return cmp.Or(d, emptyDiary).Words }
func (d *diary) latest() match.Millis        { return cmp.Or(d, emptyDiary).Last }

func (d *diary) counts() (c Counts) {
	for _, k := range d.words() {
		c.add(k.state(), 1)
	}
	return c
}

// learn brings the index of a diary that is being edited up to date with a result.
func (d *diary) learn(c *Class, a record.Arrival) {
	key, day := keyOf(a.Word), c.dayAt(a.At)
	before := d.Words[key]
	d.Words[key] = before.after(a, day)
	week := d.Weeks[day.monday()]
	week.add(before.state(), -1)
	week.add(d.Words[key].state(), 1)
	d.Weeks[day.monday()] = week
	d.Last = max(d.Last, a.At)
	if a.Round != (record.Round{}) {
		d.Round, d.RoundAt = a.Round, a.At
	}
}

// keep appends results to a diary that is being edited.
func (d *diary) keep(pupil string, results []record.Result) {
	d.unwritten = slices.Concat(d.unwritten, results)
	for page := range slices.Chunk(results, pageSize) {
		d.Pages++
		d.effects = append(d.effects, pages.Put(fmt.Sprintf("%s/%09d", pupil, d.Pages), page, d.expires))
	}
	if len(d.Words) <= maxWords {
		return
	}
	byAge := func(a, b string) int { return cmp.Compare(d.Words[a].First, d.Words[b].First) }
	for _, key := range slices.SortedFunc(maps.Keys(d.Words), byAge)[:len(d.Words)-maxWords] {
		delete(d.Words, key)
	}
}

// with returns the diary with more results, or the same one for none.
func (d *diary) with(c *Class, pupil string, arrivals []record.Arrival) *diary {
	if len(arrivals) == 0 {
		return d
	}
	next := d.edit(c)
	results := make([]record.Result, len(arrivals))
	for i, a := range arrivals {
		next.learn(c, a)
		results[i] = a.Result
	}
	next.keep(pupil, results)
	return next
}

// withInbox returns the diary with what waits in the pupil's inbox. Its write empties that, so nothing counts twice.
func (s *Service) withInbox(ctx context.Context, d *diary, c *Class, pupil string) (*diary, error) {
	waiting, err := record.Inbox.Scan(ctx, s.db, pupil+"/")
	if d != nil { // an earlier change that shares this write may have seen some of them
		waiting = slices.DeleteFunc(waiting, func(f store.Found[record.Arrival]) bool { return d.entered[f.Name] })
	}
	if err != nil || len(waiting) == 0 {
		return d, err
	}
	arrivals := make([]record.Arrival, len(waiting))
	for i, found := range waiting {
		arrivals[i] = *found.Value
	}
	next := d.with(c, pupil, arrivals)
	for _, found := range waiting {
		next.entered[found.Name] = true
		next.effects = append(next.effects, record.Inbox.Erase(found.Name))
	}
	return next, nil
}

// changeDiary brings a pupil's diary up to date, and applies a change to it.
func (s *Service) changeDiary(ctx context.Context, c *Class, pupil string, change store.Change[diary]) (*diary, error) {
	return s.diaries.Apply(pupil+"/", func(stored *diary) (*diary, error) {
		d, err := s.withInbox(ctx, stored, c, pupil)
		if err != nil {
			return stored, err
		}
		return change(d)
	})
}

func (s *Service) diaryOf(ctx context.Context, c *Class, pupil string) (*diary, error) {
	return s.changeDiary(ctx, c, pupil, func(d *diary) (*diary, error) { return d, nil })
}

// storedResults returns all that a pupil's pages hold, the oldest first.
func (s *Service) storedResults(ctx context.Context, pupil string) (results []record.Result, _ error) {
	found, err := pages.Scan(ctx, s.db, pupil+"/")
	for _, page := range found {
		results = append(results, *page.Value...)
	}
	slices.SortStableFunc(results, byTime)
	return results, err
}

func byTime(a, b record.Result) int { return cmp.Compare(a.At, b.At) }

// Results returns all of a pupil's results, the oldest first.
func (s *Service) Results(ctx context.Context, c *Class, pupil string) ([]record.Result, error) {
	if c.find(pupil) == nil {
		return nil, errNoPupil
	}
	if _, err := s.diaryOf(ctx, c, pupil); err != nil {
		return nil, err
	}
	return s.storedResults(ctx, pupil)
}

// Attempts returns a pupil's results on one word, the oldest first.
func (s *Service) Attempts(ctx context.Context, c *Class, pupil, word string) ([]record.Result, error) {
	results, err := s.Results(ctx, c, pupil)
	return slices.DeleteFunc(results, func(r record.Result) bool { return keyOf(r.Word) != keyOf(word) }), err
}
