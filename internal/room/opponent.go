package room

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/deck"
	"github.com/hangman/hangman/internal/match"
	"github.com/hangman/hangman/internal/wording"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/solver"
	"github.com/hangman/hangman/wordlist"
)

// How long a bot waits, so that people can follow it, and its team mates can get a guess in.
const (
	botPace     = 900 * time.Millisecond
	botCourtesy = 5 * time.Second
)

// thinking lets one search run at a time, apart from people's moves.
var thinking = make(chan struct{}, 1)

func think(ctx context.Context, f func()) error {
	select {
	case thinking <- struct{}{}:
		defer func() { <-thinking }()
		f()
		return nil
	case <-ctx.Done():
		return protocol.TooFast.Errorf("the server is busy; try again in a moment")
	}
}

// dictionaries has the solvers for typed secrets, by alphabet.
var dictionaries sync.Map

// solverFor knows the room's list or, where one secret was given, the language's largest.
func (s *Service) solverFor(r *Room) (*solver.Solver, error) {
	if w := r.Match.Word; w.Setter != 0 || r.Shoe.Size == 1 && r.Match.Preset().Alone() && !r.Match.Settings.Evil {
		key, _ := w.Alphabet.MarshalJSON() // plain values
		known, _ := dictionaries.LoadOrStore(string(key), sync.OnceValue(func() *solver.Solver {
			return solver.New(Dictionary(w.Alphabet.Lang()).Words(), w.Alphabet)
		}))
		return known.(func() *solver.Solver)(), nil
	}
	return s.decks.solver(r.Shoe.Deck)
}

// Dictionary returns all the built-in words of a language, which may be none.
func Dictionary(lang string) *wordlist.List {
	if list, ok := wordlist.Builtin(lang + "/all"); ok {
		return list
	}
	all := &wordlist.List{Lang: lang}
	for _, info := range wordlist.Builtins() {
		if info.Lang == lang {
			list, _ := wordlist.Builtin(info.Name)
			all.Entries = append(all.Entries, list.Entries...)
		}
	}
	return all
}

// dodge lets the adversary change its word before a guess is judged.
func (s *Service) dodge(r *Room, a protocol.Action) (*match.Match, error) {
	tally, ok := r.Match.Swappable()
	if !ok || a.Type != protocol.Guess || len(a.Guess) > 8*hangman.MaxLetters {
		return r.Match, nil
	}
	d, err := s.decks.get(r.Shoe.Deck)
	if err != nil {
		return nil, err
	}
	known, err := s.solverFor(r)
	if err != nil {
		return nil, err
	}
	return swap(r.Match, d, known.Dodge(solver.From(tally), strings.TrimSpace(a.Guess))), nil
}

func swap(m *match.Match, d *deck.Deck, word string) *match.Match {
	if i := slices.IndexFunc(d.Entries, func(e wordlist.Entry) bool { return e.Word == word }); i >= 0 {
		return m.Swap(word, d.Entries[i].Hint)
	}
	return m
}

// wakeBots starts each bot that has a guess to make and is not at it yet.
func (s *Service) wakeBots(code string, r *Room) {
	for _, bot := range r.Match.Bots() {
		if !r.Match.MayGuess(bot.ID) {
			continue
		}
		v := r.view(code, bot.ID)
		// Other servers wake the same bot. With one id, its guess counts once.
		guess := protocol.Action{Type: protocol.Guess, Round: v.Round, ID: fmt.Sprint(v.Round, " ", v.Board.Guesses, v.Board.Misses)}
		key := fmt.Sprint(code, bot.ID, guess.ID)
		if _, busy := s.bots.LoadOrStore(key, true); busy {
			continue
		}
		pace := botPace
		if slices.ContainsFunc(v.Own().Players, func(p protocol.Player) bool { return !p.Bot && !p.Away }) {
			pace = botCourtesy
		}
		time.AfterFunc(pace, func() {
			s.moveBot(Seat{Code: code, s: s, trusted: bot.ID}, r, solver.Level(bot.Bot), guess)
			s.bots.Delete(key)
			if r, err := s.rooms.Get(code); err == nil && r != nil {
				s.wakeBots(code, r) // in case that guess was lost
			}
		})
	}
}

// moveBot guesses from a player's view, unless the board has moved on since the room was as it was.
func (s *Service) moveBot(seat Seat, was *Room, level solver.Level, guess protocol.Action) {
	ctx := context.Background()
	v, err := seat.View(ctx)
	if err != nil || !v.Can(protocol.Guess) || v.Round != guess.Round || !slices.Equal(v.Board.Guesses, was.Match.View(seat.trusted, 0).Board.Guesses) {
		return
	}
	_ = think(ctx, func() { // it waits for as long as it takes
		if known, err := s.solverFor(was); err == nil {
			guess.Guess = known.Play(level, solver.From(v.Board.Tally), was.Shoe.Seed+int64(v.Round*1000+seat.trusted))
		}
	})
	_, _ = seat.Act(ctx, guess) // a refusal means that the board has moved on
}

// Review judges the guesses on the seat's board, once the round has ended.
func (seat Seat) Review(ctx context.Context) (protocol.Review, error) {
	var finished *Room
	var turns []match.Turn
	_, err := seat.change(func(r *Room, id int) (_ *Room, err error) {
		finished = r
		turns, err = r.Match.Turns(id)
		return r, err
	})
	if err != nil {
		return protocol.Review{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, 15*time.Second)
	defer cancel()
	review := protocol.Review{Steps: []protocol.Step{}}
	known, err := seat.s.solverFor(finished)
	for i := 0; i < len(turns) && err == nil; i++ {
		err = think(ctx, func() { review.Steps = append(review.Steps, judge(known, turns[i])) })
	}
	return review, err
}

func judge(known *solver.Solver, turn match.Turn) protocol.Step {
	r := known.Rate(solver.From(turn.Before), turn.Guess)
	step := protocol.Step{Guess: turn.Guess, Hit: turn.Hit, Words: r.Best.Candidates, Chance: r.Chance, Best: r.Best.Letter, BestChance: r.Best.Chance}
	verdict := "poor"
	switch gap := r.Best.Chance - r.Chance; {
	case len(hangman.Split(turn.Guess)) > 1:
		verdict = "word"
	case step.Words == 0:
		verdict = "unknown"
	case r.Share == 0:
		verdict = "impossible"
	case gap <= 0 && (turn.Guess == step.Best || r.Share == 1):
		verdict = "best"
	case gap < 0.02:
		verdict = "good"
	case gap < 0.1:
		verdict = "fair"
	}
	step.Verdict = wording.Text("verdict." + verdict)
	return step
}
