package api

import (
	"context"
	"net/http"
	"sync"

	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/wordlist"
)

// builtinList gives the schema its name.
type builtinList wordlist.Info

var builtins = sync.OnceValue(func() (lists []builtinList) {
	for _, info := range wordlist.Builtins() {
		lists = append(lists, builtinList(info))
	}
	return lists
})

func (s *Server) addLists() {
	handle(s, endpoint{id: "builtin-lists", route: "GET /lists", summary: "Name the built-in lists", open: true},
		func(context.Context, *struct{}) ([]builtinList, error) { return builtins(), nil })
	handle(s, endpoint{id: "read-list", route: "POST /lists/read", summary: "Read a file, and store nothing", upload: true, open: true},
		costly(s, func(_ context.Context, u desk.Upload) (desk.Reading, error) { return desk.Read(u) }))
	handle(s, endpoint{id: "save-list", route: "POST /lists", summary: "Save a list", status: http.StatusCreated, upload: true, open: true},
		creating(s, func(_ context.Context, in *struct{ Body desk.List }) (desk.Receipt, error) {
			return s.Shelf.SaveList(in.Body)
		}))
	handle(s, endpoint{id: "get-list", route: "GET /lists/{id}", summary: "Get your saved list"},
		func(ctx context.Context, in *idPath) (desk.List, error) {
			return s.Shelf.Lists.Open(in.ID, callOf(ctx).token)
		})
	handle(s, endpoint{id: "replace-list", route: "PUT /lists/{id}", summary: "Replace your saved list", upload: true},
		func(ctx context.Context, in *idBody[desk.List]) (desk.List, error) {
			return s.Shelf.ReplaceList(in.ID, callOf(ctx).token, in.Body)
		})
	deleter(s, "delete-list", "/lists/{id}", "Delete your saved list", func(_ context.Context, id, token string) error { return s.Shelf.Lists.Delete(id, token) })
}
