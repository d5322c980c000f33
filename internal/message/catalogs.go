package message

import (
	"embed"
	"io/fs"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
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
var English = newLocale("en", func() []*i18n.Message { return parse(englishFile) })

// parse returns no texts for a catalog that is damaged. The tests read them all.
func parse(data []byte) []*i18n.Message {
	file, err := i18n.ParseMessageFileBytes(data, "catalog.json", nil)
	if err != nil {
		return nil
	}
	return file.Messages
}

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
	return newLocale(tag, func() []*i18n.Message {
		data, _ := files.ReadFile("catalogs/" + name) // it was listed
		return parse(data)
	})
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
func (l *Locale) Texts() map[string]Forms {
	all := map[string]Forms{}
	for _, from := range []*Locale{English, l.orEnglish()} {
		for id, text := range from.catalog().texts {
			if text.Other != "" {
				all[id] = formsOf(text)
			}
		}
	}
	return all
}

func formsOf(text *i18n.Message) Forms {
	forms := Forms{}
	for category, template := range categories(text) {
		if *template != "" {
			forms[category] = *template
		}
	}
	return forms
}

func categories(text *i18n.Message) map[string]*string {
	return map[string]*string{
		"zero": &text.Zero, "one": &text.One, "two": &text.Two,
		"few": &text.Few, "many": &text.Many, "other": &text.Other,
	}
}
