package wordsearch_test

import (
	"errors"
	"image"
	"image/draw"
	"math/rand/v2"
	"os"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/hangman/hangman/wordlist"
	"github.com/hangman/hangman/wordsearch"
)

func list(t testing.TB, name string) []string {
	t.Helper()
	if builtin, ok := wordlist.Builtin(name); ok {
		return builtin.Words()
	}
	text, err := os.ReadFile("testdata/" + name + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(text)), "\n")
}

func sound(t *testing.T, words []string, o wordsearch.Options) *wordsearch.Puzzle {
	t.Helper()
	p, err := wordsearch.Make(t.Context(), words, o)
	if err != nil {
		t.Fatalf("%q with %+v: %v", words, o, err)
	}
	if faults := faults(p, slices.Concat(words, o.Secrets)); faults != nil {
		t.Fatalf("%q with %+v: %q\n%v", words, o, faults, p.Grid)
	}
	return p
}

func TestTheScannerSeesFaults(t *testing.T) {
	for rows, want := range map[string]string{"CATX\nXTAC": "cat strays", "CATX\nSHIT": "shit strays", "COTX\nXXXX": "reads as"} {
		grid, _ := wordsearch.ParseGrid(rows)
		p := &wordsearch.Puzzle{Grid: grid, Words: []wordsearch.Placement{{Word: "cat", Start: point{Row: 1, Column: 1}, End: point{Row: 1, Column: 3}}}}
		if got := strings.Join(faults(p, []string{"cat"}), ";"); !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q", rows, got, want)
		}
	}
}

func TestGuaranteesHoldForAnyRequest(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for seed := range int64(90) {
		name := []string{"en/short", "en/animals", "fr/animals", "es/food", "ru/animals"}[seed%5]
		all := list(t, name)
		var words []string
		for _, i := range r.Perm(len(all))[:1+r.IntN(20)] {
			words = append(words, all[i])
		}
		o := wordsearch.Options{Seed: seed, Lang: name[:2], Level: wordsearch.Levels()[r.IntN(3)]}
		if r.IntN(3) == 0 {
			o.Shape, _ = wordsearch.NamedShape(wordsearch.ShapeNames()[r.IntN(len(wordsearch.ShapeNames()))])
		}
		if r.IntN(3) == 0 {
			o.Message = "Top of the class!"
		}
		p := sound(t, words, o)
		var message []string
		for _, c := range p.MessageCells {
			message = append(message, p.Grid.At(c))
		}
		if !slices.Equal(message, spell(o.Message)) {
			t.Errorf("seed %d: the message reads %q", seed, message)
		}
	}
}

func TestAwkwardWords(t *testing.T) {
	for _, text := range []string{"tin platinum", "noon level", "cat", "stop pots tops spot", "aaa aaaa aab", "a b ab", "class grass"} {
		for seed := range int64(40) {
			sound(t, strings.Fields(text), wordsearch.Options{Seed: seed, Level: wordsearch.Hard})
		}
	}
}

func TestTightGridsKeepTheGuarantees(t *testing.T) {
	for name, side := range map[string]int{"months12": 9, "states50": 19, "dict50": 19, "dict100": 26} {
		sound(t, list(t, name), wordsearch.Options{Rows: side, Columns: side, Level: wordsearch.Hard})
	}
}

func TestCellsOfAWord(t *testing.T) {
	for word, want := range map[string]int{"ice cream": 8, "किताब": 3, "Fuß": 3, "it's": 3} {
		p, err := wordsearch.Make(t.Context(), []string{word}, wordsearch.Options{})
		if err != nil || p.Words[0].Word != word || len(p.Words[0].Cells()) != want {
			t.Errorf("%s: got %+v, %v; want %d cells", word, p, err, want)
		}
	}
}

func TestSameCellsAreOneWord(t *testing.T) {
	p := sound(t, []string{"Owl", "owl", "its", "it's"}, wordsearch.Options{})
	if !slices.Equal(p.Duplicates, []string{"owl", "it's"}) {
		t.Errorf("got %q", p.Duplicates)
	}
}

func TestFillerGivesNothingAway(t *testing.T) {
	grid := sound(t, []string{"кот", "дом"}, wordsearch.Options{}).Grid.String()
	if strings.ContainsFunc(grid, func(r rune) bool { return r != '\n' && !unicode.Is(unicode.Cyrillic, r) }) {
		t.Errorf("foreign filler:\n%s", grid)
	}
	grid = sound(t, []string{"forêt", "chat"}, wordsearch.Options{Lang: "fr"}).Grid.String()
	if strings.Count(grid, "Ê") < 2 || strings.Contains(grid, "À") {
		t.Errorf("want decoys of Ê and no other accent:\n%s", grid)
	}
}

func TestWordsSpread(t *testing.T) {
	directions, quarters := map[wordsearch.Direction]int{}, map[[2]bool]int{}
	for seed := range int64(40) {
		for _, w := range sound(t, list(t, "months12"), wordsearch.Options{Rows: 16, Columns: 16, Level: wordsearch.Hard, Seed: seed}).Words {
			directions[w.Direction()]++
			quarters[[2]bool{w.Start.Row+w.End.Row > 16, w.Start.Column+w.End.Column > 16}]++
		}
	}
	for d := range wordsearch.Direction(8) {
		if n := directions[d]; n < 48 || n > 72 {
			t.Errorf("%d of 480 words read %v", n, d)
		}
	}
	for quarter, n := range quarters {
		if n < 80 || n > 160 {
			t.Errorf("%d of 480 words are in quarter %v", n, quarter)
		}
	}
}

func TestAFailureSuggestsASizeThatWorks(t *testing.T) {
	for _, words := range [][]string{{"elephant", "cat"}, list(t, "months12")[2:8]} {
		_, err := wordsearch.Make(t.Context(), words, wordsearch.Options{Rows: 5, Columns: 5, Level: wordsearch.Easy})
		fit, ok := errors.AsType[*wordsearch.FitError](err)
		if !ok || len(fit.Missing) == 0 {
			t.Fatalf("%q: got %v", words, err)
		}
		sound(t, words, wordsearch.Options{Rows: fit.FitRows, Columns: fit.FitColumns, Level: wordsearch.Easy})
	}
}

func TestASeedRepeatsOnAnyCores(t *testing.T) {
	o := wordsearch.Options{Rows: 15, Columns: 15, Level: wordsearch.Hard, Seed: -7}
	want := sound(t, list(t, "elements36"), o)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	if got := sound(t, list(t, "elements36"), o); !reflect.DeepEqual(got, want) {
		t.Errorf("got\n%v\nwant\n%v", got.Grid, want.Grid)
	}
}

func TestRandomSquaresSpellNothingRude(t *testing.T) {
	grid, err := wordsearch.Random(60, 1)
	if err != nil {
		t.Fatal(err)
	}
	grid, _ = wordsearch.ParseGrid(strings.ToUpper(grid.String()))
	if faults := faults(&wordsearch.Puzzle{Grid: grid}, nil); faults != nil || len(grid) != 60 {
		t.Error(len(grid), faults)
	}
}

func TestAPictureOfAnOutlineIsFilled(t *testing.T) {
	img := image.NewGray(image.Rect(0, 0, 100, 100))
	draw.Draw(img, img.Rect.Inset(2), image.White, image.Point{}, draw.Src)
	shape, err := wordsearch.ImageShape(img)
	if err != nil {
		t.Fatal(err)
	}
	if grid := sound(t, []string{"cat"}, wordsearch.Options{Shape: shape, Rows: 9, Columns: 9}).Grid; grid[4][4] == "" {
		t.Errorf("hollow:\n%v", grid)
	}
}
