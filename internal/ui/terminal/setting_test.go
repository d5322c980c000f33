package terminal

import "testing"

func TestThePageKeysGoFromGroupToGroup(t *testing.T) {
	s := Setting{Choices: make([]string, 7), Groups: []int{0, 3, 5}}
	for _, step := range []struct {
		key  string
		want int
	}{{"right", 1}, {"pgdown", 3}, {"pgdown", 5}, {"right", 6}, {"pgdown", 0}, {"pgup", 5}, {"left", 4}, {"pgup", 0}} {
		s.press(step.key)
		if s.Chosen != step.want {
			t.Fatalf("%s leads to %d, want %d", step.key, s.Chosen, step.want)
		}
	}
}
