package desk

import (
	"maps"
	"slices"
	"testing"
	"time"
)

func TestALooseFileGoesAfterAWeekOrWhenItsRoomIsNeeded(t *testing.T) {
	ago := func(span time.Duration) int64 { return time.Now().Add(-span).Unix() }
	const half = maxThingMedia / 2
	held := holdings{
		"named again": {1, ago(30 * 24 * time.Hour)}, "old": {1, ago(8 * 24 * time.Hour)},
		"yesterday": {half, ago(24 * time.Hour)}, "today": {half / 2, ago(time.Hour)}, "new": {half, 0},
	}
	kept := held.withinLimits([]string{"named again"})
	if names := slices.Sorted(maps.Keys(kept)); !slices.Equal(names, []string{"named again", "new", "today"}) {
		t.Errorf("got %v", names)
	}
	if kept["named again"].Loose != 0 || kept["new"].Loose == 0 {
		t.Errorf("got %v", kept)
	}
}
