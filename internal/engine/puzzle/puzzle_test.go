package puzzle_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/wordlist"
	"github.com/hangman/hangman/wordsearch"
)

// listOf reads entries such as "cat=it purrs, dog".
func listOf(text string) *wordlist.List {
	list := &wordlist.List{Title: "Animals", Lang: "en"}
	for entry := range strings.SplitSeq(text, ", ") {
		word, hint, _ := strings.Cut(entry, "=")
		list.Entries = append(list.Entries, hangman.Entry{Word: word, Hint: hint})
	}
	return list
}

func made(t *testing.T, r puzzle.Request, list string) (puzzle.Set, []string) {
	t.Helper()
	set, notices, err := r.Make(t.Context(), listOf(list))
	if err != nil {
		t.Fatal(err)
	}
	var texts []string
	for _, notice := range notices {
		texts = append(texts, message.English.Render(notice))
	}
	return set, texts
}

func hidden(set puzzle.Set) (words []string) {
	for _, placed := range set.Puzzles[0].Words {
		words = append(words, placed.Word)
	}
	return words
}

const grid = `
C A T
D O G
O W L`

// row selects a row of the grid from the left, or with a negative number from the right.
func row(n int) puzzle.Selection {
	if n < 0 {
		return puzzle.Selection{Start: row(-n).End, End: row(-n).Start}
	}
	return puzzle.Selection{Start: wordsearch.Cell{Row: n, Column: 1}, End: wordsearch.Cell{Row: n, Column: 3}}
}

func TestProgress(t *testing.T) {
	request := puzzle.Request{Grid: testkit.Must(wordsearch.ParseGrid(grid)), Clues: true}
	set, _ := made(t, request, "cat=it purrs, dog, owl=it hoots")
	game := set.Game()
	game.Puzzle.Words[2].Secret = true
	game.Puzzle.Message = "well done"
	partOfCat := puzzle.Selection{Start: row(1).Start, End: wordsearch.Cell{Row: 1, Column: 2}}

	for _, test := range []struct {
		selections []puzzle.Selection
		want       string
	}{
		{nil, "it purrs, dog,  | Words left: 2"},
		{[]puzzle.Selection{partOfCat}, "it purrs, dog,  | Words left: 2 | No new word there."},
		{[]puzzle.Selection{row(-1)}, "it purrs+cat, dog,  | Words left: 1 | Found “cat”!"},
		{[]puzzle.Selection{row(1), row(-1)}, "it purrs+cat, dog,  | Words left: 1 | No new word there."},
		{[]puzzle.Selection{row(3)}, "it purrs, dog, +owl | Words left: 2 | Found “owl”!"},
		{
			[]puzzle.Selection{row(2), row(1)},
			"it purrs+cat, dog+dog,  | You found them all! The message: well done | Found “cat”!",
		},
	} {
		progress := game.Solve(test.selections)
		got := summary(progress)
		if got != test.want || (progress.Message != "") != (progress.Left == 0) {
			t.Errorf("got %q and the message %q, want %q", got, progress.Message, test.want)
		}
	}

	game.Puzzle.Message = ""
	status := game.Solve([]puzzle.Selection{row(1), row(2)}).Status.Error()
	if status != "You found them all!" {
		t.Errorf("with no message the status is %q", status)
	}
}

// summary writes the labels, each with its word once that is found, and then the status and the news.
func summary(p puzzle.Progress) string {
	var items []string
	for _, item := range p.Items {
		if item.Found != nil {
			item.Label += "+" + item.Found.Word
		}
		items = append(items, item.Label)
	}
	text := strings.Join(items, ", ") + " | " + message.English.Render(p.Status)
	if p.News != nil {
		text += " | " + message.English.Render(p.News)
	}
	return text
}

func TestAGameKeepsOnlyTheCluesOfItsWords(t *testing.T) {
	const list = "cat=it purrs, dog=it barks, owl=it hoots"
	clued, _ := made(t, puzzle.Request{Clues: true, Count: 2}, list)
	plain, _ := made(t, puzzle.Request{}, list)
	if len(clued.Game().Clues) != 2 || len(plain.Game().Clues) != 0 {
		t.Errorf("the clues are %v and %v", clued.Game().Clues, plain.Game().Clues)
	}
}

func TestNotices(t *testing.T) {
	small := puzzle.Request{Size: "4", Copies: 2, Options: wordsearch.Options{AllowMissing: true}}
	for _, test := range []struct {
		request    puzzle.Request
		list, want string
	}{
		{puzzle.Request{Count: 2}, "cat, dog", ""},
		{small, "cat, hippopotamus", `left out "hippopotamus"`},
		{puzzle.Request{}, "sea lion, sealion", `skipped "sealion": an earlier word has the same letters`},
		{puzzle.Request{}, "cat, route 66", `the grid has only the letters of "route 66", not the digits`},
		{puzzle.Request{Options: wordsearch.Options{Secrets: []string{"go (v)"}}}, "run (v)", `the grid has the letters in brackets too, of "go (v)"; move a note to the hint`},
		{puzzle.Request{Count: 5}, "cat, dog", "the list has only 2 words; took them all"},
		{puzzle.Request{Count: 5}, "cat", "the list has only 1 word; took it"},
	} {
		_, notices := made(t, test.request, test.list)
		if strings.Join(notices, "\n") != test.want {
			t.Errorf("%s: got %q, want %q", test.list, notices, test.want)
		}
	}
}

func TestASizeIsWidthByHeight(t *testing.T) {
	for size, want := range map[string]string{
		"6": "6x6", "7x4": "7x4", "7 X 4": "7x4", "7×4": "7x4", "Smallest": "3x3",
	} {
		set, _ := made(t, puzzle.Request{Size: size}, "cat")
		got := fmt.Sprint(set.Puzzles[0].Columns, "x", set.Puzzles[0].Rows)
		if got != want {
			t.Errorf("%q gives %s", size, got)
		}
	}
}

func TestACountDrawsWordsThatFitAndKeepsTheirOrder(t *testing.T) {
	drawn := map[string]bool{}
	for seed := range int64(20) {
		request := puzzle.Request{Size: "6", Count: 2, Extra: []string{"yak"}, Options: wordsearch.Options{Seed: seed}}
		set, _ := made(t, request, "ant, butterfly, cat, dog, elephant")
		words := hidden(set)
		if len(words) != 3 || !slices.IsSorted(words) || words[2] != "yak" {
			t.Errorf("seed %d hides %q", seed, words)
		}
		drawn[strings.Join(words, " ")] = true
	}
	if len(drawn) != 3 {
		t.Errorf("the draws are %v", drawn)
	}
}

func TestARequestThatCannotBeMetSaysWhy(t *testing.T) {
	for want, request := range map[string]puzzle.Request{
		`"0" is no size`:           {Size: "0"},
		`"5x" is no size`:          {Size: "5x"},
		`"9999" is no size`:        {Size: "9999"},
		"cannot be printed":        {Title: "a\x1b"},
		"the title is longer than": {Title: strings.Repeat("é", 201)},
		"sideways":                 {DirectionNames: "sideways"},
	} {
		_, _, err := request.Make(t.Context(), listOf("cat"))
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}

	_, _, err := puzzle.Request{}.Make(t.Context(), listOf(strings.Repeat("cat, ", 200)+"dog"))
	if !errors.As(err, new(puzzle.TooLongError)) {
		t.Errorf("201 words: got %v", err)
	}
	_, _, err = puzzle.Request{Grid: testkit.Must(wordsearch.ParseGrid(grid))}.Make(t.Context(), listOf("cat, yak"))
	if !errors.As(err, new(puzzle.NotInGridError)) || err.Error() != `the grid does not hold "yak"` {
		t.Errorf("a word that is not in the grid: got %v", err)
	}
}

func TestAMaskShapesTheGrid(t *testing.T) {
	shape := testkit.Must(puzzle.ParseMask([]byte("###\n#..\n#..\n")))
	set, _ := made(t, puzzle.Request{Size: "3", Options: wordsearch.Options{Shape: shape}}, "cat")
	var got string
	for _, cells := range set.Puzzles[0].Grid {
		got += fmt.Sprint(len(strings.Join(cells, "")))
	}
	if got != "311" {
		t.Errorf("the grid is %q", set.Puzzles[0].Grid)
	}
}

func TestAPictureThatIsTooLargeOrDamagedIsNoMask(t *testing.T) {
	picture := func(width int) []byte {
		var file bytes.Buffer
		if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, width, 1))); err != nil {
			t.Fatal(err)
		}
		return file.Bytes()
	}
	for want, data := range map[string][]byte{"more than 4096 pixels": picture(4097), "is damaged": picture(9)[:40]} {
		_, err := puzzle.ParseMask(data)
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAnySelectionThatSpellsAWordFindsIt(t *testing.T) {
	grid, _ := wordsearch.ParseGrid("SEEDLING\nXXXXXXXX\nXXXXDEES")
	solved, _ := wordsearch.Solve(grid, []string{"seedling", "seed"}, wordsearch.Options{})
	game := puzzle.Game{Puzzle: solved}
	at := func(row, column int) wordsearch.Cell { return wordsearch.Cell{Row: row, Column: column} }
	for selection, left := range map[puzzle.Selection]int{
		{Start: at(1, 1), End: at(1, 4)}: 1,
		{Start: at(1, 4), End: at(1, 1)}: 1,
		{Start: at(3, 8), End: at(3, 5)}: 1,
		{Start: at(1, 2), End: at(1, 5)}: 2,
		{Start: at(1, 1), End: at(2, 4)}: 2,
		{Start: at(0, 1), End: at(0, 4)}: 2,
	} {
		progress := game.Solve([]puzzle.Selection{selection})
		found := progress.Items[1].Found
		if progress.Left != left || found != nil && found.Start.Row != selection.Start.Row {
			t.Errorf("%v leaves %d, and found %v", selection, progress.Left, found)
		}
	}
}
