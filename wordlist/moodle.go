package wordlist

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"github.com/hangman/hangman/internal/message"
)

var glossaryStart = pattern(`^\s*(<\?xml[^>]*>\s*)?((?s:<!--.*?-->)\s*)*<GLOSSARY>`)

func isGlossary(text string) bool { return glossaryStart().MatchString(sampleOf(text)) }

// parseGlossary reads the export of a Moodle glossary, whose definitions are HTML.
func parseGlossary(text string, o Options) (*table, error) {
	d := xml.NewDecoder(strings.NewReader(text))
	d.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // decoded already
	t := newTable(o)
	t.exact, t.html = true, true
	for {
		err := t.addGlossaryToken(d)
		var syntax *xml.SyntaxError
		switch {
		case errors.Is(err, io.EOF):
			return t, nil
		case errors.As(err, &syntax):
			return nil, message.Error("read.glossary", "line", syntax.Line)
		case err != nil:
			return nil, err
		}
	}
}

func (t *table) addGlossaryToken(d *xml.Decoder) error {
	token, err := d.Token()
	start, _ := token.(xml.StartElement)
	switch {
	case start.Name.Local == "NAME" && t.title == "" && len(t.rows) == 0:
		err = d.DecodeElement(&t.title, &start)
		t.title = clean(t.title, true)
	case start.Name.Local == "ENTRY":
		var entry struct {
			Concept    string `xml:"CONCEPT"`
			Definition string `xml:"DEFINITION"`
		}
		if err := d.DecodeElement(&entry, &start); err != nil {
			return err
		}
		err = t.add(entry.Concept, entry.Definition)
	}
	return err
}
