// Package langtag reads language tags as people and their systems write them:
// "pt", "PT-br", "sr-Latn" or "pt_BR.UTF-8".
//
// It does not use golang.org/x/text/language, which refuses the last of those and
// renames some languages. Stored games hold tags that must keep their meaning.
package langtag

import (
	"slices"
	"strings"
)

// A Tag is the parts of a language tag that matter here, each in its usual case.
type Tag struct {
	Language string // "sr"
	Script   string // "Latn", or ""
	Region   string // "RS", or ""
}

// Parse never fails: whether a language is known is for the caller to say.
func Parse(text string) Tag {
	var tag Tag
	parts := strings.FieldsFunc(strings.ToLower(text), isSeparator)
	if len(parts) > 0 {
		tag.Language = parts[0]
		parts = parts[1:]
	}
	if len(parts) > 0 && len(parts[0]) == 4 {
		tag.Script = strings.ToUpper(parts[0][:1]) + parts[0][1:]
		parts = parts[1:]
	}
	if len(parts) > 0 && isRegion(parts[0]) {
		tag.Region = strings.ToUpper(parts[0])
	}
	return tag
}

// ListName returns the name that the word lists of a language, such as "pt-BR", go by.
func ListName(text string) string {
	lang := Parse(text).Language
	if lang == "nb" || lang == "nn" {
		return "no" // both kinds of Norwegian share their lists
	}
	return lang
}

func isSeparator(r rune) bool { return strings.ContainsRune("-_.@; ", r) }

// isRegion is true of two letters or three digits.
func isRegion(part string) bool {
	letters := len(part) == 2 && strings.Trim(part, "abcdefghijklmnopqrstuvwxyz") == ""
	digits := len(part) == 3 && strings.Trim(part, "0123456789") == ""
	return letters || digits
}

// String returns the tag as BCP 47 writes it.
func (t Tag) String() string {
	parts := []string{t.Language, t.Script, t.Region}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "-")
}
