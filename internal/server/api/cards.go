package api

import (
	"context"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/refusal"
)

// maxBuiltinCards keeps a whole dictionary from being sent as cards.
const maxBuiltinCards = 5000

type cardsQuery struct {
	Saved string `query:"saved" doc:"The id of a saved list"`
	List  string `query:"list" doc:"The name of a built-in list"`
}

// cards are a list's words, to be learnt.
type cards struct {
	Title   string          `json:"title,omitempty"`
	Lang    string          `json:"lang"`
	Entries []hangman.Entry `json:"entries"`

	NativeLetters bool `json:"native_letters,omitempty"`
}

func (s *Server) addCards() {
	handle(s, endpoint{id: "cards", route: "GET /cards", summary: "Get a list's words, to show as cards", open: true}, s.cards)
}

func (s *Server) cards(_ context.Context, in *cardsQuery) (cards, error) {
	if (in.Saved == "") == (in.List == "") {
		return cards{}, refusal.Invalid("deck.one_for_cards")
	}
	if in.Saved != "" {
		list, err := s.Desks.StudyList(in.Saved)
		return cards{list.Title, list.Lang, list.Entries, list.NativeLetters}, err
	}
	list, err := deck.Builtin(in.List, "")
	if err != nil {
		return cards{}, refusal.Of(err)
	}
	if len(list.Entries) > maxBuiltinCards {
		return cards{}, refusal.Invalid("deck.many_cards", "most", maxBuiltinCards)
	}
	return cards{Title: list.Title, Lang: list.Language(), Entries: list.Entries}, nil
}
