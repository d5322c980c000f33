package message

import (
	"fmt"
	"testing"
)

func TestRememberedTextsAreRightAndBounded(t *testing.T) {
	l := localeOf("en", `{"game.word_of": "{{.number}}/{{.rounds}}", "status.winner": "{{.name}}!"}`)
	for n := range 3 * maxRecent {
		for range 2 {
			check(t, l.Text("game.word_of", "number", n, "rounds", 7), fmt.Sprint(n, "/7"))
			check(t, l.Text("game.word_of", "rounds", n, "number", 7), fmt.Sprint("7/", n))
		}
	}
	check(t, l.Text("status.winner", "name", "Ada"), "Ada!")
	if len(l.recent.texts) == 0 || len(l.recent.texts) > maxRecent {
		t.Errorf("it remembers %d texts", len(l.recent.texts))
	}
	for key := range l.recent.texts {
		if key.id == "status.winner" {
			t.Error("it remembers a name")
		}
	}
}
