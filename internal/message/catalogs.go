package message

import (
	"embed"
	"io/fs"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"github.com/hangman/hangman/internal/text/langtag"
)

// English is embedded by itself too, so that a program which uses only the library links no other language.
//
//go:embed catalogs/en.json
var englishFile []byte

//go:embed catalogs
var files embed.FS

// English is the source language. It has every text.
var English = newLocale("en", readEnglish, nil)

func readEnglish() []byte { return englishFile }

var (
	listLocales sync.Once
	locales     []*Locale
)

// Locales returns a locale for each catalog, in the order of their tags.
func Locales() []*Locale {
	listLocales.Do(func() {
		entries, _ := fs.ReadDir(files, "catalogs") // it is embedded
		for _, entry := range entries {
			locales = append(locales, fromFile(entry.Name()))
		}
	})
	return locales
}

func fromFile(name string) *Locale {
	tag := strings.TrimSuffix(name, ".json")
	if tag == English.tag {
		return English
	}
	return newLocale(tag, func() []byte {
		data, _ := files.ReadFile("catalogs/" + name) // it was listed
		return data
	}, nil)
}

// Wordings returns a message in every language.
func (m *Message) Wordings() (texts []string) {
	for _, locale := range Locales() {
		texts = append(texts, locale.Render(m))
	}
	return texts
}

// Find returns the first of a reader's languages that has a catalog, given as tags such as
// "es", "es-MX" or "es_ES.UTF-8". If none has, it returns English and false.
func Find(tags ...string) (*Locale, bool) {
	for _, text := range tags {
		tag := langtag.Parse(text)
		if tag.String() == Pseudo.tag {
			return Pseudo, true
		}
		for _, locale := range Locales() {
			if locale.tag == tag.Language {
				return locale, true
			}
		}
	}
	return English, false
}

// Accepted returns the locale that an Accept-Language header asks for, or English.
func Accepted(header string) *Locale {
	const longest = 1000 // far more than any browser sends
	if header == "" || len(header) > longest {
		return English
	}
	wanted, _, err := language.ParseAcceptLanguage(header)
	if err != nil {
		// One odd tag spoils the whole header for the parser. Browsers list the best first.
		locale, _ := Find(strings.Split(header, ",")...)
		return locale
	}
	tags := make([]string, len(wanted))
	for i, tag := range wanted {
		tags[i] = tag.String()
	}
	locale, _ := Find(tags...)
	return locale
}

// Forms are the templates of one text by CLDR plural category. Most texts have only "other".
type Forms map[string]string

// Texts returns the locale's templates by id, for a reader that fills them in itself.
// English stands in for those that are missing.
func (l *Locale) Texts() map[string]Forms { return l.SomeTexts(func(string) bool { return true }) }

// SomeTexts is [Locale.Texts] for the ids that are wanted.
func (l *Locale) SomeTexts(isWanted func(id string) bool) map[string]Forms {
	texts := map[string]Forms{}
	for id := range English.catalog().entries {
		if !isWanted(id) {
			continue
		}
		texts[id] = l.orEnglish().catalog().forms(id)
		if texts[id] == nil {
			texts[id] = English.catalog().forms(id)
		}
	}
	return texts
}
