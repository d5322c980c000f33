package line

import (
	"testing"

	"github.com/hangman/hangman/internal/message"
)

func TestPromptsNameTheKeyThatEndsInputOnEachSystem(t *testing.T) {
	english, _ := message.Find("en")
	for system, want := range map[string]string{
		"linux":   "You are watching. Ctrl-D ends.",
		"darwin":  "You are watching. Ctrl-D ends.",
		"windows": "You are watching. Ctrl-Z then Enter ends.",
	} {
		got := english.Text("line.watcher_help", "key", endKey(system))
		if got != want {
			t.Errorf("on %s: got %q", system, got)
		}
	}
}
