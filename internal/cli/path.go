package cli

import (
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// typedPath returns the file that someone means by a path that was typed, pasted, or dragged onto a terminal.
// A file whose name is exactly the text wins over any other reading.
func typedPath(text string) string {
	text = strings.TrimSpace(text)
	if _, err := os.Stat(expandHome(text)); err == nil {
		return expandHome(text)
	}
	if runtime.GOOS == "windows" { // a backslash is no escape there, and PowerShell puts "& " first
		return expandHome(strings.Trim(strings.TrimPrefix(text, "& "), `"'`))
	}
	text = unquote(text)
	link, err := url.Parse(text)
	if err == nil && link.Scheme == "file" {
		return link.Path
	}
	return expandHome(text)
}

func expandHome(path string) string {
	rest, hasTilde := strings.CutPrefix(path, "~")
	if !hasTilde || rest != "" && !os.IsPathSeparator(rest[0]) {
		return path
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return path
	}
	return filepath.Join(home, rest)
}

// unquote takes out quotes and escapes as a Unix shell would. A text with a quote that is never closed stays as it is.
func unquote(text string) string {
	var plain strings.Builder
	var open rune // the quote that is open, if any
	escaped := false
	for _, r := range text {
		switch {
		case escaped:
			plain.WriteRune(r)
			escaped = false
		case r == '\\' && open != '\'':
			escaped = true
		case r == open:
			open = 0
		case open == 0 && (r == '\'' || r == '"'):
			open = r
		default:
			plain.WriteRune(r)
		}
	}
	if open != 0 {
		return text
	}
	return plain.String()
}
