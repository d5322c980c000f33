package wordlist

import (
	"html"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A compiled pattern is made on first use, to keep the program's start quick.
type compiled func() *regexp.Regexp

func pattern(expr string) compiled {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

var (
	surelyHTML   = pattern(`(?i)</[a-z][a-z0-9]*>|<(br|hr|img)\b[^<>]*>`)
	breakTag     = pattern(`(?i)</?(br|hr|div|p|li|tr|td)\b[^<>]*>`)
	rubyText     = pattern(`(?is)<rt\b[^<>]*>(.*?)</rt>`)
	rubyFallback = pattern(`(?is)<rp\b.*?</rp>`)
	anyTag       = pattern(`</?[a-zA-Z][^<>]*>|<!--.*?-->`)
	entity       = pattern(`&(#\d+|#[xX][0-9a-fA-F]+|[a-zA-Z]+\d*);`)
	soundTag     = pattern(`\[sound:[^\[\]]*\]`)
	wrapped      = pattern("\\*\\*([^*]+)\\*\\*|`([^`]+)`|^=\"([^\"]*)\"$|\\{\\{c\\d+::(.*?)(?:::.*?)?\\}\\}")
	escapeCode   = pattern("\x1b\\[[0-9;?]*[a-zA-Z]")
)

// clean returns a cell without markup, invisible characters and surplus spaces, in form NFC.
func clean(cell string, isHTML bool) string {
	if isPlain(cell) {
		return cell
	}
	cell = stripMarkup(cell, isHTML)
	var b strings.Builder
	b.Grow(len(cell))
	last, space := rune(0), false
	for _, r := range cell {
		switch {
		case unicode.IsSpace(r):
			space = b.Len() > 0
		case !isInvisible(r, last):
			if space {
				b.WriteByte(' ')
			}
			b.WriteRune(r)
			last, space = r, false
		}
	}
	return norm.NFC.String(strings.TrimRight(b.String(), "\u200c\u200d"))
}

// unfence strips the Markdown fence around a list that was copied from a chat or a page.
func unfence(text string) string {
	if inner, ok := strings.CutSuffix(strings.TrimSpace(text), "\n```"); ok && strings.HasPrefix(inner, "```") {
		_, text, _ = strings.Cut(inner, "\n")
	}
	return text
}

// isPlain is true of most cells, which then need no copy.
func isPlain(cell string) bool {
	for i := range len(cell) {
		switch c := cell[i]; {
		case c >= 'a' && c <= 'z':
		case c < ' ', c > '~', strings.IndexByte("<&[*`={", c) >= 0:
			return false
		case c == ' ' && (i == 0 || i == len(cell)-1 || cell[i-1] == ' '):
			return false
		}
	}
	return true
}

// stripMarkup leaves text such as "a<b" or "<b>x" alone unless the file says that it is HTML.
func stripMarkup(cell string, isHTML bool) string {
	if strings.Contains(cell, "<") && (isHTML || surelyHTML().MatchString(cell)) {
		cell = rubyText().ReplaceAllString(rubyFallback().ReplaceAllString(cell, ""), "[$1]")
		cell = anyTag().ReplaceAllString(breakTag().ReplaceAllString(cell, " "), "")
	}
	if strings.Contains(cell, "&") {
		cell = entity().ReplaceAllStringFunc(cell, html.UnescapeString)
	}
	if strings.Contains(cell, "[") {
		cell = soundTag().ReplaceAllString(escapeCode().ReplaceAllString(cell, ""), "")
	}
	if strings.ContainsAny(cell, "*`={") {
		cell = wrapped().ReplaceAllString(cell, "$1$2$3$4")
	}
	return cell
}

// isInvisible spares the joiners that Persian, Indic scripts and emoji are spelled with.
func isInvisible(r, last rune) bool {
	switch {
	case r == '\u200c' || r == '\u200d':
		return last < '\u0600' || unicode.Is(unicode.Latin, last)
	case r >= '\U000e0020' && r <= '\U000e007f': // the flags of Wales and Scotland
		return last < '🏴'
	}
	return r == utf8.RuneError || r == '\u3164' || unicode.IsControl(r) || unicode.Is(unicode.Cf, r)
}
