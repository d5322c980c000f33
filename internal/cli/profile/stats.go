package profile

import (
	"cmp"
	"maps"
	"slices"

	"github.com/hangman/hangman/internal/store"
)

// A profile has one record of statistics.
var statsKind = store.Kind{Name: "stats"}

const statsName = "solo"

// Stats sum up the words played alone. Their JSON is a stored format.
type Stats struct {
	Won        int `json:"won"`
	Lost       int `json:"lost"`
	Streak     int `json:"streak"`
	BestStreak int `json:"best_streak"`
	// Missed counts the losses on each word.
	Missed map[string]int `json:"missed"`
}

// Stats returns the statistics. It creates no database to look for them.
func (p *Profile) Stats() (Stats, error) {
	none := Stats{Missed: map[string]int{}}
	if p.IsEmpty() {
		return none, nil
	}
	stats, err := apply(p, statsKind, statsName, unchanged[Stats])
	return *cmp.Or(stats, &none), err
}

// MostMissed returns up to n words, the most often lost first.
func (s Stats) MostMissed(n int) []string {
	words := slices.SortedFunc(maps.Keys(s.Missed), func(a, b string) int {
		return cmp.Or(s.Missed[b]-s.Missed[a], cmp.Compare(a, b))
	})
	return words[:min(n, len(words))]
}

// Record adds a finished word to the statistics.
func (p *Profile) Record(word string, won bool) error {
	_, err := apply(p, statsKind, statsName, func(old *Stats) (*Stats, error) {
		return cmp.Or(old, &Stats{}).after(word, won), nil
	})
	return err
}

// after returns a copy with one more word counted.
func (s Stats) after(word string, won bool) *Stats {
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
	return &s
}
