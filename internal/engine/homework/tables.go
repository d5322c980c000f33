// Package homework works a list out in advance, as tables for a page that plays it with no
// server, and reads the result codes that such a page gives.
package homework

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/class"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/engine/spelling"
	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
)

// Limits of one list.
const (
	MaxWords = 1000
	// MaxReported is the most words in a list whose page gives result codes.
	MaxReported = class.MaxAssignedWords
)

// A Request is how a list is to be played.
type Request struct {
	deck.Options
	// Activities are by default all of them.
	Activities []record.Activity
	Hints      protocol.Hints
	InOrder    bool
	// Count, unless it is 0, takes so many of the words by chance.
	Count int
	Seed  int64
	// Occasion, if set, gives the page a progress of its own, as for a list that is set a second time.
	Occasion string
}

// Tables are all that a page needs to play one list. player/types.d.ts in package export describes them too.
type Tables struct {
	// Tag names the words of the whole list, of which there are Size. Reports says that the page gives result codes.
	Tag      int    `json:"tag"`
	Size     int    `json:"size"`
	Reports  bool   `json:"reports,omitempty"`
	Occasion string `json:"occasion,omitempty"`

	Title       string            `json:"title,omitempty"`
	Lang        string            `json:"lang"`
	RightToLeft bool              `json:"right_to_left,omitempty"`
	Activities  []record.Activity `json:"activities"`
	Hints       protocol.Hints    `json:"hints"`
	InOrder     bool              `json:"in_order,omitempty"`
	Words       []Word            `json:"words"`
	Grids       []Grid            `json:"grids"`

	Keys         []protocol.Key `json:"keys"`
	Typing       Typing         `json:"typing"`
	Spelling     spelling.Rules `json:"spelling"`
	SpellingKeys []string       `json:"spelling_keys,omitempty"`
	MaxAnswer    int            `json:"max_answer"`

	// Sitting is the most words at one go, Repeats how often a missed one comes back then, and Gaps on which later days.
	Sitting int         `json:"sitting"`
	Repeats int         `json:"repeats"`
	Gaps    []class.Day `json:"gaps"`
}

// A Word is an entry, worked out.
type Word struct {
	hangman.Entry
	// Place is its index in the list's [Edition].
	Place int    `json:"place"`
	Clue  string `json:"clue,omitempty"`
	// Letters are its board's. Keys has for each the key that uncovers it, or "" if it shows from the start.
	Letters  []string `json:"letters"`
	Keys     []string `json:"keys"`
	Capitals bool     `json:"capitals,omitempty"`
	// Answers are the runs of keys that win as a whole word. A wrong one must be as long as the first.
	Answers [][]string `json:"answers"`

	Forms []spelling.Form `json:"forms"`
	// Say and SayAs are the word and its reading, for a voice.
	Say   string `json:"say"`
	SayAs string `json:"say_as,omitempty"`
}

// Make works out a list.
func (r Request) Make(ctx context.Context, list *wordlist.List) (Tables, error) {
	d, err := deck.Uploaded(*list, r.Options)
	if err != nil {
		return Tables{}, refusal.Of(err)
	}
	entries := r.choose(d.Entries)
	if len(entries) > MaxWords {
		return Tables{}, refusal.Invalid("export.long_list", "n", len(entries), "most", MaxWords)
	}
	edition := EditionOf(list.Entries)
	reports := len(edition) <= MaxReported
	if !reports {
		edition = EditionOf(entries)
	}
	alphabet := d.Alphabet
	t := Tables{
		Tag: edition.Tag(), Size: len(edition), Reports: reports, Occasion: r.Occasion,
		Title: d.Title, Lang: alphabet.Lang(), RightToLeft: usertext.IsRightToLeft(alphabet.Keys()[0]),
		Hints: cmp.Or(r.Hints, protocol.HintsShown), InOrder: r.InOrder,
		Keys: match.Keyboard(alphabet, d.Entries), Typing: typingOf(alphabet, entries),
		Spelling: spelling.RulesOf(alphabet.Lang()), SpellingKeys: spelling.Keys(alphabet, d.Entries),
		MaxAnswer: match.MaxAnswer, Sitting: class.SittingWords, Repeats: match.MaxRepeats, Gaps: class.Gaps[:],
		Grids: []Grid{},
	}
	for _, entry := range entries {
		t.Words = append(t.Words, wordOf(entry, alphabet, edition))
	}
	if r.has(record.WordSearch) {
		t.Grids, err = r.grids(ctx, entries, alphabet, edition)
	}
	t.Activities = slices.DeleteFunc(slices.Clone(record.Activities[:]), func(a record.Activity) bool {
		return !r.has(a) || a == record.WordSearch && len(t.Grids) == 0
	})
	if err == nil && len(t.Activities) == 0 {
		err = refusal.Invalid("export.nothing_to_search")
	}
	return t, err
}

func (r Request) has(activity record.Activity) bool {
	return len(r.Activities) == 0 || slices.Contains(r.Activities, activity)
}

// choose keeps the list's order.
func (r Request) choose(entries []hangman.Entry) (chosen []hangman.Entry) {
	if r.Count == 0 || r.Count >= len(entries) {
		return entries
	}
	drawn := rand.New(rand.NewPCG(uint64(r.Seed), 1)).Perm(len(entries))[:r.Count]
	slices.Sort(drawn)
	for _, i := range drawn {
		chosen = append(chosen, entries[i])
	}
	return chosen
}

func wordOf(entry hangman.Entry, alphabet hangman.Alphabet, edition Edition) Word {
	game, _ := hangman.New(entry.Word, // the deck has checked it
		hangman.WithName("export"), hangman.WithAlphabet(alphabet), hangman.WithWholeWords(), hangman.WithNotes())
	w := Word{
		Entry: entry, Place: edition.placeOf(entry.Word), Clue: entry.Clue(), Letters: game.Letters(),
		Capitals: !strings.ContainsFunc(entry.Word, unicode.IsLower), Answers: answersOf(entry.Word, game),
		Forms: spelling.FormsOf(entry), Say: spelling.Spoken(entry.Word),
	}
	if entry.Reading != "" {
		w.SayAs = spelling.Spoken(entry.Reading)
	}
	w.Keys = make([]string, len(w.Letters))
	for i, letter := range game.Tally().Letters {
		if letter.Text == hangman.Blank {
			w.Keys[i], _ = alphabet.Key(w.Letters[i])
		}
	}
	return w
}

// answersOf tries each way of typing a word on the game itself, and keeps those that win.
func answersOf(word string, game hangman.Game) [][]string {
	var texts []string
	for _, text := range hangman.Spellings(word) {
		texts = append(texts, hangman.WithoutNotes(text), text)
	}
	texts = append(texts, word)
	alphabet := game.Alphabet()
	for _, tied := range [][2]string{{"ß", "ss"}, {"œ", "oe"}, {"æ", "ae"}} {
		for _, text := range texts {
			if strings.Contains(alphabet.Lower(text), tied[0]) {
				texts = append(texts, strings.ReplaceAll(alphabet.Lower(text), tied[0], tied[1]))
			}
		}
	}
	answers := [][]string{keysOf(texts[0], alphabet)}
	for _, text := range texts {
		keys := keysOf(text, alphabet)
		isKnown := slices.ContainsFunc(answers, func(other []string) bool { return slices.Equal(other, keys) })
		if next, _ := game.MakeMove(text); next.State() == hangman.Won && !isKnown {
			answers = append(answers, keys)
		}
	}
	return answers
}
