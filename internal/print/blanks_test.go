package print

import (
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/wordlist"
)

func TestALongPhraseWrapsAndLeavesEveryBlankWideEnough(t *testing.T) {
	list := &wordlist.List{Entries: []wordlist.Entry{
		{Word: "cow", Picture: "🐄"}, {Word: strings.Repeat("round and ", 9) + "round"}, {Word: strings.Repeat("a", 90)},
	}}
	for _, cards := range []bool{false, true} {
		set, _, err := puzzle.Request{Blanks: &puzzle.Blanks{Cards: cards}}.Make(t.Context(), list)
		sheet := Sheet{Set: testkit.Must(set, err)}
		for _, p := range testkit.Must(allPages(t.Context(), sectionsOf(t, sheet), sheet.Look)) {
			for _, s := range p.strokes {
				if len(s.path) == 2 && (s.path[1].X-s.path[0].X < 10 || s.path[1].X > p.width-normalPrint.margin) {
					t.Fatalf("a blank lies at %v", s.path)
				}
			}
		}
	}
}
