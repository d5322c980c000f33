package wordsearch

import "testing"

func TestOnlyANearMissWithNoHurryGetsTheLongSearch(t *testing.T) {
	words := []string{"otter", "badger", "weasel"}
	for _, c := range []struct {
		options Options
		side    int
		want    int64
	}{
		{Options{}, 20, fullBudget},
		{Options{Brief: true}, 20, fairBudget},
		{Options{AllowMissing: true}, 20, fairBudget},
		{Options{}, 5, quickBudget},
	} {
		j, err := newJob(t.Context(), words, c.options)
		if err != nil {
			t.Fatal(err)
		}
		if got := j.budget(newPlacer(j, c.side, c.side, 0)); got != c.want {
			t.Errorf("%+v in %d gets %d, want %d", c.options, c.side, got, c.want)
		}
	}
}
