package message

import (
	"errors"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/hangman/hangman/internal/text/usertext"
)

// A Locale puts messages into one language. It may be used by many goroutines
// at once, and it reads its catalog when it is first used. Nil is [English].
type Locale struct {
	tag     string
	catalog func() *catalog
	recent  recentTexts
}

// newLocale returns a locale whose catalog comes from read. Adapt may be nil.
func newLocale(tag string, read func() []byte, adapt func(string) string) *Locale {
	load := func() *catalog { return newCatalog(tag, read(), adapt) }
	return &Locale{tag: tag, catalog: sync.OnceValue(load)}
}

func (l *Locale) orEnglish() *Locale {
	if l == nil {
		return English
	}
	return l
}

// Tag returns the locale's BCP 47 tag.
func (l *Locale) Tag() string { return l.orEnglish().tag }

// Text returns the text of an id, with arguments as [New] takes them.
func (l *Locale) Text(id string, args ...any) string {
	l = l.orEnglish()
	key, isNumeric := keyOf(id, args)
	if !isNumeric {
		return l.render(New(id, args...))
	}
	text, known := l.recent.get(key)
	if !known {
		text = l.render(New(id, args...))
		l.recent.put(key, text)
	}
	return text
}

// Named returns the text of group.name or, if no catalog has that yet, the name itself.
// It suits themes and the like, which work before anyone has worded them.
func (l *Locale) Named(group, name string) string {
	if English.catalog().entries[group+"."+name] == nil {
		return name
	}
	return l.Text(group + "." + name)
}

// Render puts a message into words, or an error that is made of messages. Any
// other error gives its own text, but for the commonest of the operating system's.
func (l *Locale) Render(err error) string { return l.orEnglish().render(err) }

// Sentence is [Locale.Render] with a capital and a full stop, which errors lack.
func (l *Locale) Sentence(err error) string {
	return l.Text("phrase.sentence", "text", l.Capital(l.Render(err)))
}

// List returns some names or words, with the language's own comma between them.
func (l *Locale) List(items []string) string {
	return strings.Join(items, l.Text("phrase.comma", "text", ""))
}

// Capital returns a text with its first character in upper case.
func (l *Locale) Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return cases.Title(language.Make(l.Tag())).String(string(first)) + text[size:]
}

// Direction returns "rtl" for a language that is written from right to left, and otherwise "ltr".
func (l *Locale) Direction() string {
	if usertext.IsRightToLeft(l.Text("site.name")) {
		return "rtl"
	}
	return "ltr"
}

func (l *Locale) render(err error) string {
	switch err := err.(type) { //nolint:errorlint // each layer of an error has words of its own
	case *Message:
		return l.write(err, true)
	case explained:
		return l.write(err.message, true)
	case interface{ Unwrap() []error }:
		return l.renderJoined(err.Unwrap(), err.(error).Error())
	}
	// A wrapper that only marks its cause, and adds no words, is looked through.
	cause := errors.Unwrap(err)
	if cause != nil && cause.Error() == err.Error() {
		return l.render(cause)
	}
	return l.foreign(err.Error())
}

// renderJoined gives a line to each error that errors.Join put together. If text shows
// that they were put together in another way, it returns that.
func (l *Locale) renderJoined(errs []error, text string) string {
	if errors.Join(errs...).Error() != text {
		return text
	}
	lines := make([]string, len(errs))
	for i, err := range errs {
		lines[i] = l.render(err)
	}
	return strings.Join(lines, "\n")
}

// strict makes a text that names an unknown argument count as missing.
var strict = &template.TextParser{Option: "missingkey=error"}

// write falls back to English for a text that is missing or broken, and from that to the id.
func (l *Locale) write(m *Message, forPerson bool) string {
	args := make(map[string]any, len(m.Args)/2)
	for i := 0; i+1 < len(m.Args); i += 2 {
		name, _ := m.Args[i].(string)
		args[name] = l.argument(m.Args[i+1], forPerson)
		if n, isInt := m.Args[i+1].(int); isInt && isQuantity(name) {
			args[name] = l.quantity(n)
		}
	}
	config := &i18n.LocalizeConfig{MessageID: m.ID, TemplateData: args, TemplateParser: strict}
	if forPerson {
		config.PluralCount = m.arg("n")
	}
	for _, from := range []*Locale{l, English} {
		// A missing plural form gives an error too, but with the general form as its text.
		if text, _ := from.catalog().localize(config); text != "" {
			return text
		}
	}
	return m.ID
}

func (l *Locale) argument(value any, forPerson bool) any {
	switch value := value.(type) {
	case Named:
		return l.Named(value.Group, value.Name)
	case error:
		if forPerson {
			return l.render(value)
		}
		return value.Error()
	}
	return value
}
