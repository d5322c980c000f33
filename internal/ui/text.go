package ui

import (
	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/protocol"
)

// SideName names a side and, unless that is its one player, its members.
func SideName(side protocol.Side, l *message.Locale) string {
	var members []string
	for _, p := range side.Players {
		if p.Away {
			p.Name = l.Text("side.name_away", "name", p.Name)
		}
		members = append(members, p.Name)
	}
	switch {
	case len(members) == 0:
		return side.Name
	case len(members) == 1 && side.Players[0].Name == side.Name:
		return members[0]
	}
	return side.Name + " [" + l.List(members) + "]"
}

// Hint returns a board's hint for a front end that shows only text.
func Hint(b *protocol.Board, l *message.Locale) string {
	if b.Hint == "" && (b.Picture != "" || b.Sound != "") {
		return l.Text("media.needs_browser")
	}
	return b.Hint
}

// IsToSet reports whether the match is waiting for the viewer to type a secret.
func IsToSet(v protocol.View) bool {
	return v.Phase == protocol.PhaseWaiting && v.Can(protocol.ActionSecret) && v.Setter == ""
}

// Wrap breaks a board into rows of at most so many places, between words where it can.
func Wrap(letters []hangman.Letter, columns int) (rows [][]hangman.Letter) {
	for len(letters) > columns {
		end, next := columns, columns
		for i := range columns + 1 {
			if letters[i].Text == " " {
				end, next = i, i+1
			}
		}
		rows, letters = append(rows, letters[:end]), letters[next:]
	}
	return append(rows, letters)
}
