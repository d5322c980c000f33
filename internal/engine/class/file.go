package class

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/internal/engine/token"
	"github.com/hangman/hangman/internal/text/usertext"
)

// maxText bounds the bytes of a word or an answer in a file.
const maxText = 4000

// A Packed class is one as a desk's file has it, with no token. Its JSON is a stored format.
type Packed struct {
	Name        string        `json:"name"`
	UTCOffset   int           `json:"utc_offset,omitempty"`
	Made        match.Millis  `json:"made"`
	Pupils      []PackedPupil `json:"pupils"`
	Assignments []Assignment  `json:"assignments,omitempty"`
}

// A PackedPupil has the same Origin on every server.
type PackedPupil struct {
	Origin  string       `json:"origin"`
	Name    string       `json:"name"`
	Team    int          `json:"team,omitempty"`
	Changed match.Millis `json:"changed,omitempty"`
}

// PackedResults are all of one pupil's. Their JSON is a stored format.
type PackedResults struct {
	Results []record.Result `json:"results"`
	// Sources has those of the words that are to come back, by [keyOf]. Of any other word it has only the language.
	Sources map[string]record.Source `json:"sources,omitempty"`
}

func (p Pupil) origin() string { return cmp.Or(p.Origin, p.ID) }

// Pack returns the class for a file. The pupils keep their order.
func (c *Class) Pack() Packed {
	packed := Packed{Name: c.Name, UTCOffset: c.UTCOffset, Made: c.Made, Assignments: c.Assignments}
	for _, p := range c.Pupils {
		packed.Pupils = append(packed.Pupils, PackedPupil{p.origin(), p.Name, p.Team, p.Changed})
	}
	return packed
}

// PackResults returns a pupil's results for a file.
func (s *Service) PackResults(ctx context.Context, c *Class, pupil string) (PackedResults, error) {
	d, err := s.diaryOf(ctx, c, pupil)
	if err != nil {
		return PackedResults{}, err
	}
	results, err := s.storedResults(ctx, pupil)
	return PackedResults{Results: results, Sources: d.sources()}, err
}

func (d *diary) sources() map[string]record.Source {
	sources := map[string]record.Source{}
	for key, k := range d.words() {
		if k.Due != 0 {
			sources[key] = k.Source
		} else if k.Lang != "" {
			sources[key] = record.Source{Lang: k.Lang}
		}
	}
	return sources
}

func isName(text string) bool {
	name, err := cleanName(text)
	return err == nil && name == text
}

func isActivity(a record.Activity) bool { return slices.Contains(record.Activities[:], a) }

// IsSound reports whether a class from a file is one that could have been made.
func (p Packed) IsSound() bool {
	isBadPupil := func(p PackedPupil) bool {
		return !token.CouldBeID(p.Origin) || !isName(p.Name) || p.Team < 0 || p.Team > maxTeams
	}
	isBadAssignment := func(a Assignment) bool {
		isUnknown := func(activity record.Activity) bool { return !isActivity(activity) }
		return !token.CouldBeID(a.ID) || len(a.Activities) > len(record.Activities) ||
			slices.ContainsFunc(a.Activities, isUnknown) || len(a.Title+a.Saved+a.List) > maxText
	}
	return isName(p.Name) && max(p.UTCOffset, -p.UTCOffset) <= 24*60 &&
		len(p.Pupils) <= maxPupils && !slices.ContainsFunc(p.Pupils, isBadPupil) &&
		len(p.Assignments) <= maxAssignments && !slices.ContainsFunc(p.Assignments, isBadAssignment)
}

// IsSound reports whether results from a file are ones that could have been recorded.
func (p PackedResults) IsSound() bool {
	return !slices.ContainsFunc(p.Results, func(r record.Result) bool {
		texts := r.Word + r.Answer + string(r.Verdict)
		return r.At < 2*dayMillis || r.Word == "" || !isActivity(r.Activity) || len(texts) > maxText ||
			usertext.HasControl(texts)
	})
}

// MergeResults gives the pupil with an origin those results that only a file has, and reports whether there were any.
func (s *Service) MergeResults(ctx context.Context, desk Desk, origin string, p PackedResults) (added bool, _ error) {
	c, pupil, err := s.findOn(desk, origin)
	if pupil == nil {
		return false, err
	}
	if _, err := s.diaryOf(ctx, c, pupil.ID); err != nil {
		return false, err
	}
	_, err = s.diaries.Apply(pupil.ID+"/", func(d *diary) (*diary, error) {
		own, err := s.storedResults(ctx, pupil.ID)
		if d != nil {
			own = append(own, d.unwritten...)
		}
		missing := without(p.Results, own)
		added = len(missing) > 0
		if err != nil || !added {
			return d, err
		}
		if err := s.classes.CheckSpace(); err != nil {
			return d, err
		}
		next := d.rebuilt(c, append(own, missing...), p.Sources)
		next.keep(pupil.ID, missing)
		return next, nil
	})
	return added, err
}

// without returns the results that others lack.
func without(results, others []record.Result) (missing []record.Result) {
	have := map[record.Result]int{}
	for _, r := range others {
		have[r]++
	}
	for _, r := range results {
		have[r]--
		if have[r] < 0 {
			missing = append(missing, r)
		}
	}
	return missing
}

// rebuilt returns a diary whose index is worked out afresh, since results have come that are older than its own.
func (d *diary) rebuilt(c *Class, results []record.Result, moreSources map[string]record.Source) *diary {
	sources := map[string]record.Source{}
	maps.Copy(sources, moreSources)
	for key, own := range d.sources() {
		if _, given := sources[key]; !given || d.Words[key].Due != 0 {
			sources[key] = own
		}
	}
	next := d.edit(c)
	clear(next.Words)
	clear(next.Weeks)
	slices.SortStableFunc(results, byTime)
	for _, r := range results {
		next.learn(c, record.Arrival{Result: r, Source: sources[keyOf(r.Word)]})
	}
	return next
}
