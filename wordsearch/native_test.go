package wordsearch

import (
	"slices"
	"strings"
	"testing"
)

func TestANativeLetterTakesOneCell(t *testing.T) {
	o := Options{Lang: "hu", NativeLetters: true, NoAccents: true, Message: "nyár"}
	p, err := Make(t.Context(), []string{"asszony", "zsák"}, o)
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{"A SSZ O NY", "ZS A K", "NY A R"} {
		cells := p.MessageCells
		if i < len(p.Words) {
			cells = p.Words[i].Cells()
		}
		if got := strings.Join(mapEach(cells, p.Grid.At), " "); got != want || !p.NativeLetters {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	_, err = Make(t.Context(), []string{"asszony"}, Options{Lang: "hu", NativeLetters: true, Rows: 3, Columns: 3})
	if err == nil || !strings.Contains(err.Error(), "4 letters") {
		t.Errorf("got %v", err)
	}
}

func TestARudeWordIsKnownWithItsLettersJoinedOrNot(t *testing.T) {
	s, _ := newSpelling(nil, Options{Lang: "cs", NativeLetters: true})
	for _, cells := range []string{"B I T CH", "B I T C H"} {
		looks := mapEach(strings.Fields(cells), lookOf)
		if rudePatterns(s.alphabet).longestAt(looks) != len(looks) {
			t.Errorf("%s would pass", cells)
		}
	}
	korean, _ := newSpelling(nil, Options{Lang: "ko", NativeLetters: true})
	if cells := korean.cells("과일"); !slices.Equal(cells, []string{"과", "일"}) {
		t.Errorf("got %q", cells)
	}
}
