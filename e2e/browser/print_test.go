//go:build linux

package browser

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	printing "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
)

// made runs a command that prints, and returns the path of its file in a format.
func made(t *testing.T, command, list, format string) string {
	path := filepath.Join(t.TempDir(), "sheet."+format)
	cmd := exec.Command(testkit.Binary, append(strings.Fields(command), "--seed", "1", "-o", path)...)
	cmd.Stdin = strings.NewReader(list)
	if said, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v, %s", command, err, said)
	}
	return path
}

// printed returns the path of the PDF that the browser makes of a file.
func printed(p *page, path string) string {
	p.Do(chromedp.Navigate("file://" + path))
	reply := testkit.Must(chromedp.Call(p.Context, printing.PrintToPDF, printing.PrintToPDFParams{PreferCSSPageSize: new(true)}))
	testkit.Must(0, os.WriteFile(path+".pdf", reply.Data, 0o600))
	return path + ".pdf"
}

func pagesIn(pdf string) string {
	return regexp.MustCompile(`Pages: +\d+`).FindString(string(testkit.Must(exec.Command("pdfinfo", pdf).Output())))
}

func TestAWebPagePrintsOnAsManySheetsAsItsPDF(t *testing.T) {
	t.Parallel()
	p := testkit.StartBrowser(t, testkit.Desktop)
	for _, options := range []string{
		"worksheet en/animals --copies 2", "worksheet es/food --cards --count 30", "worksheet en/animals --count 50 --large-print",
		"en/animals --copies 30", "en/animals --paper letter --message well-done", "en/animals --large-print",
		"en/animals --count 60", "en/animals --clues --count 12", "en/animals --clues --count 30 --copies 2",
		"es/animals --clues --paper letter", "en/all --count 100 --copies 2",
	} {
		command := options
		if !strings.HasPrefix(command, "worksheet") {
			command = "wordsearch " + options
		}
		own, browsers := pagesIn(made(t, command, "", "pdf")), pagesIn(printed(p, made(t, command, "", "html")))
		if own != browsers {
			t.Errorf("%s: the PDF has %q, and the web page %q", options, own, browsers)
		}
	}
}

// seenInOrder returns each line of a PDF with its characters from left to right, but for the grid's.
func seenInOrder(pdf string) (lines []string) {
	boxes := string(testkit.Must(exec.Command("pdftotext", "-bbox-layout", pdf, "-").Output()))
	word := regexp.MustCompile(`<word xMin="([\d.]+)"[^>]*>([^<]*)`)
	for _, line := range strings.Split(boxes, "<line ")[1:] {
		words := word.FindAllStringSubmatch(line, -1)
		slices.SortFunc(words, func(a, b []string) int { return strings.Compare(fmt.Sprintf("%12s", a[1]), fmt.Sprintf("%12s", b[1])) })
		var text strings.Builder
		for _, found := range words {
			text.WriteString(strings.ReplaceAll(found[2], ")", "(")) // a browser gives a mirrored bracket its first meaning
		}
		if strings.ContainsFunc(text.String(), unicode.IsDigit) {
			lines = append(lines, text.String())
		}
	}
	slices.Sort(lines)
	return lines
}

func TestThePreviewShowsEachClueAsThePDFDoes(t *testing.T) {
	t.Parallel()
	p := testkit.StartBrowser(t, testkit.Desktop)
	for _, list := range []string{
		"cat\tit has 9 lives\ndog\tbarks", "חתול\tיש לו 9 חיים\nכלב\tנובח", "قطة\tلها 9 أرواح\nكلب\tينبح",
	} {
		const command = "wordsearch - --clues --key no"
		own, preview := seenInOrder(made(t, command, list, "pdf")), seenInOrder(printed(p, made(t, command, list, "svg")))
		if len(own) < 2 || !slices.Equal(own, preview) {
			t.Errorf("the PDF has %q, and the preview %q", own, preview)
		}
	}
}

func TestOnePressGivesAListItsPicturesAndAGameShowsThemWithTheHint(t *testing.T) {
	t.Parallel()
	r, s := uploadingOn(t, testkit.Phone)
	r.paste(s, "la vaca - the one that moos\nel niño pequeño - he is small\nla oveja - sheep")
	r.Audit("an offer of pictures")
	r.press("list.add_pictures", "n", 2)
	r.see("list.saved", "n", 3)
	reload(r.page)
	r.press("list.attach_n", "number", 1)
	r.Await(testkit.Named("Emoji") + `.value === "🐄"`)
	r.Audit("a list with pictures")
	for range 2 {
		r.Eval(`[...document.querySelectorAll(".entries .remove")].pop().click()`)
		r.Eval(`document.querySelector(".entries .removed").remove()`)
	}
	r.fill("setup.hints", "request")
	r.press("list.play")
	r.Await(`document.querySelector(".board")`)
	if strings.Contains(r.Eval("document.body.textContent"), "🐄") {
		t.Error("the picture shows before the hint is asked for")
	}
	r.press("action.hint")
	r.See("🐄")
	r.See("the one that moos")
}

func TestTheMakerSaysBeforehandWhatWillPrint(t *testing.T) {
	t.Parallel()
	r, s := uploadingOn(t, testkit.Desktop)
	r.Open(s.url + "/wordsearch")
	r.fill("maker.copies", "30")
	r.see("maker.pages", "n", 60)
	r.fill("maker.title", "\U0003134a")
	r.See("cannot draw")
	r.Await(`document.querySelector("[name=title]").closest("label").nextElementSibling.textContent.includes("cannot draw")`)
	r.Audit("an error beside its field")
}

func TestHangmanOnPaperIsMadeKeptAndReopened(t *testing.T) {
	t.Parallel()
	r, s := uploadingOn(t, testkit.Desktop)
	r.Open(s.url + "/wordsearch")
	r.fill("maker.kind", "cards")
	r.fill("maker.give", "vowels")
	r.Await(`document.querySelector(".sheet:not(.stale)") && document.querySelector("[name=level]").closest("[hidden]")`)
	r.Audit("the maker of cards")
	if csv := downloaded(t, r.page, message.English.Text("format.csv")); !strings.Contains(csv, "_ ") || !strings.Contains(csv, "Answer key") {
		t.Errorf("the file is %s", csv)
	}
	r.Open(s.url + "/desk")
	r.Open(r.Await(`document.querySelector('a[href*="from=worksheets"]').href`))
	r.Await(`document.querySelector("[name=kind]").value + document.querySelector("[name=give]").value === "cardsvowels"`)
}
