package match

import (
	"cmp"
	"unicode/utf8"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/engine/spelling"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/protocol"
)

// MaxAnswer is the most characters in an answer.
const MaxAnswer = 2 * hangman.MaxLetters

var (
	errNotSpelling = refusal.New(protocol.ErrNotNow, "spell.not_spelling")
	errNoGuesses   = refusal.New(protocol.ErrNotNow, "spell.no_guesses")
	errNoVoice     = refusal.New(protocol.ErrNoHint, "spell.no_voice")
	errNoBots      = refusal.Invalid("spell.no_bots")
)

// An Answer is a player's one try at spelling a word.
type Answer struct {
	Typed   string `json:"typed"`
	IsRight bool   `json:"right,omitempty"`
}

// IsSpelling reports whether the words are spelt, and not guessed.
func (m *Match) IsSpelling() bool { return m.Settings.Activity == protocol.ActivitySpelling }

// CheckClues refuses words that could not be asked for. Only someone who spells alone can be given a word to hear.
func (m *Match) CheckClues(entries ...hangman.Entry) error {
	if !m.IsSpelling() || m.Preset().Alone() {
		return nil
	}
	var first string
	var n int
	for _, entry := range entries {
		if !(Secret{Entry: entry}).hasClue() {
			first = cmp.Or(first, entry.Word)
			n++
		}
	}
	if n == 0 {
		return nil
	}
	return refusal.Invalid("spell.needs_clues", "n", n, "word", message.QuoteStart(first, 40))
}

// checkActivity refuses a move that belongs to the other activity.
func (m *Match) checkActivity(action protocol.ActionType) error {
	switch {
	case !m.IsSpelling() && action == protocol.ActionAnswer:
		return errNotSpelling
	case m.IsSpelling() && action == protocol.ActionGuess:
		return errNoGuesses
	case m.IsSpelling() && action == protocol.ActionHint && !m.mayVoice():
		return errNoVoice
	}
	return nil
}

// mayVoice reports whether the player may be given the word, for their device to say.
func (m *Match) mayVoice() bool { return m.Preset().Alone() && m.Secret.Sound == "" }

// spell plays an answer, a request to hear the word or a resignation.
func (m *Match) spell(p *Player, a Action, now Millis) error {
	side := m.sideOf(p)
	b := m.board(side)
	last := Move{Side: side + 1}
	switch a.Type {
	case protocol.ActionHint:
		b.Hinted = true
		last.Result = protocol.ResultHinted
	case protocol.ActionResign:
		b.close()
		last.Result = protocol.ResultResigned
	default:
		typed := usertext.Tidy(a.Answer)
		if err := checkAnswer(typed); err != nil {
			return err
		}
		isRight := spelling.Faults(spelling.Compare(m.Secret.Word, typed, m.Secret.Alphabet)) == 0
		b.Answer = &Answer{Typed: typed, IsRight: isRight}
		b.close()
		last.Guess, last.Result = typed, protocol.ResultMissed
		if isRight {
			last.Result = protocol.ResultFound
		}
		m.countGuess(p, side, !isRight)
	}
	b.Last = &last
	m.afterMove(side, b, now)
	return nil
}

func checkAnswer(typed string) error {
	switch {
	case utf8.RuneCountInString(typed) > MaxAnswer || spelling.Length(typed) > MaxAnswer: // a ligature counts as its letters
		return refusal.Invalid("spell.too_long", "most", MaxAnswer)
	case usertext.HasControl(typed):
		return refusal.Invalid("rule.word.control")
	case spelling.Length(typed) == 0:
		return refusal.Invalid("spell.blank")
	}
	return nil
}

// spellingBoard has no letters until the round has ended, since even their number would help.
func (m *Match) spellingBoard(b *Board, isOwn bool) *protocol.Board {
	s := m.Secret
	view := &protocol.Board{
		Tally: hangman.Tally{State: hangman.Initializing, TurnsLeft: 1, Letters: []hangman.Letter{}, Guesses: []string{}},
		Lives: 1, Missed: []string{}, Spelling: &protocol.Spelling{},
		Hint: s.Clue(), HintLang: s.HintLang, Picture: s.Picture, Sound: s.Sound,
	}
	if b.won() {
		view.State = hangman.Won
	} else if b.over() {
		view.State, view.TurnsLeft, view.Misses = hangman.Lost, 0, 1
	}
	if m.Phase != protocol.PhasePlaying {
		for _, letter := range b.game.Letters() {
			view.Letters = append(view.Letters, hangman.Letter{Text: letter})
		}
	}
	if !isOwn {
		return view
	}
	view.Spelling.Keys = s.Keys
	view.Late = b.Closed && b.Last == nil && m.Phase != protocol.PhaseOver
	if b.Last != nil {
		view.Last = &protocol.Move{Side: b.Last.Side, Guess: b.Last.Guess, Result: b.Last.Result}
	}
	if m.mayVoice() && (b.Hinted || !s.hasClue()) {
		view.Spelling.Say = spelling.Spoken(s.Word)
		view.Spelling.Reading = spelling.Spoken(s.Reading)
	} else if m.mayVoice() && !b.over() {
		view.NextHint = protocol.NextHintVoice
	}
	if b.Answer != nil {
		view.Spelling.Answer = b.Answer.Typed
	}
	if b.Answer != nil && m.Phase != protocol.PhasePlaying {
		view.Spelling.Letters = spelling.Compare(s.Word, b.Answer.Typed, s.Alphabet)
	}
	return view
}

// addAnswer counts a spelling board that was tried.
func (o *Outcome) addAnswer(b *Board) {
	if b.Answer != nil && !b.Answer.IsRight {
		o.Misspelt[b.game.Alphabet().Lower(b.Answer.Typed)]++
	}
}
