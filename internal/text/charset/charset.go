// Package charset turns a file's bytes into text.
package charset

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/hangman/hangman/internal/message"
)

// sampleBytes is how much of a file the guesses look at.
const sampleBytes = 1 << 16

// Mixed is the guess for a UTF-8 file to which another program added lines.
const Mixed = "utf-8+windows-1252"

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
	if enc == nil {
		return "", message.Error("read.unknown_encoding", "name", message.Quote(name))
	}
	if wide := wideEncoding(data); wide != nil && strings.HasPrefix(strings.ToLower(name), "utf") && enc != unicode.UTF8 {
		enc = wide
	}
	if enc == unicode.UTF8 && !utf8.Valid(data) {
		return "", message.Error("read.not_utf8")
	}
	text, err := enc.NewDecoder().Bytes(data)
	return string(text), err
}

func findEncoding(name string) encoding.Encoding {
	name = strings.ToLower(strings.TrimSuffix(name, "-sig"))
	bare := strings.NewReplacer("-", "", "_", "").Replace(name)
	for _, alias := range []string{name, bare, "cp" + name, strings.Replace(bare, "utf", "utf-", 1)} {
		if enc, err := htmlindex.Get(alias); err == nil {
			return enc
		}
		if enc, _ := ianaindex.IANA.Encoding(alias); enc != nil {
			return enc
		}
	}
	return nil
}

func decodeByGuess(data []byte, lang string) (text, guessed string, err error) {
	enc := wideEncoding(data)
	if enc == nil {
		data = bytes.TrimPrefix(data, []byte("\ufeff"))
		if utf8.Valid(data) {
			return string(data), "", nil
		}
		if isMostlyUTF8(data) {
			return decodeMixed(data), Mixed, nil
		}
		guessed = declaredCodePage(data)
		if guessed == "" {
			guessed = guessCodePage(data, lang)
		}
		enc = findEncoding(guessed)
	}
	decoded, err := enc.NewDecoder().Bytes(data)
	return string(decoded), guessed, err
}

// declaredCodePage returns the code page that an XML declaration names, if any.
func declaredCodePage(data []byte) string {
	m := regexp.MustCompile(`^<\?xml[^>]*encoding=["']([\w-]+)`).FindSubmatch(data[:min(len(data), 200)])
	if m == nil || bytes.HasPrefix(bytes.ToLower(m[1]), []byte("utf")) || findEncoding(string(m[1])) == nil {
		return ""
	}
	return string(m[1])
}

// wideEncoding returns UTF-16 or UTF-32 if a byte order mark shows it, or
// zero bytes that keep to one side of each pair.
func wideEncoding(data []byte) encoding.Encoding {
	var zeros [2]int
	sample := bytes.TrimRight(data[:min(len(data), sampleBytes)], "\x00")
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	has := func(prefix string) bool { return bytes.HasPrefix(data, []byte(prefix)) }
	onlyAt := func(side int) bool {
		return len(data)%2 == 0 && zeros[side] > 2*zeros[1-side] && zeros[side]*60 > len(sample) &&
			(zeros[side]*4 > len(sample) || bytes.Contains(data, []byte([]string{"\x00\n", "\n\x00"}[side])))
	}
	switch {
	case has("\xff\xfe\x00\x00"), has("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case has("\xff\xfe"), has("\xfe\xff"), onlyAt(1):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case onlyAt(0):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}

// isMostlyUTF8 is true of a UTF-8 file to which another program added lines.
func isMostlyUTF8(data []byte) bool {
	good, bad := 0, 0
	for line := range bytes.Lines(data) {
		if !utf8.Valid(line) {
			bad++
		} else if bytes.ContainsFunc(line, func(r rune) bool { return r >= utf8.RuneSelf && r <= 0x17f || r == '’' }) {
			good++
		}
	}
	return good >= bad && good > 1 || bad*100 < len(data)-utf8.RuneCount(data)
}

func decodeMixed(data []byte) string {
	var text strings.Builder
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(data[0])
		}
		text.WriteRune(r)
		data = data[size:]
	}
	return text.String()
}
