package api

import (
	"context"
	"sync"

	"github.com/hangman/hangman/wordlist"
)

type builtinList struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	Lang  string `json:"lang"`
	Words int    `json:"words"`
	Hints bool   `json:"hints"`
}

var builtins = sync.OnceValue(func() (lists []builtinList) {
	for _, info := range wordlist.Builtins() {
		lists = append(lists, builtinList(info))
	}
	return lists
})

func (s *Server) addLists() {
	handle(s, endpoint{id: "builtin-lists", route: "GET /lists", summary: "Name the built-in lists", open: true},
		func(context.Context, *struct{}) ([]builtinList, error) { return builtins(), nil })
}
