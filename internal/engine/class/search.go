package class

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/engine/token"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
	"github.com/hangman/hangman/wordsearch"
)

// These keep a grid small enough for a phone.
const (
	SearchWords = 10
	longestWord = 20 // letters
)

// searches has each pupil's latest word search.
var searches = store.Owned[Search]{Kind: store.Kind{Name: "search"}}

var errNoSearch = refusal.New(protocol.ErrNotFound, "class.no_search")

// A Search is a pupil's own word search. What they have found is in their diary. Its JSON is a stored format.
type Search struct {
	ID         string       `json:"id"`
	Assignment string       `json:"assignment"`
	Made       match.Millis `json:"made"`
	Game       puzzle.Game  `json:"game"`
	// Words has each word as the list writes it, by how the puzzle does.
	Words map[string]string `json:"words"`
}

func inGrid(entry hangman.Entry) string { return hangman.Spellings(entry.Word)[0] }

func fitsGrid(entry hangman.Entry) bool {
	letters := len(wordsearch.Letters(hangman.WithoutNotes(inGrid(entry))))
	return letters > 1 && letters <= longestWord
}

// ForGrid returns the entries that one word search can hide: those of a fit length, and one of any that look alike there.
func ForGrid(entries []hangman.Entry) (fit []hangman.Entry) {
	hidden := map[string]bool{}
	for _, entry := range entries {
		letters := strings.Join(wordsearch.Letters(hangman.WithoutNotes(inGrid(entry))), "")
		if fitsGrid(entry) && !hidden[letters] {
			hidden[letters] = true
			fit = append(fit, entry)
		}
	}
	return fit
}

// found returns the places of the words that a diary has as found in this search.
func (s *Search) found(d *diary) (selections []puzzle.Selection) {
	for _, placed := range s.Game.Puzzle.Words {
		if s.isFound(d, placed) {
			selections = append(selections, puzzle.Selection{Start: placed.Start, End: placed.End})
		}
	}
	return selections
}

func (s *Search) isFound(d *diary, placed wordsearch.Placement) bool {
	return d.words()[keyOf(s.Words[placed.Word])].did(record.WordSearch) >= s.Made
}

// OpenSearch returns a pupil's word search on an assignment: the one that they have begun, or else a new one.
func (s *Service) OpenSearch(ctx context.Context, v Visitor, assignment string) (*Search, error) {
	t, err := s.taskOf(v, assignment)
	if err != nil {
		return nil, err
	}
	var search *Search
	_, err = s.changeDiary(ctx, v.Class, v.ID, func(d *diary) (_ *diary, err error) {
		search, err = searches.First(s.db, v.ID+"/")
		if err != nil || search != nil && search.Assignment == t.ID && len(search.found(d)) < len(search.Game.Puzzle.Words) {
			return d, err
		}
		search, err = t.newSearch(ctx, d)
		if err != nil {
			return d, err
		}
		next := d.edit(v.Class)
		next.effects = append(next.effects, searches.Put(v.ID+"/", *search, next.expires))
		return next, nil
	})
	return search, err
}

func (t Task) newSearch(ctx context.Context, d *diary) (*Search, error) {
	entries := t.next(d, record.WordSearch, SearchWords)
	if len(entries) == 0 {
		return nil, errNothingToDo
	}
	request := puzzle.Request{Title: t.Title, Options: wordsearch.Options{
		Seed: rand.Int64N(1e9) + 1, Level: wordsearch.Easy, Lang: t.list.Lang, NativeLetters: t.list.NativeLetters,
		AllowMissing: true, // a word that is left out goes into the next search
	}}
	set, _, err := request.Make(ctx, &wordlist.List{Lang: t.list.Lang, Entries: entries})
	if err != nil {
		return nil, refusal.Of(err)
	}
	search := &Search{ID: token.ID(token.New()), Assignment: t.ID, Game: set.Game(), Words: map[string]string{}}
	search.Made = max(now(), d.latest()+1)
	search.Game.Pictures = map[string]string{}
	for _, entry := range slices.Backward(entries) {
		search.Words[inGrid(entry)] = entry.Word
		search.Game.Pictures[inGrid(entry)], _ = usertext.PictureAndText(entry.Picture, entry.Hint)
	}
	return search, nil
}

// SolveSearch judges a pupil's selections, records the words that are newly found, and adds those found earlier.
func (s *Service) SolveSearch(
	ctx context.Context, v Visitor, id string, selections []puzzle.Selection,
) (puzzle.Game, puzzle.Progress, error) {
	search, err := searches.First(s.db, v.ID+"/")
	if err == nil && (search == nil || search.ID != id) {
		err = errNoSearch
	}
	if err != nil {
		return puzzle.Game{}, puzzle.Progress{}, err
	}
	judged := search.Game.Solve(selections)
	d, err := s.changeDiary(ctx, v.Class, v.ID, func(d *diary) (*diary, error) {
		var found []record.Arrival
		for _, item := range judged.Items {
			if item.Found != nil && !search.isFound(d, *item.Found) {
				a := arrivalOf(search.Words[item.Found.Word], record.WordSearch, record.Spotted)
				a.At = max(a.At, search.Made)
				found = append(found, a)
			}
		}
		return d.with(v.Class, v.ID, found), nil
	})
	progress := search.Game.Solve(slices.Concat(selections, search.found(d)))
	progress.News = judged.News
	return search.Game, progress, err
}
