//go:build linux

package browser

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/wordsearch"
)

func cell(c wordsearch.Cell) string {
	return fmt.Sprintf(`document.querySelectorAll("[role=row]")[%d].children[%d]`, c.Row-1, c.Column-1)
}

func drag(t *testing.T, p *page, from, to wordsearch.Cell) {
	p.Middle(`document.querySelector(".grid")`)
	x1, y1 := p.Middle(cell(from))
	x2, y2 := p.Middle(cell(to))
	before := p.Eval("scrollY")
	if p.Eval("navigator.maxTouchPoints") == "0" {
		p.Do(chromedp.DragAndDropXY(x1, y1, x2, y2))
		return
	}
	for i, kind := range []input.DispatchTouchEventType{"touchStart", "touchMove", "touchMove", "touchEnd"} {
		at := []*input.TouchPoint{{X: x1 + (x2-x1)*float64(i)/2, Y: y1 + (y2-y1)*float64(i)/2}}
		if kind == "touchEnd" {
			time.Sleep(150 * time.Millisecond) // or Chromium takes it for a fling, and the next tap only stops that
		}
		testkit.Must(chromedp.Call(p.Context, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: at[:1-i/3]}))
	}
	if p.Eval("scrollY") != before {
		t.Error("the page scrolled under the finger")
	}
}

func walk(from, to wordsearch.Cell) string {
	steps := func(n int, back, on string) string {
		return strings.Repeat(back, max(0, -n)) + strings.Repeat(on, max(0, n))
	}
	return steps(to.Row-from.Row, kb.ArrowUp, kb.ArrowDown) + steps(to.Column-from.Column, kb.ArrowLeft, kb.ArrowRight)
}

// checkDownloads checks that the PDF has the grid, and that the PNG shows the same.
func checkDownloads(t *testing.T, p *page, grid wordsearch.Grid) {
	t.Helper()
	p.Fill("Answer key", "yes") // unless asked, a PNG has no key
	pdf := downloaded(t, p, "Download PDF")
	read := exec.Command(testkit.Need(t, "pdftotext"), "-layout", "-", "-")
	read.Stdin = strings.NewReader(pdf)
	text := string(testkit.Must(read.Output()))
	for _, row := range grid {
		if !strings.Contains(strings.ReplaceAll(text, " ", ""), strings.Join(row, "")) {
			t.Errorf("the PDF lacks the row %v:\n%s", row, text)
		}
	}

	got, err := testkit.ReadPicture(".png", []byte(downloaded(t, p, "PNG image")))
	if err != nil {
		t.Fatalf("the PNG: %v", err)
	}
	want := testkit.Must(testkit.ReadPicture(".pdf", []byte(pdf)))
	if err := got.Compare(want); err != nil {
		t.Errorf("the PNG is not the PDF's sheet: %v", err)
	}
}

func TestMakeAndSolveAWordSearch(t *testing.T) {
	t.Parallel()
	// The command makes the same puzzle, and so tells where the words are.
	var key wordsearch.Puzzle
	args := strings.Fields("wordsearch --word cat --word otter --word lynx --size 9 --directions s --seed 4 --message Hi --format json")
	if err := json.Unmarshal(testkit.Must(exec.Command(testkit.Binary, args...).Output()), &key); err != nil {
		t.Fatal(err)
	}
	cat, otter, lynx := key.Words[0], key.Words[1], key.Words[2]

	onBothScreensOf(t, shipped(t), func(t *testing.T, s site, p *page) {
		const fresh = `document.querySelector(".sheet:not(.stale)").naturalWidth > 0`
		p.Open(s.url + "/wordsearch")
		p.Fill("Shape", "heart")
		p.Await(fresh)
		p.Audit("maker")
		p.Press("More options")
		for _, field := range [][2]string{{"Shape", ""}, {"Words", "typed"}, {"Your words", "cat\notter\nlynx"}, {"Size", "4"}} {
			p.Fill(field[0], field[1])
		}
		p.See("a size of 5x5 works")
		p.Audit("maker-error")
		for name, value := range map[string]string{"Size": "9", "Directions": "s", "Puzzle number": "4", "Hidden message": "Hi", "Title": "<b>Wild"} {
			p.Fill(name, value)
		}
		p.Await(fresh)
		checkDownloads(t, p, key.Grid)
		p.Press("Solve on screen")
		p.See("Words left: 3")
		p.See("<b>Wild")

		drag(t, p, cat.End, cat.Start)
		p.See("Found “cat”")
		p.PressOn(cell(otter.Start))
		p.PressOn(cell(otter.End))
		p.See("Words left: 1")
		p.Audit("solve")
		reload(p)
		p.See("Words left: 1")
		corner := wordsearch.Cell{Row: 1, Column: 1}
		p.Eval(cell(corner) + ".focus()")
		p.Type(walk(corner, lynx.Start) + "\r" + walk(lynx.Start, lynx.End) + "\r")
		p.See("The message: Hi")
		p.Audit("solved")
	})
}
