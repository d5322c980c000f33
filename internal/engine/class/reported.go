package class

import (
	"context"
	"slices"

	"github.com/hangman/hangman/internal/engine/record"
)

// Report enters results that a pupil has reported themselves, as of now, and says whether any was new.
// One that their diary has from the same run is left out, so a code counts once, and a later one adds only what is new.
func (s *Service) Report(ctx context.Context, c *Class, pupil string, reported []record.Arrival) (isNew bool, _ error) {
	_, err := s.changeDiary(ctx, c, pupil, func(d *diary) (*diary, error) {
		own, err := s.storedResults(ctx, pupil)
		if err != nil {
			return d, err
		}
		if d != nil {
			own = append(own, d.unwritten...)
		}
		type done struct {
			run, word string
			activity  record.Activity
		}
		entered := map[done]bool{}
		for _, r := range own {
			entered[done{r.Reported, keyOf(r.Word), r.Activity}] = true
		}
		fresh := slices.DeleteFunc(slices.Clone(reported), func(a record.Arrival) bool {
			return entered[done{a.Reported, keyOf(a.Word), a.Activity}]
		})
		for i := range fresh {
			fresh[i].At = now()
		}
		isNew = len(fresh) > 0
		return d.with(c, pupil, fresh), nil
	})
	return isNew, err
}
