package wordlist

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/message"
)

var xmlStart = pattern(`^\s*<(\?xml|!--|(?i:!doctype|html)|kvtml)`)

func isXML(text string) bool { return xmlStart().MatchString(sampleOf(text)) }

// A kvtmlReader reads both versions. An entry's cells are its languages in
// order; the hint is the first one's comment, or else the second language.
type kvtmlReader struct {
	table
	path    []string
	text    strings.Builder
	words   []string
	comment string
}

func parseKVTML(text string, _ Options) (*table, error) {
	d := xml.NewDecoder(strings.NewReader(text))
	d.Strict, d.Entity = false, xml.HTMLEntity
	d.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // decoded already
	k := &kvtmlReader{table: table{exact: true}}
	for {
		token, err := d.Token()
		if errors.Is(err, io.EOF) {
			return &k.table, nil
		} else if err != nil {
			line, _ := d.InputPos()
			err = message.Error("read.kvtml_cause", "cause", err)
			return nil, message.Explain(err, message.New("read.kvtml", "line", line))
		}
		switch token := token.(type) {
		case xml.StartElement:
			err = k.start(token)
		case xml.CharData:
			k.text.Write(token)
		case xml.EndElement:
			err = k.end()
		}
		if err != nil {
			return nil, err
		}
	}
}

func (k *kvtmlReader) start(e xml.StartElement) error {
	if len(k.path) == 0 && e.Name.Local != "kvtml" {
		return message.Error("read.other_xml")
	}
	if len(k.path) > 0 && (k.at("o") || k.at("t")) && k.text.Len() > 0 {
		k.words = append(k.words, k.text.String()) // version 1 puts grammar after the word, inside it
		k.path[len(k.path)-1] = "read"
	}
	if k.path = append(k.path, e.Name.Local); len(k.path) > maxDepth {
		return errTooDeep
	}
	k.text.Reset()
	for _, a := range e.Attr {
		switch {
		case k.at("kvtml") && a.Name.Local == "title":
			k.title = clean(a.Value, false)
		case k.at("e", "o") && a.Name.Local == "l":
			k.lang = cmp.Or(k.lang, clean(a.Value, false))
		}
	}
	return nil
}

func (k *kvtmlReader) end() (err error) {
	text := k.text.String()
	switch {
	case k.at("information", "title"):
		k.title = clean(text, false)
	case k.at("identifier", "locale"):
		k.lang = cmp.Or(k.lang, clean(text, false))
	case k.at("e", "o"), k.at("e", "t"), k.at("translation", "text"):
		k.words = append(k.words, text)
	case k.at("translation", "comment") && len(k.words) <= 1:
		k.comment = strings.TrimSpace(text)
	case (k.at("e") || k.at("entry")) && len(k.words) > 0:
		cells := k.words
		if k.comment != "" {
			cells = append([]string{cells[0], k.comment}, cells[1:]...)
		}
		err = k.add(cells...)
		k.words, k.comment = nil, ""
	}
	k.path = k.path[:len(k.path)-1]
	k.text.Reset()
	return err
}

// at reports whether the path ends in these elements.
func (k *kvtmlReader) at(names ...string) bool {
	return len(k.path) >= len(names) && slices.Equal(k.path[len(k.path)-len(names):], names)
}
