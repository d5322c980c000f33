package screen_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/gen/lists/screen"
)

func TestTheScreenGoesByWordsAndNotByLetters(t *testing.T) {
	for want, words := range map[bool]string{
		true:  "butt butts butted heroin raped raping fuck fuckers",
		false: "butter button class heroine rapier retardant banana",
	} {
		for word := range strings.FieldsSeq(words) {
			if screen.Unfit(word) != want {
				t.Errorf("%s: unfit should be %v", word, want)
			}
		}
	}
}

func TestRootsAreNeitherStarredNorInflected(t *testing.T) {
	roots := screen.Roots()
	if !slices.Contains(roots, "fuck") || slices.Contains(roots, "butted") {
		t.Errorf("got %q", roots)
	}
}

func TestWordsSkipsComments(t *testing.T) {
	if got := screen.Words("# pets\ncat dog\r\n\nhen"); !slices.Equal(got, []string{"cat", "dog", "hen"}) {
		t.Errorf("got %q", got)
	}
}
