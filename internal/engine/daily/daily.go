// Package daily deals the word of the day, which is the same for everyone on one date in one language.
// A try is a sealed room of one round, whose title is its date.
package daily

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/text/langtag"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
)

// seed fixes the order of every language's words. Another would change everyone's word.
const seed = 0x6461696c79

// The fewest letters in a word. Shorter ones are mostly luck, and English has enough words to be choosier.
const (
	shortest        = 4
	shortestEnglish = 5
)

const secondsInDay = 24 * 60 * 60

// A Day is a calendar date in a language.
type Day struct {
	// Date is written as [time.DateOnly], so that dates sort as text.
	Date string
	Lang string
}

// Languages returns those that have a daily word, English first. Chinese has none, since with no
// alphabet and no clue there would be hundreds of keys to try.
var Languages = sync.OnceValue(func() []string {
	return slices.DeleteFunc(slices.Clone(deck.Languages()), func(lang string) bool { return lang == "zh" })
})

// On returns the day that a time is in, by that time's own zone. The language is English by default.
func On(t time.Time, lang string) (Day, error) {
	day := Day{Date: t.Format(time.DateOnly), Lang: "en"}
	if lang != "" {
		day.Lang = langtag.ListName(lang)
	}
	if !slices.Contains(Languages(), day.Lang) {
		given := message.QuoteStart(lang, 40)
		return Day{}, refusal.Invalid("daily.no_language", "given", given, "choices", message.OneOf(Languages()))
	}
	return day, nil
}

// Near returns the day with a date that somebody sent. No time zone is more than a day from UTC, so it refuses
// any date that is further from now.
func Near(now time.Time, date, lang string) (Day, error) {
	now = now.UTC()
	for _, days := range []int{0, -1, 1} {
		t := now.AddDate(0, 0, days)
		if date == "" || date == t.Format(time.DateOnly) {
			return On(t, lang)
		}
	}
	given := message.QuoteStart(date, 40)
	return Day{}, refusal.Invalid("daily.wrong_date", "given", given, "today", now.Format(time.DateOnly))
}

// Before returns the day that was so many days earlier.
func (d Day) Before(days int) Day {
	d.Date = d.start().AddDate(0, 0, -days).Format(time.DateOnly)
	return d
}

func (d Day) start() time.Time {
	t, _ := time.Parse(time.DateOnly, d.Date) // On has written it
	return t
}

// place returns where the day's word is in an order of so many. The order is not shuffled again
// when it is used up, or a word could come twice within a week.
func (d Day) place(size int) int {
	days := int(d.start().Unix() / secondsInDay)
	return (days%size + size) % size
}

// Open starts a try. Its code is a new one by default.
func (d Day) Open(rooms *room.Service, code string) (room.Seat, error) {
	words, err := deckOf(d.Lang)
	if err != nil {
		return room.Seat{}, err
	}
	words.Title = d.Date
	plan := room.Plan{Deck: words, Code: code, Sealed: true}
	plan.Settings = protocol.Settings{Rounds: 1, Hints: protocol.HintsOff, Theme: "balloons"}
	plan.Seed = new(int64(seed))
	plan.MinLength = shortest // so that the room does not take its deck for a whole built-in list
	return rooms.OpenAfter(plan, d.place(len(words.Entries)))
}

// deckOf returns a language's words for children.
func deckOf(lang string) (*deck.Deck, error) {
	if lang == "en" {
		easy, _ := wordlist.Builtin("en/easy")
		return deck.New(easy, deck.Options{MinLength: shortestEnglish})
	}
	// Korean is played by jamo, since by syllable nearly all its words are too short.
	options := deck.Options{MinLength: shortest, NativeLetters: lang == "ko"}
	if lang == "hi" || lang == "ja" {
		options.MinLength-- // each of their letters is a syllable
	}
	return deck.New(deck.Dictionary(lang), options)
}

// A Result is how a finished try went, beside the best play.
type Result struct {
	Day
	Lives     int
	Own, Best room.Play
}

// ResultOf returns the result of a try. It refuses one that is still being played.
func ResultOf(ctx context.Context, try room.Seat) (Result, error) {
	c, err := try.Compare(ctx)
	if err != nil {
		return Result{}, err
	}
	if _, err := time.Parse(time.DateOnly, c.Title); err != nil || !c.Sealed {
		return Result{}, refusal.New(protocol.ErrNotFound, "daily.not_daily")
	}
	return Result{Day: Day{Date: c.Title, Lang: c.Lang}, Lives: c.Lives, Own: c.Own, Best: c.Best}, nil
}
