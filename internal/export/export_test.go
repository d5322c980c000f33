package export

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"io"
	"io/fs"
	"strings"
	"testing"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/figure"
	"github.com/hangman/hangman/internal/engine/homework"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/wordlist"
)

func homeworkOf(t *testing.T, list *wordlist.List) Homework {
	t.Helper()
	tables := testkit.Must(homework.Request{Count: 50}.Make(t.Context(), list))
	return Homework{Lists: []homework.Tables{tables}, Locale: message.English}
}

func TestFiftyWordsTakeUnder300KB(t *testing.T) {
	for _, name := range []string{"en/animals", "pl/animals", "ru/food"} {
		list, _ := wordlist.Builtin(name)
		h := homeworkOf(t, list)
		h.Builtin = true
		for _, theme := range figure.Themes() {
			h.Theme = theme
			if page := testkit.Must(h.Page()); len(page) >= 300_000 || len(h.Lists[0].Words) != 50 {
				t.Errorf("%d words of %s with %s take %d bytes", len(h.Lists[0].Words), name, theme, len(page))
			}
		}
	}
}

func TestUsersTextStaysTextAndTheWordsAreOutOfSight(t *testing.T) {
	const title = `</script><b>&amp; ]]> "4B" %s`
	h := homeworkOf(t, &wordlist.List{Title: title, Lang: "en", Entries: []hangman.Entry{{Word: "quokka", Hint: "<!-- smiles"}}})
	packed := testkit.Must(h.SCORM())
	archive := testkit.Must(zip.NewReader(bytes.NewReader(packed), int64(len(packed))))
	var read struct {
		Title string `xml:"organizations>organization>item>title"`
	}
	if err := xml.Unmarshal(testkit.Must(fs.ReadFile(archive, "imsmanifest.xml")), &read); err != nil || read.Title != title {
		t.Errorf("the manifest's title is %q (%v)", read.Title, err)
	}
	page := string(testkit.Must(io.ReadAll(testkit.Must(archive.Open("index.html")))))
	if strings.Count(page, "</script>") != 3 || strings.Contains(page, "<b>") {
		t.Error("the title has become markup")
	}
	if strings.Contains(page, "quokka") || strings.Contains(page, "smiles") {
		t.Error("the source shows the words")
	}
	for _, credit := range []string{"SIL OPEN FONT LICENSE", "Arjun Barrett", "UNICODE"} {
		if !strings.Contains(page, credit) {
			t.Errorf("the page lacks the notice with %q", credit)
		}
	}
}

func TestAPathOfStepsEndsWhereItDid(t *testing.T) {
	got := relative(`<path d="M 1.5 2.0 4.0 1.9 4.0 -3.0" fill="#fff"/>`)
	if want := `<path d="m 1.5 2 2.5 -0.1 0 -4.9" fill="#fff"/>`; got != want {
		t.Errorf("got %s", got)
	}
}
