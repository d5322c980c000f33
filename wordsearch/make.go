package wordsearch

import (
	"context"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/text/usertext"
)

// MaxWords is the most words in one puzzle.
const MaxWords = 2000

// Options describe a puzzle. The zero value is a medium one of comfortable size.
type Options struct {
	// Rows and Columns are up to [MaxSide] each, or both 0 to have them chosen.
	Rows, Columns int
	// Smallest chooses the least square found within a fixed count of work.
	Smallest bool
	Level    Level
	// Directions override the level's.
	Directions []Direction
	// Seed fixes every choice: it gives the same puzzle on any machine, within one release.
	Seed int64
	// Lang is a BCP 47 tag. By default the words' letters tell it.
	Lang      string
	Lowercase bool
	// NoAccents strips accents, but not from letters that the language counts as its own.
	NoAccents bool
	// NativeLetters gives one cell to a letter such as the Dutch ij; see [hangman.Alphabet.Native].
	// A Korean cell holds a syllable with or without it.
	NativeLetters bool
	Shape         Shape
	// Message takes the first unused cells, in reading order.
	Message string
	// Secrets are hidden like the words, and marked [Placement.Secret].
	Secrets []string
	// AllowMissing lists the words that do not fit, instead of failing.
	AllowMissing bool
	// Brief gives up on a tight grid after a few seconds' work. A puzzle that it does find is the same.
	Brief bool
	// Progress, if set, is told now and then which size is being tried, and
	// what percentage of the work allowed for it is spent.
	Progress func(rows, columns, percent int)
}

// A Puzzle is a grid and its key.
type Puzzle struct {
	Rows    int   `json:"rows"`
	Columns int   `json:"columns"`
	Seed    int64 `json:"seed"`
	Grid    Grid  `json:"grid"`
	// Words are those in the grid, in the order given.
	Words   []Placement `json:"words"`
	Missing []string    `json:"missing"`
	// Duplicates were left out because an earlier word has the same cells.
	Duplicates   []string `json:"duplicates,omitempty"`
	Lang         string   `json:"lang"`
	Message      string   `json:"message,omitempty"`
	MessageCells []Cell   `json:"message_cells,omitempty"`
	// NativeLetters says that some letters of the language take one cell for several characters.
	NativeLetters bool `json:"native_letters,omitempty"`
}

// Make makes a puzzle with these guarantees:
//
//   - Every word is placed, or the error is a [*FitError].
//   - Words may cross, but none lies on another's cells. A word of three letters
//     or more reads nowhere else, except inside another word or the message.
//   - No rude word of three letters or more, in English or the puzzle's language,
//     reads in any direction, except inside one word or the message.
//   - Filler comes from the words' own alphabet.
//   - At the default size or larger, words spread over the grid and the directions.
//
// Its work is bounded: to a few seconds, or to about half a minute if all but one of the words
// fit a large grid and neither Brief nor AllowMissing is set. Ctx can only cut it short.
func Make(ctx context.Context, words []string, o Options) (*Puzzle, error) {
	j, err := newJob(ctx, words, o)
	if err != nil {
		return nil, err
	}
	var p *Puzzle
	switch {
	case o.Rows > 0:
		p, err = j.atSize(o.Rows, o.Columns)
	case o.Smallest:
		p, err = j.smallest()
	default:
		p, err = j.comfortable()
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return p, err
}

// A job is a request, ready for any number of attempts.
type job struct {
	// pairs has the words of two cells, both ways round.
	pairs map[[2]look]bool
	Options
	*spelling
	ctx context.Context

	words       []word
	duplicates  []string
	message     []symbol
	letterCount int
	longest     int
	directions  []Direction
	rightToLeft bool
	filler      filler
	rude, own   *patterns
	sieve       sieve // of both
}

type word struct {
	text              string
	secret            bool
	forward, backward []symbol
}

func newJob(ctx context.Context, words []string, o Options) (*job, error) {
	all := slices.Concat(o.Secrets, words)
	if err := o.check(all); err != nil {
		return nil, err
	}
	s, err := newSpelling(append(all, o.Message), o)
	if err != nil {
		return nil, err
	}
	j := &job{Options: o, spelling: s, ctx: ctx, message: s.spell(o.Message), rude: rudePatterns(s.alphabet)}
	if err := j.addWords(words); err != nil {
		return nil, err
	}
	j.own = newPatterns(mapEach(j.words, func(w word) []look {
		return mapEach(w.forward, func(l symbol) look { return s.looks[l] })
	}))
	j.filler = newFiller(s, j.words, j.message, o.Level)
	j.sieve = newSieve(j.rude, j.own)
	j.addPairs()
	j.rightToLeft = usertext.IsRightToLeft(s.text[j.words[0].forward[0]])
	if j.directions = slices.Compact(slices.Sorted(slices.Values(o.Directions))); j.directions == nil {
		j.directions = o.Level.directions(j.rightToLeft)
	}
	return j, nil
}

func (o Options) check(words []string) error {
	const mostBytes = 60_000 // which also keeps symbols within 16 bits
	switch {
	case len(words) == 0:
		return message.Error("search.no_words")
	case len(words) > MaxWords || len(strings.Join(words, ""))+len(o.Message) > mostBytes:
		return message.Error("search.too_many", "most", MaxWords)
	case (o.Rows != 0 || o.Columns != 0) && (min(o.Rows, o.Columns) < 1 || max(o.Rows, o.Columns) > MaxSide):
		return message.Error("search.size", "most", MaxSide, "columns", o.Columns, "rows", o.Rows)
	case o.Level != "" && !slices.Contains(Levels(), o.Level):
		name := message.QuoteStart(string(o.Level), 40)
		return message.Error("search.level", "name", name, "choices", message.OneOf(Levels()))
	case slices.ContainsFunc(o.Directions, func(d Direction) bool { return d < East || d > NorthEast }):
		return message.Error("search.unknown_direction")
	case o.Message != "" && len(Letters(o.Message)) == 0:
		return message.Error("search.empty_message", "text", message.Quote(o.Message))
	}
	return nil
}

// addWords keeps a word that is both listed and a secret as a secret.
func (j *job) addWords(words []string) error {
	at := map[string]int{}
	for i, text := range slices.Concat(words, j.Secrets) {
		w := word{text: text, secret: i >= len(words), forward: j.spell(text)}
		if len(w.forward) == 0 {
			return message.Error("search.empty_word", "word", message.Quote(text))
		}
		key := string(mapEach(w.forward, func(l symbol) rune { return rune(l) + 0x10000 }))
		if first, seen := at[key]; seen && w.secret && !j.words[first].secret {
			j.words[first].secret = true
		} else if seen {
			j.duplicates = append(j.duplicates, text)
		} else {
			w.backward = slices.Clone(w.forward)
			slices.Reverse(w.backward)
			at[key], j.words = len(j.words), append(j.words, w)
			j.letterCount, j.longest = j.letterCount+len(w.forward), max(j.longest, len(w.forward))
		}
	}
	return nil
}

// puzzle writes out a finished board.
func (b *board) puzzle() *Puzzle {
	p := &Puzzle{
		Rows: b.rows, Columns: b.columns, Seed: b.Seed, Lang: b.alphabet.Lang(), Message: b.Message,
		Grid: make(Grid, b.rows), Words: []Placement{}, Missing: []string{}, Duplicates: b.duplicates,
		NativeLetters: b.alphabet.IsNative(),
	}
	for i := range p.Grid {
		first := (i+1)*b.step[South] + 1
		p.Grid[i] = mapEach(b.cells[first:first+b.columns], func(s symbol) string { return b.text[s] })
	}
	for _, at := range b.readingOrder() {
		if b.inMessage[at] > 0 {
			p.MessageCells = append(p.MessageCells, b.cell(at))
		}
	}
	for w, s := range b.spots {
		word := b.words[w]
		if !s.taken() {
			p.Missing = append(p.Missing, word.text)
			continue
		}
		start, end := b.cell(s.low), b.cell(s.low+(len(word.forward)-1)*b.step[s.dir.axis()])
		if s.dir.backward() {
			start, end = end, start
		}
		p.Words = append(p.Words, Placement{Word: word.text, Start: start, End: end, Secret: word.secret})
	}
	return p
}
