package duel

import (
	"cmp"
	"strings"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/print/typeset"
	"github.com/hangman/hangman/internal/ui/window"
)

// Options are what all three processes are told.
type Options struct {
	Font   *typeset.Font
	Locale *message.Locale
	// Names are those of players 1 and 2. One that is "" goes by its number.
	Names [2]string
	// NoLog leaves the messages out of the windows.
	NoLog bool
	// OneKeyboard gives a key in any window to the player whose turn it is.
	OneKeyboard bool
}

func (o Options) name(player int) string {
	return cmp.Or(o.Names[player-1], playerName(player, o.Locale))
}

func (o Options) newScene() window.Duel {
	return window.Duel{Locale: o.Locale, NoLog: o.NoLog, OneKeyboard: o.OneKeyboard}
}

// moveFor returns what a key or a button asks for while a word is played.
func moveFor(input string, round int) packet {
	if input == window.HintKey {
		return packet{Type: hint, Round: round}
	}
	return packet{Type: guess, Text: input, Round: round}
}

// answerFor returns the answer to a rematch in the locale's letter, or false for a key that is none.
// The English keys work too.
func answerFor(input string, l *message.Locale) (packet, bool) {
	yes, no := window.AnswerKeys(l)
	englishYes, englishNo := window.AnswerKeys(message.English)
	switch key := strings.ToLower(input); key {
	case yes, no:
		return packet{Type: answer, Text: key}, true
	case englishYes:
		return packet{Type: answer, Text: yes}, true
	case englishNo:
		return packet{Type: answer, Text: no}, true
	}
	return packet{}, false
}

func howToAnswer(l *message.Locale) string {
	yes, no := window.AnswerKeys(l)
	return l.Text("duel.yes_or_no", "yes", yes, "no", no)
}
