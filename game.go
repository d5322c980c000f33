package hangman

import (
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/text/usertext"
)

// A State is the result of the latest move.
type State string

// The states of a game.
const (
	Initializing State = "initializing"
	GoodGuess    State = "good_guess"
	BadGuess     State = "bad_guess"
	AlreadyUsed  State = "already_used"
	Won          State = "won"
	Lost         State = "lost"
)

// Over reports whether the game has been won or lost.
func (s State) Over() bool { return s == Won || s == Lost }

// A Game is one word being guessed. It is immutable, and safe to share between
// goroutines. Printing or marshalling it shows only its [Tally]; to store it,
// use [Game.Save].
type Game struct {
	settings
	secret    secret
	state     State
	turnsLeft int
	used      []string // keys and wrong whole words, sorted
}

// New starts a game with word as its secret.
func New(word string, options ...Option) (Game, error) {
	s := settings{name: RandomName(), lives: DefaultLives}
	for _, option := range options {
		option(&s)
	}
	if err := CheckName(s.name); err != nil {
		return Game{}, err
	}
	if s.lives < 1 || s.lives > MaxLives {
		return Game{}, message.Error("rule.lives", "most", MaxLives, "given", s.lives)
	}
	read := newSecret
	if s.notes {
		read = notedSecret
	}
	secret, err := read(word, s.alphabet)
	if err != nil {
		return Game{}, err
	}
	return Game{settings: s, secret: secret, state: Initializing, turnsLeft: s.lives}, nil
}

// Name returns the game's name.
func (g Game) Name() string { return g.name }

// State returns the result of the latest move.
func (g Game) State() State { return g.state }

// Lives returns how many turns the game began with.
func (g Game) Lives() int { return g.lives }

// TurnsLeft returns how many more misses lose the game.
func (g Game) TurnsLeft() int { return g.turnsLeft }

// Alphabet returns the game's keyboard and letter rules.
func (g Game) Alphabet() Alphabet { return g.alphabet }

// Letters returns the whole secret, a character each. Never show it to a
// guesser while the game runs.
func (g Game) Letters() []string { return g.secret.letters() }

// Used returns the keys guessed so far, and any wrong whole words, sorted.
func (g Game) Used() []string { return append([]string{}, g.used...) }

// Misses returns those of [Game.Used] that were wrong.
func (g Game) Misses() []string { return slices.DeleteFunc(g.Used(), g.secret.has) }

// MakeMove returns the game after a guess. A repeat costs nothing, and a move
// in a finished game changes nothing. What is no guess returns the game as it
// was, and an error such as [ErrNotLetter].
func (g Game) MakeMove(guess string) (Game, error) {
	if g.state.Over() {
		return g, nil
	}
	if len(guess) > maxBytes {
		return g, refuse(g.alphabet, guess[:maxBytes], ErrNotOneLetter)
	}
	if g.alphabet.lang != "" {
		guess = strings.TrimSpace(guess)
	}
	if g.notes {
		guess = usertext.UntieDutch(guess)
	}
	switch pieces := g.alphabet.Split(guess); {
	case len(pieces) == 1:
		return g.guessLetter(pieces[0])
	case len(pieces) > 1 && g.wholeWords && (g.alphabet.lang != "" || isPlain(guess)):
		return g.guessWord(compose(guess), pieces)
	}
	return g, refuse(g.alphabet, guess, ErrNotOneLetter)
}

func (g Game) guessLetter(letter string) (Game, error) {
	key, ok := g.alphabet.Key(letter)
	switch {
	case key == "":
		return g, refuse(g.alphabet, letter, ErrNotLetter)
	case !ok:
		return g, refuse(g.alphabet, letter, ErrNoKey)
	}
	return g.judge(key), nil
}

func (g Game) guessWord(guess string, pieces []string) (Game, error) {
	answers := g.answers()
	keys, want := spell(pieces, g.alphabet), spell(answers[0], g.alphabet)
	isGuessed := func(answer []string) bool {
		return slices.Equal(keys, spell(answer, g.alphabet)) || slices.Equal(keys, spell(untie(answer, g.alphabet), g.alphabet))
	}
	switch {
	case len(keys) == 0:
		return g, refuse(g.alphabet, guess, ErrNotLetter)
	case slices.ContainsFunc(answers, isGuessed):
		g.state = Won
		return g, nil
	case len(keys) != len(want):
		return g, refuse(g.alphabet, guess, ErrWrongLength)
	}
	return g.judge(strings.Join(keys, "")), nil
}

// judge applies a key or a wrong word.
func (g Game) judge(guess string) Game {
	i, repeat := slices.BinarySearch(g.used, guess)
	if repeat {
		g.state = AlreadyUsed
		return g
	}
	g.used = slices.Insert(slices.Clone(g.used), i, guess)
	g.state = GoodGuess
	if !g.secret.has(guess) {
		g.state = BadGuess
		g.turnsLeft--
	}
	if g.turnsLeft == 0 {
		g.state = Lost
	} else if !slices.ContainsFunc(g.secret.cells(), g.hides) {
		g.state = Won
	}
	return g
}

func (g Game) hides(c cell) bool {
	return c.key != "" && g.state != Won && !slices.Contains(g.used, c.key)
}

// Reveal uncovers the first hidden letter at the cost of a life. It returns
// [ErrLastLife] rather than lose the game, and changes nothing in a finished one.
func (g Game) Reveal() (Game, error) {
	i := slices.IndexFunc(g.secret.cells(), g.hides)
	if g.state.Over() || i < 0 {
		return g, nil
	}
	if g.turnsLeft == 1 {
		return g, ErrLastLife
	}
	g.turnsLeft--
	return g.judge(g.secret.cells()[i].key), nil
}

// Resign returns the game as lost. It changes nothing in a finished game.
func (g Game) Resign() Game {
	if !g.state.Over() {
		g.state = Lost
	}
	return g
}
