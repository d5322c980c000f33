package api

import (
	"bytes"
	"context"
	"sync"

	"github.com/hangman/hangman/internal/engine/deckstore"
	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/text/langtag"
	"github.com/hangman/hangman/wordlist"
)

// An upload is a file, and how to read it.
type upload struct {
	File       []byte          `json:"file"`
	Column     string          `json:"column,omitempty"`
	HintColumn string          `json:"hint_column,omitempty"`
	Encoding   string          `json:"encoding,omitempty"`
	Header     wordlist.Header `json:"header,omitempty" enum:"yes,no" doc:"Whether the first line is a title or header"`
}

// A reading is what was made of an upload.
type reading struct {
	desk.List
	Columns []string          `json:"columns"`
	Notices []wordlist.Notice `json:"notices"`
}

var builtins = sync.OnceValue(wordlist.Builtins)

func (s *Server) addLists() {
	handle(s, endpoint{
		id: "builtin-lists", route: "GET /lists", summary: "Name the built-in lists", open: true,
	}, builtinLists)
	handle(s, endpoint{
		id: "read-list", route: "POST /lists/read", summary: "Read a file, and store nothing", upload: true, open: true,
	}, costly(s, readList))
	handle(s, endpoint{
		id: "save-list", route: "POST /lists", summary: "Save a list", creates: true, upload: true, open: true,
	}, storing(s, s.saveList))
	handle(s, endpoint{id: "get-list", route: "GET /lists/{id}", summary: "Get your saved list"}, s.getList)
	handle(s, endpoint{
		id: "replace-list", route: "PUT /lists/{id}", summary: "Replace your saved list", upload: true,
	}, s.replaceList)
	handleEmpty(s, endpoint{
		id: "delete-list", route: "DELETE /lists/{id}", summary: "Delete your saved list",
	}, s.deleteList)
}

func builtinLists(context.Context, *struct{}) ([]wordlist.Info, error) { return builtins(), nil }

func readList(ctx context.Context, in *body[upload]) (reading, error) {
	return in.Body.read(ctx)
}

func (u upload) read(ctx context.Context) (reading, error) {
	list, err := wordlist.Read(bytes.NewReader(u.File), wordlist.Options{
		Column: u.Column, HintColumn: u.HintColumn, Encoding: u.Encoding, Header: u.Header,
		MaxUnpacked: deckstore.MaxUnpacked,
	})
	if err != nil {
		return reading{}, refusal.Of(err)
	}
	// A file may declare "pt_BR", which a browser would not take for a language.
	lang := langtag.Parse(list.Language()).String()
	r := reading{
		List: desk.List{Title: list.Title, Lang: lang, Entries: list.Entries},
		// Both are arrays in JSON even when they are empty.
		Columns: append([]string{}, list.Columns...),
		Notices: append([]wordlist.Notice{}, list.NoticesIn(localeOf(ctx).Tag())...),
	}
	return r, r.CheckSize()
}

func (s *Server) saveList(_ context.Context, in *body[desk.List]) (desk.Receipt, error) {
	return s.Desk.SaveList(in.Body)
}

func (s *Server) getList(ctx context.Context, in *idPath) (desk.List, error) {
	return s.Desk.Lists.Open(in.ID, tokenOf(ctx))
}

func (s *Server) replaceList(ctx context.Context, in *idBody[desk.List]) (desk.List, error) {
	return s.Desk.ReplaceList(in.ID, tokenOf(ctx), in.Body)
}

func (s *Server) deleteList(ctx context.Context, in *idPath) error {
	return s.Desk.Lists.Delete(in.ID, tokenOf(ctx))
}
