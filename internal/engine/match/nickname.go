package match

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/text/lookalike"
	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/protocol"
)

const maxNickname = 24

// checkNickname returns a nickname with its spaces tidied.
func (m *Match) checkNickname(text string) (string, error) {
	name := usertext.Tidy(text)
	// The bytes are counted first, so that a huge text is never split.
	tooLong := len(name) > 8*maxNickname || len(hangman.Split(name)) > maxNickname
	switch {
	case tooLong || !strings.ContainsFunc(name, canNameSomeone):
		return "", refusal.Invalid("match.nickname_length", "most", maxNickname)
	case usertext.HasControl(name) || usertext.HasDirectionMark(name):
		return "", refusal.Invalid("match.nickname_control")
	case m.isCalled(name):
		return "", refusal.New(protocol.ErrTaken, "match.nickname_taken", "name", name)
	}
	return name, nil
}

// canNameSomeone reports whether a character is a letter, a digit or a symbol that can be seen.
func canNameSomeone(r rune) bool {
	return unicode.In(r, unicode.L, unicode.N, unicode.S) && !lookalike.IsInvisible(r)
}

// isCalled reports whether someone in the room has a name, or one that looks like it, for any reader.
func (m *Match) isCalled(name string) bool {
	seen := lookalike.See(name)
	alike := func(other string) bool { return seen.Like(lookalike.See(other)) }
	return slices.ContainsFunc(m.Players, func(p Player) bool {
		return slices.ContainsFunc(p.name().wordings(), alike)
	})
}
