package deck

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/text/langtag"
	"github.com/hangman/hangman/wordlist"
)

// Languages returns those that have built-in lists, English first.
var Languages = sync.OnceValue(func() (langs []string) {
	for _, info := range wordlist.Builtins() {
		langs = append(langs, info.Lang)
	}
	return slices.Compact(langs)
})

// Everyday returns the name of the built-in list that a language would be
// played with by default. There may be no list of that name.
func Everyday(lang string) string {
	lang = langtag.ListName(cmp.Or(lang, "en"))
	if lang == "en" {
		return lang
	}
	return lang + "/animals"
}

// WithHints returns the name of a built-in list with its hints in a language, or with its own for "".
func WithHints(name, lang string) string {
	if lang == "" {
		return name
	}
	name, _, _ = strings.Cut(name, ":")
	return name + ":" + cmp.Or(langtag.ListName(lang), lang)
}

// Builtin returns the built-in list of that name, or with no name the language's everyday one.
func Builtin(name, lang string) (*wordlist.List, error) {
	name = cmp.Or(name, Everyday(lang))
	list, ok := wordlist.Builtin(name)
	if !ok {
		return nil, whyNoBuiltin(name)
	}
	return list, nil
}

// AllWithHints names the built-in lists that can have their hints in a language, or all of them for "".
func AllWithHints(lang string) (names []string, _ error) {
	for _, info := range wordlist.Builtins() {
		if _, found := wordlist.Builtin(WithHints(info.Name, lang)); found {
			names = append(names, info.Name)
		}
	}
	if len(names) == 0 {
		return nil, noHintsIn(lang, Languages())
	}
	return names, nil
}

func noHintsIn(lang string, choices []string) error {
	return message.Error("deck.no_hint_lang", "given", message.QuoteStart(lang, 40), "choices", message.OneOf(choices))
}

func whyNoBuiltin(name string) error {
	plain, hintLang, _ := strings.Cut(name, ":")
	list, found := wordlist.Builtin(plain)
	if !found {
		return message.Error("deck.no_builtin", "name", message.QuoteStart(name, 60))
	}
	choices := slices.DeleteFunc(slices.Clone(Languages()), func(lang string) bool {
		_, found := wordlist.Builtin(WithHints(plain, lang))
		return !found
	})
	switch {
	case len(choices) == 0:
		return message.Error("deck.no_theme")
	case hintLang == list.Lang:
		return message.Error("deck.same_hint_lang")
	}
	return noHintsIn(hintLang, choices)
}

// Dictionary returns all the built-in words of a language, each once. There may be none.
func Dictionary(lang string) *wordlist.List {
	list, ok := wordlist.Builtin(lang + "/all")
	if ok {
		return list
	}
	all, seen := &wordlist.List{Lang: lang}, map[string]bool{}
	for _, info := range wordlist.Builtins() {
		if info.Lang != lang {
			continue
		}
		list, _ := wordlist.Builtin(info.Name)
		for _, e := range list.Entries {
			if !seen[e.Word] { // some animals are food too
				seen[e.Word] = true
				all.Entries = append(all.Entries, e)
			}
		}
	}
	return all
}
