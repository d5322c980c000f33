package wordlist_test

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/wordlist"
)

// padded returns a workbook of two words, with some XML before the end of each element of a name.
func padded(t *testing.T, element, padding string) io.Reader {
	file := workbook(t, []any{"cat"}, []any{"dog"})
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, part := range testkit.Must(zip.NewReader(strings.NewReader(file), int64(len(file)))).File {
		text := string(testkit.Must(io.ReadAll(testkit.Must(part.Open()))))
		end := "</" + element + ">"
		testkit.Must(io.WriteString(testkit.Must(w.Create(part.Name)), strings.Replace(text, end, padding+end, 1)))
	}
	testkit.Must(0, w.Close())
	return &out
}

func TestAWorkbookIsReadOnlyWithinItsBudget(t *testing.T) {
	const bloated = "too many cells, texts or styles"
	for _, test := range []struct {
		element, padding string
		times            int
		want             string
	}{
		{"sst", "<si/>", 5000, "[cat dog]"},
		{"sst", "<si/>", 30_000, bloated},
		{"cellXfs", "<xf/>", 9000, bloated},
		{"sheetData", "<row/>", 100_000, bloated},
		{"sheetData", "<row>", 200, bloated},
		{"sheetData", `<row><c r="XFD9"><v>1</v></c></row>`, 10, "too many cells"},
		{"sheetData", " ", 1 << 20, "unpacks to more than 1 MB"},
		{"a:theme", " ", 2 << 20, "[cat dog]"},
	} {
		file := padded(t, test.element, strings.Repeat(test.padding, test.times))
		list, err := wordlist.Read(file, wordlist.Options{MaxUnpacked: 1 << 20})
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(list.Words())
		}
		if !strings.Contains(got, test.want) {
			t.Errorf("%d of %q: got %s", test.times, test.padding, got)
		}
	}
}

func TestAChartSheetBeforeTheWordsIsPassedOver(t *testing.T) {
	book := excelize.NewFile()
	chart := &excelize.Chart{Type: excelize.Col, Series: []excelize.ChartSeries{{Values: "Sheet1!$A$1:$A$2"}}}
	testkit.Must(0, book.AddChartSheet("Chart", chart))
	testkit.Must(book.NewSheet("Words"))
	testkit.Must(0, book.SetSheetCol("Words", "A1", &[]string{"cat", "dog"}))
	list, err := wordlist.Read(testkit.Must(book.WriteToBuffer()), wordlist.Options{})
	if err != nil || show(list) != "cat|dog" {
		t.Errorf("got %v, %v", list, err)
	}
}

func TestReadingAWorkbookStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := wordlist.ReadContext(ctx, padded(t, "sst", ""), wordlist.Options{})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestItemsPastTheCallersBoundAreRefused(t *testing.T) {
	for _, file := range []string{
		strings.Repeat("cat, ", 200),
		strings.Repeat("cat ", 200),
		"[" + strings.Repeat(`"cat",`, 200) + `"dog"]`,
	} {
		_, usual := wordlist.Read(strings.NewReader(file), wordlist.Options{})
		_, bounded := wordlist.Read(strings.NewReader(file), wordlist.Options{MaxItems: 100})
		if usual != nil || !strings.Contains(fmt.Sprint(bounded), "more than 100 entries") {
			t.Errorf("%.20s: got %v, and with the bound %v", file, usual, bounded)
		}
	}
}
