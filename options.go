package hangman

// Limits of a game.
const (
	DefaultLives = 7
	MaxLives     = 12
	MaxLetters   = 200 // in one secret
)

// An Option changes how [New] sets up a game.
type Option func(*settings)

type settings struct {
	name       string
	lives      int
	alphabet   Alphabet
	wholeWords bool
	notes      bool
}

// WithName names the game; see [CheckName]. The default is a [RandomName].
func WithName(name string) Option { return func(s *settings) { s.name = name } }

// WithLives sets how many misses lose the game, from 1 to [MaxLives].
func WithLives(lives int) Option { return func(s *settings) { s.lives = lives } }

// WithAlphabet plays in a language. Whatever has no key in a, such as a space,
// a digit or a foreign letter, shows from the start.
func WithAlphabet(a Alphabet) Option { return func(s *settings) { s.alphabet = a } }

// WithWholeWords lets a move guess the whole word. A wrong word costs a life, once.
func WithWholeWords() Option { return func(s *settings) { s.wholeWords = true } }
