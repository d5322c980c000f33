// Package puzzle turns a word list and a request, as a person words it, into
// a worksheet. The command line and the browser share it.
package puzzle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/hangman/hangman/internal/print"
	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/wordlist"
	"github.com/hangman/hangman/wordsearch"
)

// What one page holds at a size that can be read.
const (
	pageWords   = 200
	pageLetters = 1600
)

// BuiltinCount is how many words are drawn from a built-in list by default.
const BuiltinCount = 15

// maxTitle is the most characters in a title.
const maxTitle = 200

// A Request is the choices for a worksheet. An empty text means the default.
type Request struct {
	wordsearch.Options
	Size, DirectionNames string
	Count, Copies        int
	Title                string
	Clues                bool
	// Extra words are hidden whatever is drawn from the list.
	Extra []string
	// Grid, if set, is searched for the words, and nothing is made.
	Grid wordsearch.Grid
}

// A TooLongError says that a list needs a count.
type TooLongError struct{ Words int }

func (e *TooLongError) Error() string {
	return fmt.Sprintf("the list has %d words, too long for a page", e.Words)
}

// Make returns the worksheet, and notices of what it left out.
func (r Request) Make(ctx context.Context, list *wordlist.List) (sheet print.Sheet, notices []string, err error) {
	if err := r.parse(list); err != nil {
		return sheet, nil, err
	}
	words, err := r.choose(list.Words())
	if err != nil {
		return sheet, nil, err
	}
	if sheet.Puzzles, err = r.puzzles(ctx, append(words, r.Extra...)); err != nil {
		return sheet, nil, err
	}
	if sheet.Title = cmp.Or(r.Title, list.Title); r.Clues {
		sheet.Clues = map[string]string{}
		for _, e := range list.Entries {
			sheet.Clues[e.Word] = e.Hint
		}
	}
	return sheet, r.notices(sheet.Puzzles, len(words)), nil
}

func (r *Request) parse(list *wordlist.List) (err error) {
	if r.Lang == "" {
		all := wordlist.List{Lang: list.Lang, Entries: slices.Clip(list.Entries)}
		for _, word := range slices.Concat(r.Extra, r.Secrets) {
			all.Entries = append(all.Entries, wordlist.Entry{Word: word})
		}
		r.Lang = all.Language()
	}
	if r.DirectionNames != "" {
		if r.Directions, err = wordsearch.ParseDirections(r.DirectionNames); err != nil {
			return err
		}
	}
	for _, text := range slices.Concat(list.Words(), r.Extra, r.Secrets, []string{r.Title, r.Message}) {
		if usertext.HasControl(text) {
			return fmt.Errorf("%q has a character that cannot be printed; type it again", text)
		}
	}
	if len([]rune(r.Title)) > maxTitle {
		return fmt.Errorf("the title is longer than %d characters", maxTitle)
	}
	return r.parseSize()
}

func (r *Request) parseSize() error {
	if r.Smallest = strings.EqualFold(r.Size, "smallest"); r.Smallest || r.Size == "" {
		return nil
	}
	width, height, both := strings.Cut(strings.NewReplacer("X", "x", "×", "x", " ", "").Replace(r.Size), "x")
	if !both {
		height = width
	}
	r.Columns, _ = strconv.Atoi(width)
	r.Rows, _ = strconv.Atoi(height)
	if min(r.Rows, r.Columns) < 1 || max(r.Rows, r.Columns) > wordsearch.MaxSide {
		return fmt.Errorf("%q is no size; use a number from 1 to %d, a width and height such as 12x7, or smallest", r.Size, wordsearch.MaxSide)
	}
	return nil
}

// choose draws the count of words, in the list's order, and if it can from those that fit the size.
func (r *Request) choose(words []string) ([]string, error) {
	if r.Count > 0 && r.Count < len(words) {
		order := rand.New(rand.NewPCG(uint64(r.Seed), 1)).Perm(len(words))
		var chosen, tooLong []int
		for _, i := range order {
			if len(chosen) == r.Count {
				break
			}
			if r.Rows > 0 && len(wordsearch.Letters(words[i])) > max(r.Rows, r.Columns) {
				tooLong = append(tooLong, i)
			} else {
				chosen = append(chosen, i)
			}
		}
		chosen = append(chosen, tooLong[:r.Count-len(chosen)]...)
		slices.Sort(chosen)
		drawn := make([]string, len(chosen))
		for n, i := range chosen {
			drawn[n] = words[i]
		}
		return drawn, nil
	}
	letters := len([]rune(strings.Join(words, "")))
	tooLong := len(words) > pageWords || letters > pageLetters && len(words) > pageWords/2
	if r.Count == 0 && r.Grid == nil && tooLong && (letters > r.Rows*r.Columns || len(words) > wordsearch.MaxWords) {
		return nil, &TooLongError{len(words)}
	}
	return words, nil
}

func (r *Request) puzzles(ctx context.Context, words []string) ([]*wordsearch.Puzzle, error) {
	if r.Grid == nil {
		return wordsearch.MakeCopies(ctx, words, r.Options, cmp.Or(r.Copies, 1))
	}
	p, err := wordsearch.Solve(r.Grid, words, r.Options)
	if err == nil && len(p.Missing) > 0 && !r.AllowMissing {
		err = fmt.Errorf("%w %s", ErrNotInGrid, usertext.Quote(p.Missing))
	}
	return []*wordsearch.Puzzle{p}, err
}

// ErrNotInGrid is wrapped by the error that names the words which a given grid lacks.
var ErrNotInGrid = errors.New("the grid does not hold")
