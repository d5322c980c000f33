package profile

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/protocol"
)

// Stats sum up the words played alone. Their JSON is a stored format.
type Stats struct {
	Won        int `json:"won"`
	Lost       int `json:"lost"`
	Streak     int `json:"streak"`
	BestStreak int `json:"best_streak"`
	// Missed counts the losses on each word.
	Missed map[string]int `json:"missed"`
}

// Stats returns the statistics.
func (p *Profile) Stats() (Stats, error) {
	if p.IsEmpty() {
		return Stats{Missed: map[string]int{}}, nil
	}
	stats, err := apply(p, "stats", "solo", unchanged[Stats])
	return *cmp.Or(stats, &Stats{Missed: map[string]int{}}), err
}

// MostMissed returns up to n words, the most often lost first.
func (s Stats) MostMissed(n int) []string {
	words := slices.SortedFunc(maps.Keys(s.Missed), func(a, b string) int { return cmp.Or(s.Missed[b]-s.Missed[a], cmp.Compare(a, b)) })
	return words[:min(n, len(words))]
}

func (p *Profile) record(word string, won bool) error {
	_, err := apply(p, "stats", "solo", func(old *Stats) (*Stats, error) {
		s, missed := *cmp.Or(old, &Stats{}), map[string]int{}
		maps.Copy(missed, s.Missed)
		if s.Missed = missed; won {
			s.Won, s.Streak, s.BestStreak = s.Won+1, s.Streak+1, max(s.BestStreak, s.Streak+1)
		} else {
			s.Lost, s.Streak = s.Lost+1, 0
			s.Missed[word]++
		}
		return &s, nil
	})
	return err
}

type recording struct {
	ui.Seat
	profile *Profile
	warn    func(error)
}

// Recording returns a seat whose finished words go into the statistics. If
// they cannot be stored, it warns once and the game goes on.
func (p *Profile) Recording(seat ui.Seat, warn func(error)) ui.Seat { return &recording{seat, p, warn} }

func (r *recording) Act(ctx context.Context, a protocol.Action) (protocol.View, error) {
	v, err := r.Seat.Act(ctx, a)
	if err != nil || !a.Type.IsMove() || r.profile == nil || v.Word == "" {
		return v, err
	}
	if err := r.profile.record(v.Word, v.Board.State == hangman.Won); err != nil {
		r.profile = nil
		r.warn(err)
	}
	return v, nil
}
