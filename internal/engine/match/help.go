package match

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/protocol"
)

// canHelp is false on a shared board, where help for one would be help for all, and in spelling, which has no lives.
func (m *Match) canHelp() bool { return m.Preset().OwnBoards && !m.Preset().Alone() && !m.IsSpelling() }

// help sets what a player is given with each word. They get it on this word too, unless that would end it.
func (m *Match) help(id int, help protocol.Help) error {
	p := m.player(id)
	if p == nil || p.Side == noSide {
		return errNoPlayer
	}
	if help.Lives < 0 || help.Lives >= hangman.MaxLives {
		return refusal.Invalid("match.help_lives", "most", hangman.MaxLives-1)
	}
	p.Help = help
	b := m.board(p.Side)
	if m.Phase != protocol.PhasePlaying || b.over() {
		return nil
	}
	helped := *b
	helped.Help = help
	helped.Help.FirstLetter = help.FirstLetter || b.Help.FirstLetter // what was seen cannot be taken back
	helped.replay(m.helpedGame(helped.Help))
	if !helped.over() {
		*b = helped
	}
	return nil
}

// helpedGame returns the round's word as it begins for someone with some help.
func (m *Match) helpedGame(help protocol.Help) hangman.Game {
	lives := min(hangman.MaxLives, m.Settings.Lives+help.Lives)
	game, _ := m.newGame(m.Secret, hangman.WithLives(lives)) // it was dealt, so it is valid
	if !help.FirstLetter {
		return game
	}
	first := slices.IndexFunc(game.Tally().Letters, func(l hangman.Letter) bool { return l.Text == hangman.Blank })
	begun, err := game.MakeMove(game.Letters()[first])
	if err != nil || begun.State().Over() { // a word of one letter is still to be guessed
		return game
	}
	return begun
}

// giveHelp replaces the fresh boards of those who have help.
func (m *Match) giveHelp() {
	for _, p := range m.Players {
		if p.Side != noSide && p.Help != (protocol.Help{}) {
			m.Boards[p.Side] = Board{Help: p.Help, game: m.helpedGame(p.Help)}
		}
	}
}

// hideHelp takes out of a board's progress what would show others that it has help.
func (m *Match) hideHelp(progress *protocol.Progress, b *Board) {
	if b.Help.FirstLetter && !progress.Solved {
		progress.Found -= m.progress(&Board{game: m.helpedGame(b.Help)}).Found - m.progress(new(m.freshBoard())).Found
	}
	most := m.Settings.Lives
	if !progress.Done || progress.Solved {
		most--
	}
	progress.Misses = min(progress.Misses, most)
}

// keysOut returns the keys that a board is spared: with that help, half of those that the word lacks.
func (m *Match) keysOut(b *Board) []string {
	if !b.Help.FewerKeys {
		return nil
	}
	alphabet := m.Secret.Alphabet
	right := map[string]bool{}
	for _, letter := range b.game.Letters() {
		key, _ := alphabet.Key(letter)
		right[key] = true
	}
	wrong := slices.DeleteFunc(alphabet.Keys(), func(key string) bool { return right[key] })
	chance := func(key string) uint32 {
		return crc32.ChecksumIEEE(fmt.Append(nil, key, m.Secret.Word, m.Round)) % 1009
	}
	slices.SortStableFunc(wrong, func(a, b string) int { return cmp.Compare(chance(a), chance(b)) })
	return wrong[:(len(wrong)+1)/2]
}

// checkSpared keeps a real keyboard from costing a life for a key that the screen has taken away.
func (m *Match) checkSpared(b *Board, guess string) error {
	if !b.Help.FewerKeys || len(guess) > 4*hangman.MaxLetters {
		return nil
	}
	pieces := m.Secret.Alphabet.Split(guess)
	if len(pieces) != 1 {
		return nil
	}
	key, _ := m.Secret.Alphabet.Key(pieces[0])
	if slices.Contains(m.keysOut(b), key) && !slices.Contains(b.game.Used(), key) {
		return refusal.New(protocol.ErrNoKey, "match.spared_key", "guess", message.Quote(key))
	}
	return nil
}
