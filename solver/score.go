package solver

import (
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/message"
)

// A Score sums up games.
type Score struct {
	Games      int     `json:"games"`
	Won        int     `json:"won"`
	Lost       int     `json:"lost"`
	MeanMisses float64 `json:"mean_misses"`
}

// Score plays each secret by the real rules, on all cores. It calls progress,
// if that is not nil, with the number of games done, from one goroutine at a time.
func (s *Solver) Score(secrets []string, lives int, progress func(done int)) (Score, error) {
	games := make([]hangman.Game, len(secrets))
	for i, secret := range secrets {
		var err error
		if games[i], err = hangman.New(secret, hangman.WithName("score"), hangman.WithAlphabet(s.alphabet), hangman.WithLives(lives)); err != nil {
			return Score{}, message.At(message.QuoteStart(secret, 40), err)
		}
	}
	t := &tournament{Solver: s, progress: progress, cores: make(chan struct{}, runtime.GOMAXPROCS(0))}
	t.play(games)
	t.running.Wait()
	t.score.MeanMisses = float64(t.misses.Load()) / float64(max(len(games), 1))
	return t.score, nil
}

// A tournament plays games side by side, so that those which look alike share a suggestion.
type tournament struct {
	*Solver
	progress func(int)
	cores    chan struct{}
	running  sync.WaitGroup
	misses   atomic.Int64

	mu    sync.Mutex
	score Score
}

func (t *tournament) play(games []hangman.Game) {
	alike := map[string][]hangman.Game{}
	for _, g := range games {
		if g.State().Over() {
			t.count(g)
		} else {
			board := strings.Join(From(g.Tally()).Board, "\x00")
			alike[board] = append(alike[board], g)
		}
	}
	for _, games := range alike {
		t.running.Go(func() {
			t.cores <- struct{}{}
			defer func() { <-t.cores }()
			t.move(games)
			t.play(games)
		})
	}
}

// move makes the next guess in games that look alike.
func (t *tournament) move(games []hangman.Game) {
	p := From(games[0].Tally())
	if len(games) == 1 {
		if won, ok := t.spellOut(games[0], t.narrow(p)); ok {
			games[0] = won
			return
		}
	}
	letter := t.Suggest(p).Letter
	for i, g := range games {
		games[i], _ = g.MakeMove(letter) // it is an unused key of the game's own alphabet
	}
}

// spellOut wins a game whose secret is the one candidate left, and reports whether it was.
// The solver would guess only that word's letters, so their order is no matter.
func (t *tournament) spellOut(g hangman.Game, v view) (hangman.Game, bool) {
	if v.size != 1 {
		return g, false
	}
	word := v.members()[0]
	if !slices.Equal(g.Letters(), t.pieces(v.words[word])) {
		return g, false
	}
	for _, a := range v.answers[word] {
		if !v.used[a.key] {
			g, _ = g.MakeMove(t.keys[a.key])
		}
	}
	return g, g.State() == hangman.Won
}

func (t *tournament) count(g hangman.Game) {
	t.misses.Add(int64(g.Lives() - g.TurnsLeft()))
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.score.Games++; g.State() == hangman.Won {
		t.score.Won++
	} else {
		t.score.Lost++
	}
	if t.progress != nil {
		t.progress(t.score.Games)
	}
}
