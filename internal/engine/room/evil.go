package room

import (
	"slices"
	"strings"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/solver"
)

// maxSeen is how many of its words the adversary remembers.
const maxSeen = 300

// withWordSeen notes the word that the adversary has ended on, which may not be the one that was dealt.
func (r *Room) withWordSeen() *Room {
	m := r.Match
	word := strings.ToLower(m.Secret.Word)
	hasEnded := m.Phase == protocol.PhaseBetween || m.Phase == protocol.PhaseOver
	if !m.Settings.Evil || !hasEnded || word == "" || slices.Contains(r.Dealing.Seen, word) {
		return r
	}
	next := *r
	seen := r.Dealing.Seen
	next.Dealing.Seen = append(slices.Clone(seen[max(0, len(seen)+1-maxSeen):]), word)
	return &next
}

// firstUnseen returns the first place from n at which the room deals a word that the adversary has not ended on.
func (r *Room) firstUnseen(d *deck.Deck, n int) (place int, found bool) {
	for place = n; place < n+2*len(d.Entries); place++ { // a whole pass is among these
		if !slices.Contains(r.Dealing.Seen, strings.ToLower(r.nth(d, place).Word)) {
			return place, true
		}
	}
	return n, false
}

// dodge lets the adversary change its word before a guess is judged.
func (s *Service) dodge(r *Room, a protocol.Action) (*match.Match, error) {
	tally, swappable := r.Match.Swappable()
	if !swappable || a.Type != protocol.ActionGuess || len(a.Guess) > 8*hangman.MaxLetters {
		return r.Match, nil
	}
	d, err := s.deckOf(r.Dealing)
	if err != nil {
		return nil, err
	}
	var word string
	position := positionOf(tally)
	for _, seen := range r.Dealing.Seen { // the solver rules out a word that was guessed in vain
		if keys := keysOf(deck.Guessed(seen), d.Alphabet); len(keys) > 1 {
			position.Guesses = append(position.Guesses, strings.Join(keys, ""))
		}
	}
	err = s.withSolver(r, func(known *solver.Solver) {
		word = known.Dodge(position, strings.TrimSpace(a.Guess))
	})
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(d.Entries, func(e hangman.Entry) bool { return deck.Guessed(e.Word) == word })
	if i < 0 || slices.Contains(r.Dealing.Seen, strings.ToLower(d.Entries[i].Word)) {
		return r.Match, nil
	}
	return r.Match.Swap(d.Entries[i]), nil
}

func keysOf(word string, alphabet hangman.Alphabet) (keys []string) {
	for _, piece := range alphabet.Split(word) {
		if key, _ := alphabet.Key(piece); key != "" {
			keys = append(keys, key)
		}
	}
	return keys
}
