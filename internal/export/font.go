package export

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/text/andika"
)

// fontParts has the letters of each part of the reading font, as fonts.css has them. A later part is tried first.
var fontParts = []struct {
	name   string
	ranges [][2]rune
}{
	{"latin-ext", [][2]rune{{0x100, 0x2ba}, {0x1e00, 0x1e9f}, {0x1ef2, 0x1eff}}},
	{"vietnamese", [][2]rune{{0x102, 0x103}, {0x1a0, 0x1b0}, {0x1ea0, 0x1ef9}}},
	{"cyrillic", [][2]rune{{0x400, 0x45f}, {0x490, 0x491}}},
	{"latin", [][2]rune{{0, 0xff}, {0x131, 0x131}, {0x152, 0x153}, {0x2000, 0x206f}}},
}

// largePart takes 80 KB in each weight. A page that needs it has only the regular weight, which a browser makes bold.
const largePart = "latin-ext"

// fontFaces returns the CSS of those parts of the reading font that the homework's texts need.
func (h Homework) fontFaces() string {
	needed := map[string]bool{}
	for _, r := range h.allText() {
		for _, part := range slices.Backward(fontParts) {
			if slices.ContainsFunc(part.ranges, func(span [2]rune) bool { return r >= span[0] && r <= span[1] }) {
				needed[part.name] = true
				break
			}
		}
	}
	var css strings.Builder
	faces := andika.Faces()
	for _, part := range fontParts {
		var ranges []string
		for _, span := range part.ranges {
			ranges = append(ranges, fmt.Sprintf("U+%X-%X", span[0], span[1]))
		}
		for _, face := range faces {
			if face.Part != part.name || !needed[part.name] || face.Bold && needed[largePart] {
				continue
			}
			weight := map[bool]string{false: "400 500", true: "600 900"}[face.Bold]
			fmt.Fprintf(&css, "@font-face{font-family:Andika;font-weight:%s;unicode-range:%s;src:url(data:font/woff2;base64,%s)}",
				weight, strings.Join(ranges, ","), base64.StdEncoding.EncodeToString(face.Data))
		}
	}
	return css.String()
}

func (h Homework) allText() string {
	var text strings.Builder
	for _, forms := range textsOf(h.Locale) {
		text.WriteString(forms["other"])
	}
	for _, list := range h.Lists {
		for _, key := range list.Keys {
			text.WriteString(key.Key + key.Upper)
		}
		for _, word := range list.Words {
			text.WriteString(word.Word + word.Hint + word.Reading)
		}
	}
	return text.String()
}
