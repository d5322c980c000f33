package api

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"

	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/print"
	"github.com/hangman/hangman/wordlist"
	"github.com/hangman/hangman/wordsearch"
)

// Up to these, a word search is small work: the cells of all its copies, and the bytes of its shape.
const (
	smallCells = 25_000
	smallMask  = 16 << 10
)

// A puzzleSetup has the options of "hangman wordsearch".
type puzzleSetup struct {
	List    string           `json:"list,omitempty" maxLength:"200" doc:"The name of a built-in list"`
	Saved   string           `json:"saved,omitempty" maxLength:"200" doc:"The id of a saved list"`
	Entries []wordlist.Entry `json:"entries,omitempty" maxItems:"2000"`
	Text    string           `json:"text,omitempty" maxLength:"100000" doc:"A list as it was typed"`
	Lang    string           `json:"lang,omitempty"`

	Title        string           `json:"title,omitempty"`
	Count        int              `json:"count,omitempty" minimum:"1"`
	Size         string           `json:"size,omitempty" maxLength:"200"`
	Level        wordsearch.Level `json:"level,omitempty" enum:"easy,medium,hard"`
	Directions   string           `json:"directions,omitempty" maxLength:"200"`
	Shape        string           `json:"shape,omitempty" maxLength:"200"`
	Mask         []byte           `json:"mask,omitempty" doc:"A shape as text or a PNG"`
	Grid         string           `json:"grid,omitempty" maxLength:"200000" doc:"Find the words in this grid, and make nothing"`
	Message      string           `json:"message,omitempty" maxLength:"2000"`
	Secrets      []string         `json:"secrets,omitempty" maxItems:"100"`
	Seed         int64            `json:"seed,omitempty"`
	Clues        bool             `json:"clues,omitempty"`
	Lowercase    bool             `json:"lowercase,omitempty"`
	NoAccents    bool             `json:"no_accents,omitempty"`
	AllowMissing bool             `json:"allow_missing,omitempty"`

	NativeLetters bool `json:"native_letters,omitempty" doc:"A cell or a blank is what the language's schools count as a letter"`

	Kind string      `json:"kind,omitempty" enum:"search,blanks,cards" doc:"A word search, or hangman on paper as a sheet or as cards"`
	Give puzzle.Give `json:"give,omitempty" enum:"first,vowels,none" doc:"The letters that hangman on paper shows"`

	Format     string      `json:"format,omitempty" enum:"text,json,csv,svg,png,html,pdf"`
	Copies     int         `json:"copies,omitempty" minimum:"1" maximum:"60" doc:"An image has only the first"`
	Key        print.Key   `json:"key,omitempty" enum:"yes,no,only"`
	Paper      print.Paper `json:"paper,omitempty" enum:"a4,letter"`
	LargePrint bool        `json:"large_print,omitempty"`
	Keep       bool        `json:"keep,omitempty" doc:"Keep the worksheet on the desk whose token is sent"`
}

func (p puzzleSetup) isOnPaper() bool { return p.Kind == "blanks" || p.Kind == "cards" }

// isLarge guesses the cells from the size or the words. What it misses is found out by trying.
func (p puzzleSetup) isLarge() bool {
	const cellsPerWord = 12
	columns, rows := puzzle.ParseSize(p.Size)
	words := cmp.Or(p.Count, len(p.Entries))
	cells := max(float64(columns)*float64(rows), cellsPerWord*float64(words))
	return cells*float64(max(p.Copies, 1)) > smallCells || len(p.Mask) > smallMask
}

// makeInTurn runs work that makes or prints a word search.
func makeInTurn[Out any](
	ctx context.Context, s *Server, large bool, work func(context.Context) (Out, error),
) (Out, error) {
	return job[Out]{lane: s.lanes.making, large: large, tooSlow: "puzzle.too_slow", work: work}.run(ctx, s)
}

// makeSheet returns the word search that a setup asks for, and notices in the caller's language.
func (s *Server) makeSheet(ctx context.Context, setup puzzleSetup) (desk.Worksheet, []string, error) {
	setup, err := setup.cleaned()
	if err != nil {
		return desk.Worksheet{}, nil, refusal.Of(err)
	}
	list, notices, err := s.wordsOf(ctx, &setup)
	if err != nil {
		return desk.Worksheet{}, nil, err
	}
	request, err := setup.request(list)
	if err != nil {
		return desk.Worksheet{}, nil, refusal.Of(err)
	}
	set, more, err := request.Make(ctx, list)
	if err != nil {
		return desk.Worksheet{}, nil, refusal.Of(withWayOut(err))
	}
	kept, err := json.Marshal(setup.lasting(list, set))
	making := desk.Making{Setup: kept, Locale: localeOf(ctx).Tag()}
	return desk.Worksheet{Set: set, Making: making}, append(notices, rendered(ctx, more)...), err
}

// cleaned tidies a setup's texts as a room does, so that what is printed and kept is what was checked.
func (p puzzleSetup) cleaned() (_ puzzleSetup, err error) {
	p.Lang = deck.CleanLang(p.Lang)
	p.Title, err = deck.CleanTitle(p.Title)
	if err != nil {
		return p, err
	}
	for i, secret := range p.Secrets {
		p.Secrets[i], err = deck.CleanWord(secret)
		if err != nil {
			return p, err
		}
	}
	p.Entries, err = deck.CleanTexts(p.Entries)
	return p, err
}

// lasting returns the setup as it is kept: for any format, and with its words in place of a saved list that may change.
func (p puzzleSetup) lasting(list *wordlist.List, set puzzle.Set) puzzleSetup {
	p.Keep, p.Format = false, ""
	p.Copies = len(set.Puzzles)
	if p.Saved == "" || p.Text != "" {
		return p
	}
	p.Saved, p.Entries = "", list.Entries
	p.Title, p.Lang = set.Title, cmp.Or(p.Lang, list.Lang)
	if len(p.Entries) > wordsearch.MaxWords {
		p.Entries, p.Count = listedEntries(set), 0
	}
	return p
}

// wordsOf returns the list that was typed, saved or sent, or else a built-in one, and the reader's notices.
// The setup takes on a saved list's native letters.
func (s *Server) wordsOf(ctx context.Context, setup *puzzleSetup) (*wordlist.List, []string, error) {
	switch {
	case setup.Text != "":
		return typedWords(ctx, setup.Text)
	case setup.Saved != "":
		saved, err := s.Desks.Lists.Use(setup.Saved)
		setup.NativeLetters = setup.NativeLetters || saved.NativeLetters
		return &wordlist.List{Title: saved.Title, Lang: cmp.Or(setup.Lang, saved.Lang), Entries: saved.Entries}, nil, err
	case setup.Entries != nil:
		return &wordlist.List{Lang: setup.Lang, Entries: setup.Entries}, nil, nil
	}
	list, err := deck.Builtin(setup.List, setup.Lang)
	return list, nil, refusal.Of(err)
}

func (p puzzleSetup) request(list *wordlist.List) (r puzzle.Request, err error) {
	r = puzzle.Request{
		Size: p.Size, DirectionNames: p.Directions, Count: p.Count, Copies: p.Copies, Title: p.Title, Clues: p.Clues,
		Options: wordsearch.Options{
			Seed: p.Seed, Level: p.Level, Lang: p.Lang, Lowercase: p.Lowercase, NoAccents: p.NoAccents,
			Message: p.Message, Secrets: p.Secrets, AllowMissing: p.AllowMissing, NativeLetters: p.NativeLetters,
			Brief: true, // so that a grid which is too tight gets its advice before the request's time is up
		},
	}
	isBuiltin := p.Saved == "" && p.Entries == nil && p.Text == ""
	if isBuiltin {
		r.Count = cmp.Or(r.Count, min(puzzle.BuiltinCount, len(list.Entries)))
	}
	if p.isOnPaper() {
		r.Blanks = &puzzle.Blanks{Give: p.Give, Cards: p.Kind == "cards"}
		return r, nil
	}
	shape, known := wordsearch.NamedShape(p.Shape)
	r.Shape = shape
	switch {
	case p.Grid != "":
		r.Grid, err = wordsearch.ParseGrid(p.Grid)
	case p.Mask != nil:
		r.Shape, err = puzzle.ParseMask(p.Mask)
	case p.Shape != "" && !known:
		err = message.Error("puzzle.no_shape", "name", message.QuoteStart(p.Shape, 40))
	}
	return r, err
}

// withWayOut adds to an error what to change in the form.
func withWayOut(err error) error {
	fit, isFit := errors.AsType[*wordsearch.FitError](err)
	switch {
	case isFit && fit.FitRows > 0:
		return message.Then(err, message.New("advice.size_works", "columns", fit.FitColumns, "rows", fit.FitRows))
	case isFit, errors.As(err, new(puzzle.TooLongError)):
		return message.Then(err, message.New("advice.fewer_words"))
	}
	return err
}
