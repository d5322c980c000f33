package wordlist

import (
	"bytes"
	"strings"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/text/charset"
)

var errBinary = message.Error("read.binary")

// Decode returns a text file in any encoding that [Read] recognises as UTF-8 with \n line ends.
func Decode(data []byte) (string, error) {
	text, _, err := decode(data, Options{})
	return text, err
}

// decode returns the file as UTF-8 with \n line ends, and the name of the
// encoding if that was a guess.
func decode(data []byte, o Options) (text, guessed string, err error) {
	if err := refuseDocument(data); err != nil {
		return "", "", err
	}
	text, guessed, err = charset.Decode(data, o.Encoding, o.Lang)
	if err != nil {
		return "", "", err
	}
	text = strings.TrimRight(strings.ReplaceAll(text, "\ufeff", ""), "\x00\x1a")
	if isBinary(text) {
		return "", "", errBinary
	}
	for _, end := range []string{"\r\r\n", "\r\n", "\r", "\u0085", "\u2028", "\u2029", "\v", "\f"} {
		text = strings.ReplaceAll(text, end, "\n")
	}
	return text, guessed, nil
}

func refuseDocument(data []byte) error {
	for _, d := range []struct{ magic, refusal string }{
		{"%PDF-", "read.pdf"},
		{`{\rtf`, "read.rtf"},
		{"\xd0\xcf\x11\xe0", "read.old_office"},
	} {
		if bytes.HasPrefix(data, []byte(d.magic)) {
			return message.Error(d.refusal)
		}
	}
	return nil
}

func isBinary(text string) bool {
	sample := text[:min(len(text), sampleBytes)]
	controls := 0
	for i := range len(sample) {
		if c := sample[i]; c < ' ' && (c < '\t' || c > '\r') && c != '\x1b' {
			controls++
		}
	}
	return controls > 2 && controls*50 > len(sample)
}
