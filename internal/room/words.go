package room

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/deck"
	"github.com/hangman/hangman/internal/match"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
)

// Limits of an uploaded list.
const (
	MaxEntries  = 100_000
	MaxUnpacked = 32 << 20 // bytes in a workbook
	// Up to lightEntries, a list is too little work to wait for a turn.
	lightEntries = 500
	maxHint      = 1000 // characters, as for a title
)

// heavy lets one costly request run at a time, which leaves a core for moves.
var heavy = make(chan struct{}, 1)

// Heavy runs f in its turn, or refuses if the wait is long.
func Heavy(f func() error) error {
	select {
	case heavy <- struct{}{}:
		defer func() { <-heavy }()
		return f()
	case <-time.After(10 * time.Second):
		return protocol.TooFast.Errorf("the server is busy; try again in a moment")
	}
}

type builtinKey struct {
	name, title string
	deck.Options
}

func deckOptions(w protocol.Words) deck.Options {
	return deck.Options{Lang: w.Lang, StrictAccents: w.StrictAccents, MinLength: w.MinLength, MaxLength: w.MaxLength}
}

// choose returns the stored deck that a setup asks for. Typed secrets need none.
func (c *decks) choose(setup protocol.Setup) (id string, d *deck.Deck, err error) {
	w := setup.Words
	if w.Title, err = cleanText("title", w.Title); err != nil {
		return "", nil, err
	}
	switch uploaded := w.Entries != nil || w.File != nil; {
	case uploaded && w.List != "" || w.Entries != nil && w.File != nil:
		return "", nil, protocol.Invalid.Errorf("list, entries and file all give the words; send only one")
	case setup.Typed:
		return "", nil, match.Refusal(deckOptions(w).Check())
	case !uploaded:
		return c.builtin(w)
	}
	if w.File == nil && len(w.Entries) <= lightEntries {
		d, err = Upload(w)
	} else {
		err = Heavy(func() (err error) { d, err = Upload(w); return err })
	}
	if err != nil {
		return "", nil, err
	}
	id, err = c.put(d)
	return id, d, err
}

func (c *decks) builtin(w protocol.Words) (id string, d *deck.Deck, err error) {
	key := builtinKey{w.List, w.Title, deckOptions(w)}
	c.mu.Lock()
	id = c.builtins[key]
	c.mu.Unlock()
	if d = c.cached(id).Deck; d != nil {
		return id, d, c.renew(id)
	}
	list, err := Builtin(w.List, w.Lang)
	if err != nil {
		return "", nil, err
	}
	list.Title = cmp.Or(w.Title, list.Title)
	if d, err = deck.New(list, key.Options); err != nil {
		return "", nil, match.Refusal(err)
	}
	if id, err = c.put(d); err == nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.builtins[key] = id
	}
	return id, d, err
}

// Builtin returns the list of that name, or else the language's first.
func Builtin(name, lang string) (*wordlist.List, error) {
	if name == "" {
		name, _, _ = strings.Cut(strings.ToLower(cmp.Or(lang, "en")), "-")
		if name != "en" {
			name += "/animals"
		}
	}
	if list, ok := wordlist.Builtin(name); ok {
		return list, nil
	}
	return nil, protocol.Invalid.Errorf("there is no built-in list %.60q; /api/v1/lists names them", name)
}

// Upload makes a deck of the entries or the file that someone sent.
func Upload(w protocol.Words) (*deck.Deck, error) {
	list := &wordlist.List{Entries: w.Entries}
	var err error
	if w.File != nil {
		if list, err = wordlist.Read(bytes.NewReader(w.File), wordlist.Options{Lang: w.Lang, MaxUnpacked: MaxUnpacked}); err != nil {
			return nil, match.Refusal(err)
		}
	}
	if list.Entries, err = cleanEntries(list.Entries); err != nil {
		return nil, err
	}
	list.Title = cmp.Or(w.Title, list.Title)
	d, err := deck.New(list, deckOptions(w))
	if err != nil {
		return nil, match.Refusal(err)
	}
	for _, e := range d.Entries {
		if _, err := hangman.New(e.Word, hangman.WithName("check"), hangman.WithAlphabet(d.Alphabet)); err != nil {
			return nil, protocol.Invalid.Errorf("%.40q cannot be played: %v", e.Word, err)
		}
	}
	return d, nil
}

// cleanEntries tidies the spaces and drops repeats.
func cleanEntries(entries []wordlist.Entry) (clean []wordlist.Entry, err error) {
	if len(entries) == 0 || len(entries) > MaxEntries {
		return nil, protocol.Invalid.Errorf("a list has 1 to %d words, not %d", MaxEntries, len(entries))
	}
	seen := map[string]bool{}
	for i, e := range entries {
		if e, err = CleanEntry(e); err != nil {
			return nil, protocol.Invalid.Errorf("entry %d: %v", i+1, err)
		}
		if key := strings.ToLower(e.Word); !seen[key] {
			seen[key], clean = true, append(clean, e)
		}
	}
	return clean, nil
}

// CleanEntry tidies the spaces of an entry, or says what is wrong with it.
func CleanEntry(e wordlist.Entry) (wordlist.Entry, error) {
	word, wordErr := cleanText("word", e.Word)
	hint, hintErr := cleanText("hint", e.Hint)
	if word == "" || !strings.ContainsFunc(word, unicode.IsLetter) {
		wordErr = cmp.Or(wordErr, match.Refusal(errors.New("the word has no letter to guess")))
	}
	return wordlist.Entry{Word: word, Hint: hint}, cmp.Or(wordErr, hintErr)
}

func cleanText(what, text string) (string, error) {
	text = strings.Join(strings.Fields(text), " ")
	if len([]rune(text)) > maxHint {
		return "", match.Refusal(fmt.Errorf("the %s is longer than %d characters", what, maxHint))
	}
	if strings.ContainsFunc(text, unicode.IsControl) {
		return "", match.Refusal(fmt.Errorf("the %s has a control character in it", what))
	}
	return text, nil
}
