package profile

import (
	"cmp"
	"maps"
	"slices"

	"github.com/hangman/hangman/internal/store"
)

// A profile has one record of statistics.
var statsKind = store.Kind{Name: "stats", Upgrades: []store.Upgrade{addMisses}}

const statsName = "solo"

// Stats sum up the words played alone. Their JSON is stored, and is what "stats --json" prints.
type Stats struct {
	Won        int `json:"won"`
	Lost       int `json:"lost"`
	Streak     int `json:"streak"`
	BestStreak int `json:"best_streak"`
	// Missed counts the losses on each word.
	Missed map[string]int `json:"missed"`
}

// A History is all that is kept of the words played alone. Its JSON is a stored format.
type History struct {
	Stats
	Misses Misses `json:"misses,omitempty"`
	// Daily has a streak for each language.
	Daily map[string]Streak `json:"daily,omitempty"`
}

func noHistory() *History { return &History{Stats: Stats{Missed: map[string]int{}}} }

// History returns what has been played. It creates no database to look for it.
func (p *Profile) History() (History, error) {
	if p.IsEmpty() {
		return *noHistory(), nil
	}
	h, err := apply(p, statsKind, statsName, unchanged[History])
	return *cmp.Or(h, noHistory()), err
}

// Stats returns the figures of the [Profile.History].
func (p *Profile) Stats() (Stats, error) {
	h, err := p.History()
	return h.Stats, err
}

// changeHistory stores what change returns. That must replace a map or a slice, and not write into it.
func (p *Profile) changeHistory(change func(History) History) (History, error) {
	h, err := apply(p, statsKind, statsName, func(old *History) (*History, error) {
		return new(change(*cmp.Or(old, noHistory()))), nil
	})
	return *cmp.Or(h, noHistory()), err
}

// MostMissed returns up to n words, the most often lost first.
func (s Stats) MostMissed(n int) []string {
	words := slices.SortedFunc(maps.Keys(s.Missed), func(a, b string) int {
		return cmp.Or(s.Missed[b]-s.Missed[a], cmp.Compare(a, b))
	})
	return words[:min(n, len(words))]
}

// Record adds a finished word to the statistics. A lost one joins the misses, and a won one leaves them.
func (p *Profile) Record(played Word, won bool) error {
	_, err := p.changeHistory(func(h History) History {
		h.Stats = h.after(played.Word, won)
		h.Misses = h.Misses.after(played, won)
		return h
	})
	return err
}

// after returns a copy with one more word counted.
func (s Stats) after(word string, won bool) Stats {
	missed := map[string]int{}
	maps.Copy(missed, s.Missed)
	s.Missed = missed
	if won {
		s.Won++
		s.Streak++
		s.BestStreak = max(s.BestStreak, s.Streak)
	} else {
		s.Lost++
		s.Streak = 0
		s.Missed[word]++
	}
	return s
}
