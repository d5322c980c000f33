package puzzle_test

import (
	"strings"
	"testing"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/wordlist"
)

func TestBlanksGiveSomeLettersButNeverAll(t *testing.T) {
	for _, test := range [][3]string{
		{"", "ice cream", "i__ _____"}, {"first", "(the) cinema", "(the) c_____"}, {"first", "猫", "_"},
		{"vowels", "élève", "é_è_e"}, {"vowels", "eau", "ea_"}, {"vowels", "чай", "_а_"}, {"none", "yo-yo", "__-__"},
	} {
		var got strings.Builder
		for _, slot := range (puzzle.Blanks{Give: puzzle.Give(test[0])}).Slots(test[1], hangman.Alphabet{}) {
			if slot.Hidden {
				slot.Text = "_"
			}
			got.WriteString(slot.Text)
		}
		if got.String() != test[2] {
			t.Errorf("%s with %q: got %s", test[1], test[0], &got)
		}
	}
}

func TestNotesAndOtherSpellingsStayOutOfTheGrid(t *testing.T) {
	list := &wordlist.List{Entries: []wordlist.Entry{{Word: "(the) cinema", Hint: "films"}, {Word: "colour/color", Hint: "red"}}}
	set, _, err := puzzle.Request{Clues: true, Copies: 2}.Make(t.Context(), list)
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range set.Puzzles {
		for i, want := range []string{"(the) cinema", "colour"} {
			if w := p.Words[i]; w.Word != want || len(w.Cells()) != 6 || set.Clues[w.Word].Hint == "" {
				t.Errorf("got %+v, with the clues %v", w, set.Clues)
			}
		}
	}
	if list.Entries[1].Word != "colour/color" {
		t.Error("the list has changed")
	}
}

func TestTheNoticeOfADuplicateNamesItAsItWasWritten(t *testing.T) {
	list := &wordlist.List{Entries: []wordlist.Entry{{Word: "bank (river)"}, {Word: "bank (money)"}}}
	set, _, err := puzzle.Request{}.Make(t.Context(), list)
	if err != nil || set.Puzzles[0].Duplicates[0] != "bank (money)" {
		t.Errorf("got %+v, %v", set.Puzzles, err)
	}
}
