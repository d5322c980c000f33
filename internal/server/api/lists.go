package api

import (
	"bytes"
	"context"
	"strings"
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

	ReadingColumn string `json:"reading_column,omitempty"`
	PictureColumn string `json:"picture_column,omitempty"`
	Sheet         string `json:"sheet,omitempty" maxLength:"200" doc:"The name or number of a workbook's sheet"`
	Separator     string `json:"separator,omitempty" maxLength:"20" doc:"Between a word and its hint: a mark, tab, space or none"`
	KeepFooter    bool   `json:"keep_footer,omitempty"`
	KeepHeadings  bool   `json:"keep_headings,omitempty"`
	KeepComments  bool   `json:"keep_comments,omitempty"`
	KeepHidden    bool   `json:"keep_hidden,omitempty"`
}

// A reading is what was made of an upload.
type reading struct {
	desk.List
	Columns []string          `json:"columns"`
	Notices []wordlist.Notice `json:"notices"`
	Sheets  []string          `json:"sheets,omitempty" doc:"The sheets of a workbook that has several"`
	Parts   []wordlist.Part   `json:"parts,omitempty" doc:"The words under each heading, if there are several"`
}

var builtins = sync.OnceValue(wordlist.Builtins)

func (s *Server) addLists() {
	handle(s, endpoint{
		id: "builtin-lists", route: "GET /lists", summary: "Name the built-in lists", open: true,
	}, builtinLists)
	handle(s, endpoint{
		id: "read-list", route: "POST /lists/read", summary: "Read a file, and store nothing", upload: true, open: true,
	}, s.readList)
	handle(s, endpoint{
		id: "offer-pictures", route: "POST /lists/pictures", summary: "Find an emoji for each word", upload: true, open: true,
	}, offerPictures)
	handle(s, endpoint{
		id: "save-list", route: "POST /lists", summary: "Save a list", creates: true, upload: true, open: true,
	}, storing(s, keyed(s, s.saveList)))
	register(s, endpoint{id: "get-list", route: "GET /lists/{id}", summary: "Get your saved list"}, keyed(s, s.getList))
	register(s, endpoint{
		id: "replace-list", route: "PUT /lists/{id}", summary: "Replace your saved list", upload: true,
	}, keyed(s, s.replaceList))
	handleEmpty(s, endpoint{
		id: "delete-list", route: "DELETE /lists/{id}", summary: "Delete your saved list",
	}, keyedEmpty(s, s.deleteList))
}

func builtinLists(context.Context, *struct{}) ([]wordlist.Info, error) { return builtins(), nil }

func (s *Server) readList(ctx context.Context, in *body[upload]) (reading, error) {
	return readInTurn(ctx, s, in.Body.File, in.Body.read)
}

func (u upload) read(ctx context.Context) (reading, error) {
	list, err := wordlist.ReadContext(ctx, bytes.NewReader(u.File), wordlist.Options{
		Column: u.Column, HintColumn: u.HintColumn, Encoding: u.Encoding, Header: u.Header,
		ReadingColumn: u.ReadingColumn, PictureColumn: u.PictureColumn, Sheet: u.Sheet, Separator: u.Separator,
		KeepFooter: u.KeepFooter, KeepHeadings: u.KeepHeadings, KeepComments: u.KeepComments, KeepHidden: u.KeepHidden,
		MaxUnpacked: deckstore.MaxUnpacked, MaxItems: deckstore.MaxItems,
	})
	if err != nil {
		return reading{}, refusal.Of(err)
	}
	// A file may declare "pt_BR", which a browser would not take for a language.
	lang := langtag.Parse(list.Language()).String()
	r := reading{
		List:   desk.List{Title: list.Title, Lang: lang, Entries: list.Entries},
		Sheets: list.Sheets, Parts: list.Parts,
		// Both are arrays in JSON even when they are empty.
		Columns: append([]string{}, list.Columns...),
		Notices: append([]wordlist.Notice{}, list.NoticesIn(localeOf(ctx).Tag())...),
	}
	return r, r.CheckSize()
}

func (s *Server) saveList(_ context.Context, key desk.Key, in *body[desk.List]) (desk.Receipt, error) {
	return s.Desks.SaveList(in.Body, key.Desk)
}

// A taggedList is a reply with a list.
type taggedList struct {
	ETag string `header:"ETag" doc:"It changes whenever the list does"`
	Body desk.List
}

func tagList(list desk.Tagged, err error) (*taggedList, error) {
	return &taggedList{ETag: `"` + list.Tag + `"`, Body: list.List}, err
}

func (s *Server) getList(_ context.Context, key desk.Key, in *idPath) (*taggedList, error) {
	return tagList(s.Desks.OpenList(in.ID, key))
}

type listEdit struct {
	ID      string `path:"id"`
	IfMatch string `header:"If-Match" doc:"The ETag that the edit is based on. If the list has changed since, the answer is 412"`
	Body    desk.List
}

// basedOn returns the tags that an edit accepts, or nil for any. A proxy that compresses a reply marks its tag as weak.
func (e listEdit) basedOn() (tags []string) {
	if e.IfMatch == "" || e.IfMatch == "*" {
		return nil
	}
	for tag := range strings.SplitSeq(e.IfMatch, ",") {
		tag = strings.Trim(strings.TrimPrefix(strings.TrimSpace(tag), "W/"), `"`)
		tag, _, _ = strings.Cut(tag, "-") // or adds the name of the compression
		tags = append(tags, tag)
	}
	return tags
}

func (s *Server) replaceList(_ context.Context, key desk.Key, in *listEdit) (*taggedList, error) {
	return tagList(s.Desks.ReplaceList(in.ID, key, in.Body, in.basedOn()))
}

func (s *Server) deleteList(_ context.Context, key desk.Key, in *idPath) error {
	return s.Desks.Lists.Delete(in.ID, key)
}
