// Package puzzle makes word searches from a list and a request, as a person
// words it, and judges the solving of one. It knows nothing of printing.
package puzzle

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/message"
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

// A Request is the choices for a [Set]. An empty text means the default.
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
	// Blanks, if set, asks for hangman on paper, for which only the words, copies and title count.
	Blanks *Blanks
}

// A Set is one or more puzzles on the same words. Its JSON is a stored format.
type Set struct {
	Title   string               `json:"title,omitempty"`
	Puzzles []*wordsearch.Puzzle `json:"puzzles"`
	// Clues is nil if the words themselves are listed. Otherwise it has each word's entry.
	Clues  map[string]hangman.Entry `json:"clues,omitzero"`
	Blanks *Blanks                  `json:"blanks,omitempty"`
	// Names, if set, has whom each of the puzzles is for. They are printed, and never stored.
	Names []string `json:"-"`
}

// A TooLongError says that a list needs a count.
type TooLongError struct{ error }

func (e TooLongError) Unwrap() error { return e.error }

// A NotInGridError names the words that a given grid lacks.
type NotInGridError struct{ error }

func (e NotInGridError) Unwrap() error { return e.error }

// Make returns the puzzles, and notices of what it left out.
func (r Request) Make(ctx context.Context, list *wordlist.List) (Set, []*message.Message, error) {
	list = firstSpellings(list)
	r.Extra, r.Secrets, r.Message = untiedAll(r.Extra), untiedAll(r.Secrets), usertext.UntieDutch(r.Message)
	if r.Blanks != nil {
		r.Clues, r.Size, r.Grid, r.Secrets, r.Message = true, "", nil, nil, ""
	}
	if err := r.parse(list); err != nil {
		return Set{}, nil, err
	}
	words, err := r.choose(list.Words())
	if err != nil {
		return Set{}, nil, err
	}
	puzzles, err := r.puzzles(ctx, append(words, r.Extra...))
	if err != nil {
		return Set{}, nil, err
	}
	set := Set{Title: cmp.Or(r.Title, list.Title), Puzzles: puzzles, Blanks: r.Blanks}
	if r.Clues {
		set.Clues = map[string]hangman.Entry{}
		hidden := map[string]bool{}
		for _, word := range slices.Concat(words, r.Extra, r.Secrets) {
			hidden[word] = true
		}
		for _, entry := range list.Entries {
			if hidden[entry.Word] {
				set.Clues[entry.Word] = entry
			}
		}
	}
	if r.Blanks != nil {
		return set, nil, nil
	}
	return set, r.notices(puzzles, len(words)), nil
}

// parse turns the request's texts into options, and checks them.
func (r *Request) parse(list *wordlist.List) (err error) {
	if r.Lang == "" {
		r.Lang = r.language(list)
	}
	if r.DirectionNames != "" {
		r.Directions, err = wordsearch.ParseDirections(r.DirectionNames)
		if err != nil {
			return err
		}
	}
	for _, text := range slices.Concat(list.Words(), r.Extra, r.Secrets, []string{r.Title, r.Message}) {
		if usertext.HasControl(text) {
			return message.Error("puzzle.control", "text", message.Quote(text))
		}
	}
	if utf8.RuneCountInString(r.Title) > maxTitle {
		return message.Error("puzzle.long_title", "most", maxTitle)
	}
	return r.parseSize()
}

// language returns the list's own, or the one that all the words to hide show.
func (r *Request) language(list *wordlist.List) string {
	all := wordlist.List{Lang: list.Lang, Entries: slices.Clip(list.Entries)}
	for _, word := range slices.Concat(r.Extra, r.Secrets) {
		all.Entries = append(all.Entries, hangman.Entry{Word: word})
	}
	return all.Language()
}

func (r *Request) parseSize() error {
	r.Smallest = strings.EqualFold(r.Size, "smallest")
	if r.Smallest || r.Size == "" {
		return nil
	}
	r.Columns, r.Rows = ParseSize(r.Size)
	if min(r.Rows, r.Columns) < 1 || max(r.Rows, r.Columns) > wordsearch.MaxSide {
		return message.Error("puzzle.size", "size", message.QuoteStart(r.Size, 40), "most", wordsearch.MaxSide)
	}
	return nil
}

// ParseSize reads a size such as "15" or "20x12". What is no number gives 0.
func ParseSize(size string) (columns, rows int) {
	size = strings.NewReplacer("X", "x", "×", "x", " ", "").Replace(size)
	width, height, both := strings.Cut(size, "x")
	if !both {
		height = width
	}
	columns, _ = strconv.Atoi(width)
	rows, _ = strconv.Atoi(height)
	return columns, rows
}

// choose returns the words to hide: as many as the count asks for, or else all if a page holds them.
func (r *Request) choose(words []string) ([]string, error) {
	if r.Count > 0 && r.Count < len(words) {
		return r.draw(words), nil
	}
	letters := utf8.RuneCountInString(strings.Join(words, ""))
	overflowsPage := len(words) > pageWords || letters > pageLetters && len(words) > pageWords/2
	fitsOwnSize := letters <= r.Rows*r.Columns && len(words) <= wordsearch.MaxWords
	if r.Blanks != nil {
		overflowsPage = len(words) > maxBlankWords
	}
	if r.Count == 0 && r.Grid == nil && overflowsPage && !fitsOwnSize {
		return nil, TooLongError{message.Error("puzzle.too_long", "n", len(words))}
	}
	return words, nil
}

// draw takes the count of words at random, if it can from those that fit the size. They keep the list's order.
func (r *Request) draw(words []string) []string {
	var chosen, tooLong []int
	alphabet := Alphabet(&wordsearch.Puzzle{Lang: r.Lang, NativeLetters: r.NativeLetters && r.Lang != "ko"})
	cells := func(word string) int {
		pieces := alphabet.Split(hangman.WithoutNotes(word))
		return len(slices.DeleteFunc(pieces, func(piece string) bool { return len(wordsearch.Letters(piece)) == 0 }))
	}
	for _, i := range rand.New(rand.NewPCG(uint64(r.Seed), 1)).Perm(len(words)) {
		if len(chosen) == r.Count {
			break
		}
		if r.Rows > 0 && cells(words[i]) > max(r.Rows, r.Columns) {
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
	return drawn
}

func (r *Request) puzzles(ctx context.Context, words []string) ([]*wordsearch.Puzzle, error) {
	if r.Blanks != nil {
		return r.blankPuzzles(words)
	}
	bare, restore := forGrid(words)
	puzzles, err := r.grids(ctx, bare)
	restore(puzzles)
	return puzzles, err
}

func (r *Request) grids(ctx context.Context, words []string) ([]*wordsearch.Puzzle, error) {
	if r.Grid == nil {
		return wordsearch.MakeCopies(ctx, words, r.Options, cmp.Or(r.Copies, 1))
	}
	solved, err := wordsearch.SolveContext(ctx, r.Grid, words, r.Options)
	if err != nil {
		return nil, err
	}
	if len(solved.Missing) > 0 && !r.AllowMissing {
		return nil, NotInGridError{message.Error("puzzle.not_in_grid", "words", message.QuoteAll(solved.Missing))}
	}
	return []*wordsearch.Puzzle{solved}, nil
}
