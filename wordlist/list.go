package wordlist

import (
	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/message"
)

// An Entry is one word or phrase of a list.
type Entry = hangman.Entry

// A List is what was read from a file, or a built-in list.
type List struct {
	// Title is the title that the list gives itself, if any.
	Title string
	// Lang is the BCP 47 tag of the language that the list declares, if any.
	Lang string
	// Entries are in the file's order and letter case, in Unicode form NFC.
	// There is at least one.
	Entries []Entry
	// Columns names the columns of a table, by header or else by letter.
	// Any of them is valid as [Options.Column].
	Columns []string
	// Sheets names the sheets of a workbook that has several, but for one that is about the workbook.
	// Any of them is valid as [Options.Sheet].
	Sheets []string
	// Parts are the entries under each heading, such as "Week 2", if there are several.
	Parts []Part
	// Notices say what was dropped or guessed, one short line each, in English.
	Notices []Notice

	notices []notice
	header  string // of the column of words
}

// A Part is a list within a list.
type Part struct {
	Title   string  `json:"title"`
	Entries []Entry `json:"entries"`
}

// A notice is a [Notice] before it is put into words.
type notice struct {
	text   *message.Message
	option string
}

// NoticesIn returns the notices from [Read] in a language such as "es", or in
// English if the program has not been translated into that.
func (l *List) NoticesIn(lang string) []Notice {
	locale, _ := message.Find(lang)
	var notices []Notice
	for _, n := range l.notices {
		notices = append(notices, Notice{Text: locale.Render(n.text), Option: n.option})
	}
	return notices
}

// A Notice tells the reader of a list what was dropped or guessed.
type Notice struct {
	// Text says what happened, such as `skipped the title "Week 12"`.
	Text string `json:"text"`
	// Option names the option that overrides the guess, if one does, as the command's
	// flag is named: "header", "hint-column" or "keep-footer", for example.
	Option string `json:"option,omitempty"`
}

// Words returns the entries' words, in order.
func (l *List) Words() []string {
	words := make([]string, len(l.Entries))
	for i, e := range l.Entries {
		words[i] = e.Word
	}
	return words
}
