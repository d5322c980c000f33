package class

import (
	"time"

	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/message"
)

const dayMillis = 24 * 60 * 60 * 1000

// A Day is a date, counted from 1 January 1970. The zero Day stands for none.
type Day int

func (d Day) String() string { return time.UnixMilli(int64(d) * dayMillis).UTC().Format(time.DateOnly) }

// monday returns the first day of the day's week. Day 0 was a Thursday.
func (d Day) monday() Day { return d - (d+3)%7 }

// ParseDay reads a date such as 2031-03-04. For "" it returns none.
func ParseDay(text string) (Day, error) {
	if text == "" {
		return 0, nil
	}
	date, err := time.Parse(time.DateOnly, text)
	if err != nil || date.Year() < 2000 {
		return 0, refusal.Invalid("class.bad_date", "given", message.QuoteStart(text, 40))
	}
	return Day(date.UnixMilli() / dayMillis), nil
}

// dayAt returns the date of a moment, where the class is.
func (c *Class) dayAt(at match.Millis) Day { return Day((at + 60_000*int64(c.UTCOffset)) / dayMillis) }

func (c *Class) today() Day { return c.dayAt(now()) }
