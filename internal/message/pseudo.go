package message

import (
	"strings"
)

// Pseudo is English with an accent on every letter. Wherever plain letters show in it,
// a text has gone past the catalog. It is found by its tag, and offered in no menu.
var Pseudo = newLocale("en-XA", readEnglish, accentTemplate)

// accentTemplate leaves the names of arguments as they are.
func accentTemplate(template string) string {
	var accented strings.Builder
	for part := range strings.SplitAfterSeq(template, "}}") {
		words, argument, found := strings.Cut(part, "{{")
		accented.WriteString(strings.Map(accent, words))
		if found {
			accented.WriteString("{{" + argument)
		}
	}
	return accented.String()
}

// accent uses only letters that the embedded font has.
func accent(r rune) rune {
	switch {
	case r >= 'a' && r <= 'z':
		return []rune("áƀçďéƒğĥíĵķľḿñóṕɋŕšťúṽŵẋýž")[r-'a']
	case r >= 'A' && r <= 'Z':
		return []rune("ÁƁÇĎÉƑĞĤÍĴĶĽḾÑÓṔɊŔŠŤÚṼŴẊÝŽ")[r-'A']
	}
	return r
}
