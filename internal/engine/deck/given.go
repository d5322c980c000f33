package deck

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/media"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/text/langtag"
	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/wordlist"
)

// Limits of words that come from anywhere but the list reader.
const (
	// MaxEntries is the most words in a deck.
	MaxEntries = 100_000
	maxText    = 1000 // characters in a hint or a title
	// maxBytes bounds all the words and hints together. Only a packed file can bring more.
	maxBytes = 4 << 20
)

// Secret is [Typed] for the games of rooms. If no language is named, any
// secret in Cyrillic gets the Ukrainian keys too, or those letters would show.
func Secret(secret wordlist.Entry, o Options) (*Deck, error) {
	d, err := Typed(secret, o)
	if err == nil && o.Lang == "" && d.Alphabet.Lang() == "ru" {
		d.Alphabet = d.Alphabet.Extend([]string{"ґєії"})
	}
	return d, err
}

// Typed makes a deck of one secret that somebody typed. Its keyboard depends
// only on the secret's script.
func Typed(secret wordlist.Entry, o Options) (*Deck, error) {
	alphabet, err := o.alphabet(cmp.Or(o.Lang, hangman.DetectScript(secret.Word)))
	if err != nil {
		return nil, err
	}
	if err := checkPlayable(secret.Word, alphabet); err != nil {
		return nil, err
	}
	secret, err = CleanEntry(secret)
	if err != nil {
		return nil, err
	}
	entries, err := o.filter([]wordlist.Entry{secret}, alphabet)
	return &Deck{Alphabet: alphabet, Entries: entries}, err
}

// Uploaded makes a deck of a list that somebody sent. It tidies the spaces,
// drops repeats and refuses a word that cannot be played.
func Uploaded(list wordlist.List, o Options) (d *Deck, err error) {
	list.Entries, err = cleanEntries(list.Entries)
	if err != nil {
		return nil, err
	}
	list.Title, err = CleanTitle(list.Title)
	if err != nil {
		return nil, err
	}
	d, err = New(&list, o)
	if err != nil {
		return nil, err
	}
	for _, e := range d.Entries {
		if err := checkPlayable(e.Word, d.Alphabet); err != nil {
			return nil, message.Error("deck.unplayable", "word", message.QuoteStart(e.Word, 40), "cause", err)
		}
	}
	return d, nil
}

func checkPlayable(word string, alphabet hangman.Alphabet) error {
	_, err := hangman.New(word, hangman.WithName("check"), hangman.WithAlphabet(alphabet))
	return err
}

func cleanEntries(entries []wordlist.Entry) (clean []wordlist.Entry, err error) {
	if len(entries) == 0 || len(entries) > MaxEntries {
		return nil, message.Error("deck.size", "most", MaxEntries, "given", len(entries))
	}
	if err := CheckBytes(entries); err != nil {
		return nil, err
	}
	seen := map[string]bool{}
	for i, e := range entries {
		e, err = CleanEntry(e)
		if err != nil {
			return nil, message.Error("deck.entry", "number", i+1, "cause", err)
		}
		key := strings.ToLower(e.Word)
		if !seen[key] {
			seen[key] = true
			clean = append(clean, e)
		}
	}
	return clean, nil
}

// TextBytes returns the size of all the texts of some entries.
func TextBytes(entries []wordlist.Entry) (bytes int) {
	for _, e := range entries {
		bytes += len(e.Word) + len(e.Hint) + len(e.HintLang) + len(e.Reading) + len(e.Picture) + len(e.Sound)
	}
	return bytes
}

// CheckBytes refuses entries that have too much text in all.
func CheckBytes(entries []wordlist.Entry) error {
	if TextBytes(entries) > maxBytes {
		return message.Error("deck.too_much_text", "most", maxBytes>>20)
	}
	return nil
}

// CleanEntry tidies an entry's texts, and leaves the rest of it as it is.
func CleanEntry(e wordlist.Entry) (_ wordlist.Entry, err error) {
	e, err = cleanTexts(e)
	if err == nil && !strings.ContainsFunc(e.Word, unicode.IsLetter) {
		err = message.Error("rule.word.no_letter")
	}
	return e, err
}

func cleanTexts(e wordlist.Entry) (wordlist.Entry, error) {
	var wordErr, hintErr, langErr, readingErr error
	e.Word, wordErr = CleanWord(e.Word)
	e.Hint, hintErr = cleanText("deck.part.hint", e.Hint)
	e.HintLang, langErr = cleanLang(e.HintLang)
	e.Reading, readingErr = cleanText("deck.part.reading", e.Reading)
	e.Picture = strings.Clone(strings.TrimSpace(e.Picture))
	if e.Picture != "" && !usertext.IsPicture(e.Picture) && !media.IsPicture(e.Picture) {
		return e, message.Error("deck.no_picture")
	}
	if e.Sound != "" && !media.IsSound(e.Sound) {
		return e, message.Error("deck.no_sound")
	}
	return e, cmp.Or(wordErr, hintErr, langErr, readingErr)
}

// cleanLang returns a language's tag in its usual form. It may be "".
func cleanLang(tag string) (string, error) {
	if tag == "" {
		return "", nil
	}
	clean := langtag.Parse(tag)
	isLanguage := len(clean.Language) == 2 || len(clean.Language) == 3
	if !isLanguage || strings.Trim(strings.ToLower(clean.Language+clean.Script), "abcdefghijklmnopqrstuvwxyz") != "" {
		return "", message.Error("rule.language", "tag", message.QuoteStart(tag, 40))
	}
	return strings.Clone(clean.String()), nil
}

// CleanTexts returns entries with their texts tidied. Unlike a deck, it keeps repeats and words with no letter.
func CleanTexts(entries []wordlist.Entry) ([]wordlist.Entry, error) {
	clean := slices.Clone(entries)
	for i, e := range entries {
		tidied, err := cleanTexts(e)
		if err != nil {
			return nil, message.Error("deck.entry", "number", i+1, "cause", err)
		}
		clean[i] = tidied
	}
	return clean, nil
}

// CleanWord tidies the spaces of a word, or says what is wrong with it.
func CleanWord(word string) (string, error) { return cleanText("deck.part.word", word) }

// CleanLang returns a language's tag without what is ignored in it. An unknown one stays, to be named in an error.
func CleanLang(lang string) string {
	if _, err := hangman.NewAlphabet(lang); err != nil {
		return lang
	}
	return strings.Clone(langtag.Parse(lang).String())
}

// CleanTitle tidies the spaces of a title, or says what is wrong with it.
func CleanTitle(title string) (string, error) { return cleanText("deck.part.title", title) }

// cleanText takes the id of what the text is, to name it in an error.
func cleanText(part, text string) (string, error) {
	text = usertext.Tidy(text)
	if utf8.RuneCountInString(text) > maxText {
		return "", message.Error("deck.too_long", "part", message.New(part), "most", maxText)
	}
	if usertext.HasControl(text) {
		return "", message.Error("deck.control", "part", message.New(part))
	}
	return strings.Clone(text), nil // or it could keep all that it was cut from in memory
}
