// Package charset turns a file's bytes into text.
//
// Word lists often come from Notepad or Excel in a Windows code page, with nothing to say which, and
// may be only ten words long. golang.org/x/text decodes them but does not guess, and the Go libraries
// that do guess misread many more such lists than this package does. That is its only reason to exist.
//
// Add nothing to the guessing. When a library passes TestShortListsInWindowsCodePages, call
// that from [Decode] and delete the rest.
package charset

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"

	"github.com/hangman/hangman/internal/message"
)

// Decode returns data as UTF-8. If no encoding is named it guesses one, helped by
// the text's language if that is known, and returns the name of a guess that may be wrong.
func Decode(data []byte, name, lang string) (text, guessed string, err error) {
	if name == "" {
		return decodeByGuess(data, lang)
	}
	text, err = decodeAs(data, name)
	return text, "", err
}

func decodeAs(data []byte, name string) (string, error) {
	enc := findEncoding(name)
	switch {
	case enc == nil:
		return "", message.Error("read.unknown_encoding", "name", message.Quote(name))
	case enc == unicode.UTF8 && !utf8.Valid(data):
		return "", message.Error("read.not_utf8")
	case enc != unicode.UTF8 && strings.HasPrefix(strings.ToLower(name), "utf"):
		enc = asTheFileShows(enc, data)
	}
	text, err := enc.NewDecoder().Bytes(data)
	return string(text), err
}

// asTheFileShows lets a file correct the byte order of a UTF-16 that was named, since few people know theirs.
func asTheFileShows(utf16 encoding.Encoding, data []byte) encoding.Encoding {
	if wide := wideEncoding(data); wide != nil {
		return wide
	}
	if utf16 == unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM) {
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
}

// findEncoding returns nil for an unknown name. Besides the standard names it takes spellings
// that those lack, such as "utf-8-sig", "latin-1", "1252" and "utf16".
func findEncoding(name string) encoding.Encoding {
	name = strings.ToLower(strings.TrimSuffix(name, "-sig"))
	bare := strings.NewReplacer("-", "", "_", "").Replace(name)
	for _, alias := range []string{name, bare, "cp" + name, strings.Replace(bare, "utf", "utf-", 1)} {
		if enc, err := htmlindex.Get(alias); err == nil {
			return enc
		}
		// IANA knows names for which x/text has no decoder, and then gives nil with no error.
		if enc, _ := ianaindex.IANA.Encoding(alias); enc != nil {
			return enc
		}
	}
	return nil
}
