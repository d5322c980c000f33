package charset

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

// Mixed is the guess for a UTF-8 file to which another program added lines.
const Mixed = "utf-8+windows-1252"

func decodeByGuess(data []byte, lang string) (text, guessed string, err error) {
	if wide := wideEncoding(data); wide != nil {
		decoded, err := wide.NewDecoder().Bytes(data)
		return string(decoded), "", err
	}
	// This decodes UTF-16 that has a byte order mark, and takes the mark off UTF-8.
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return "", "", err
	}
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
	decoded, err := findEncoding(guessed).NewDecoder().Bytes(data)
	return string(decoded), guessed, err
}

// declaredCodePage returns the code page that an XML declaration names, if any.
func declaredCodePage(data []byte) string {
	declaration := regexp.MustCompile(`^<\?xml[^>]*encoding=["']([\w-]+)`)
	match := declaration.FindSubmatch(data[:min(len(data), 200)])
	if match == nil {
		return ""
	}
	name := string(match[1])
	// The bytes have been found to be no kind of Unicode, whatever the file says.
	if strings.HasPrefix(strings.ToLower(name), "utf") || findEncoding(name) == nil {
		return ""
	}
	return name
}

// wideEncoding knows the two kinds of Unicode that [unicode.BOMOverride] does not:
// UTF-32 by its byte order mark, and UTF-16 by its zero bytes. For all else it returns nil.
func wideEncoding(data []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe\x00\x00")), bytes.HasPrefix(data, []byte("\x00\x00\xfe\xff")):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case hasZerosAt(data, 1, "\n\x00"):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case hasZerosAt(data, 0, "\x00\n"):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}

// hasZerosAt reports whether zero bytes keep to one place, 0 or 1, in each pair of bytes.
// Latin text in UTF-16 has many. Other scripts have them mainly in their line ends.
func hasZerosAt(data []byte, place int, lineEnd string) bool {
	const sampleBytes = 1 << 16
	sample := bytes.TrimRight(data[:min(len(data), sampleBytes)], "\x00")
	var zeros [2]int
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	here, elsewhere := zeros[place], zeros[1-place]
	if len(data)%2 != 0 || here <= 2*elsewhere || here*60 <= len(sample) {
		return false
	}
	return here*4 > len(sample) || bytes.Contains(data, []byte(lineEnd))
}

// isMostlyUTF8 is true of a UTF-8 file to which another program added lines.
func isMostlyUTF8(data []byte) bool {
	// Other code pages seldom make these by chance.
	isWestern := func(r rune) bool { return r >= utf8.RuneSelf && r <= 0x17f || r == '’' }
	goodLines, badLines := 0, 0
	for line := range bytes.Lines(data) {
		if !utf8.Valid(line) {
			badLines++
		} else if bytes.ContainsFunc(line, isWestern) {
			goodLines++
		}
	}
	continuationBytes := len(data) - utf8.RuneCount(data)
	return goodLines >= badLines && goodLines > 1 || badLines*100 < continuationBytes
}

// decodeMixed reads each byte that is not part of a UTF-8 character as Windows-1252.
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
