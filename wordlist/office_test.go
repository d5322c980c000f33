package wordlist_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/wordlist"
)

// saved returns a file that LibreOffice 7.4 wrote.
func saved(name string) string {
	return string(testkit.Must(os.ReadFile(filepath.Join("testdata", name))))
}

func TestADocumentGivesItsListOrItsTables(t *testing.T) {
	for _, format := range []string{".docx", ".odt"} {
		list := read(t, saved("list"+format), wordlist.Options{})
		if show(list) != "otter=swims|badger=digs|owl=hoots" || list.Title != "Spelling" {
			t.Errorf("%s: got %q, %s", format, list.Title, show(list))
		}
		list = read(t, saved("tables"+format), wordlist.Options{})
		if show(list) != "l'école=school or lessons|le vélo=bike|le thé=tea|le chat=cat" || len(list.Parts) != 2 {
			t.Errorf("%s: got %s in %v", format, show(list), list.Parts)
		}
	}
}

func TestAWorkbookGivesWhatShowsOnItsFirstList(t *testing.T) {
	for _, name := range []string{"sheets.xlsx", "sheets.ods"} {
		list := read(t, saved(name), wordlist.Options{})
		if show(list) != "otter=swims|owl=hoots" || fmt.Sprint(list.Sheets) != "[Week 1 Week 2]" {
			t.Errorf("%s: got %s of %v", name, show(list), list.Sheets)
		}
		for _, said := range []string{`hidden row: "y"`, "hidden column A", `errors: "#N/A", "#DIV/0!"`, `only "Week 1"`} {
			if !strings.Contains(fmt.Sprint(list.Notices), said) {
				t.Errorf("%s: %s is not in %v", name, said, list.Notices)
			}
		}
		for options, want := range map[wordlist.Options]string{
			{Sheet: "week 2"}:  "cod|eel",
			{Sheet: "3"}:       "cod|eel",
			{Sheet: "Old"}:     "dodo",
			{KeepHidden: true}: "otter=swims|badger=digs|owl=hoots",
		} {
			if got := show(read(t, saved(name), options)); got != want {
				t.Errorf("%s with %+v: got %s", name, options, got)
			}
		}
		err := readError(saved(name), wordlist.Options{Sheet: "Week 9"})
		if fmt.Sprint(err) != `there is no sheet "Week 9"; the sheets are "Read me", "Week 1", "Week 2"` {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// cutShort returns an archive whose parts end just before a text.
func cutShort(file, before string) string {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, part := range testkit.Must(zip.NewReader(strings.NewReader(file), int64(len(file)))).File {
		text, _, _ := strings.Cut(string(testkit.Must(io.ReadAll(testkit.Must(part.Open())))), before)
		testkit.Must(io.WriteString(testkit.Must(w.Create(part.Name)), text))
	}
	testkit.Must(0, w.Close())
	return out.String()
}

func TestAFileThatIsCutShortIsAnErrorAndNotHalfAList(t *testing.T) {
	for name, before := range map[string]string{
		"sheets.xlsx": `<row r="5"`, "sheets.ods": "owl", "list.docx": "owl", "list.odt": "owl",
	} {
		err := readError(cutShort(saved(name), before), wordlist.Options{})
		if !strings.Contains(fmt.Sprint(err), "damaged") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestADictionaryLosesTheStemsThatItsAffixesCallNoWords(t *testing.T) {
	for affixes, stems := range map[string]string{
		"FORBIDDENWORD !\nONLYINCOMPOUND c":              "cat/S\nkat/S!\ndogs/c\nowl",
		"FLAG long\nFORBIDDENWORD Fb\nONLYINCOMPOUND Oc": "cat/aFbS\nkat/SaFb\ndogs/Oc\nowl",
		"FLAG num\nFORBIDDENWORD 1\nONLYINCOMPOUND 20":   "cat/11,2\nkat/2,1\ndogs/20\nowl",
		"AF 2\nAF S\nAF S!\nFORBIDDENWORD !":             "cat/1\nkat/2\ndogs/2\nowl",
	} {
		stem := filepath.Join(t.TempDir(), "xx")
		testkit.Must(0, os.WriteFile(stem+".aff", []byte(affixes), 0o600))
		testkit.Must(0, os.WriteFile(stem+".dic", []byte("4\n"+stems), 0o600))
		file := testkit.Must(os.Open(stem + ".dic"))
		defer file.Close()
		if got := show(testkit.Must(wordlist.Read(file, wordlist.Options{}))); got != "cat|owl" {
			t.Errorf("with %q: got %s", affixes, got)
		}
	}
}
