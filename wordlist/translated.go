package wordlist

import (
	"path"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// translated returns a built-in theme whose hints are the words of the same theme in another language.
// The two are matched by their pictures, and a word that has no counterpart is left out.
func translated(name, hintLang string) (*List, bool) {
	theme, lang := path.Base(name), builtinLang(name)
	list, hasOwn := pictured(lang, theme)
	other, hasOther := pictured(hintLang, theme)
	if !hasOwn || !hasOther || hintLang == lang {
		return nil, false
	}
	translations := map[string]string{}
	for _, e := range other.Entries {
		translations[e.Hint] = e.Word
	}
	var entries []Entry
	for _, e := range list.Entries {
		if translation := translations[e.Hint]; translation != "" {
			entries = append(entries, clued(e, translation, hintLang))
		}
	}
	title := list.Title + " · " + other.Title
	if list.Title == other.Title {
		title += " (" + hintLang + ")"
	}
	return &List{Title: title, Lang: lang, Entries: entries}, true
}

// pictured returns a language's list of a theme whose hints are emoji, under the theme's plain title.
func pictured(lang, theme string) (*List, bool) {
	list, found := plainBuiltin(lang + "/" + theme)
	if !found || strings.Contains(lang, "/") {
		return nil, false
	}
	if lang != "en" {
		return list, true
	}
	// The English list of that name has written clues, and few of its words have a picture.
	withPictures, found := plainBuiltin("en/pictures/" + theme)
	if !found {
		return nil, false
	}
	list.Entries = withPictures.Entries
	return list, true
}

// clued gives a word only its picture if the translation would give it away, as "hámster" does "hamster".
func clued(pictured Entry, translation, lang string) Entry {
	if strings.Contains(withoutAccents(translation), withoutAccents(pictured.Word)) {
		return pictured
	}
	return Entry{Word: pictured.Word, Hint: translation, HintLang: lang, Picture: pictured.Hint}
}

func withoutAccents(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}
