package wordlist

import (
	"path"
	"strings"
)

// translated returns a built-in theme whose hints are the words of the same theme in another language.
// The two are matched by their pictures, and a word that has no counterpart is left out.
func translated(list *List, name, hintLang string) (*List, bool) {
	theme := path.Base(name)
	own, hasOwn := pictured(list.Lang, theme)
	other, hasOther := pictured(hintLang, theme)
	if !hasOwn || !hasOther || hintLang == list.Lang {
		return nil, false
	}
	pictures, translations := map[string]string{}, map[string]string{}
	for _, e := range own.Entries {
		pictures[e.Word] = e.Hint
	}
	for _, e := range other.Entries {
		translations[e.Hint] = e.Word
	}
	var entries []Entry
	for _, e := range list.Entries {
		picture, found := pictures[e.Word]
		if !found {
			picture = pictures[e.Word+"s"] // an English theme with clues has "sock", and the picture is of socks
		}
		if translation := translations[picture]; translation != "" {
			entries = append(entries, clued(e.Word, picture, translation))
		}
	}
	list.Entries = entries
	return list, true
}

// pictured returns a language's list of a theme whose hints are emoji.
func pictured(lang, theme string) (*List, bool) {
	if lang == "en" {
		return plainBuiltin("en/pictures/" + theme)
	}
	if strings.Contains(lang, "/") {
		return nil, false
	}
	return plainBuiltin(lang + "/" + theme)
}

// clued gives a word only its picture if the translation would give it away, as "panda" does.
func clued(word, picture, translation string) Entry {
	if strings.Contains(strings.ToLower(translation), strings.ToLower(word)) {
		return Entry{Word: word, Hint: picture}
	}
	return Entry{Word: word, Hint: translation, Picture: picture}
}
