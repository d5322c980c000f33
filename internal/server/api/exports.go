package api

import (
	"context"
	"math/rand/v2"

	"github.com/hangman/hangman/internal/engine/class"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/engine/homework"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/internal/export"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/wordlist"
)

// An exportSetup asks for homework that needs no server.
type exportSetup struct {
	class.ListName
	Format     string            `json:"format,omitempty" enum:"html,scorm,site" doc:"One page, which is the default; a SCORM 1.2 package; or a zip archive of a site"`
	Activities []record.Activity `json:"activities,omitempty" maxItems:"4" enum:"cards,hangman,wordsearch,spelling" doc:"By default all"`
	Locale     string            `json:"locale,omitempty" maxLength:"35" doc:"The language of the page. By default the request's"`
	Occasion   string            `json:"occasion,omitempty" maxLength:"40" doc:"Such as an assignment's id. Exports of the same words share a pupil's progress only if they have the same one"`
}

func (s *Server) addExports() {
	register(s, endpoint{
		id: "export", route: "POST /exports", summary: "Get your list, or a built-in one, as homework that needs no server",
		open: true,
	}, keyed(s, s.export))
	handle(s, endpoint{
		id: "collect", route: "POST /classes/{id}/codes", summary: "Enter the result codes of exported homework", upload: true,
	}, keyed(s, s.collect))
}

func (s *Server) export(ctx context.Context, key desk.Key, in *body[exportSetup]) (*download, error) {
	setup := in.Body
	if setup.Saved != "" {
		if _, err := s.Desks.OpenList(setup.Saved, key); err != nil {
			return nil, err
		}
	}
	list, err := s.Desks.Exported(setup.ListName)
	if err != nil {
		return nil, err
	}
	file, err := makeInTurn(ctx, s, true, func(ctx context.Context) (*download, error) { return s.makeExport(ctx, setup, list.List) })
	edition := homework.EditionOf(list.Entries)
	if err == nil && setup.Saved != "" && len(edition) <= homework.MaxReported {
		err = s.Desks.NoteExport(setup.Saved, key, edition)
	}
	return file, err
}

func (s *Server) makeExport(ctx context.Context, setup exportSetup, list desk.List) (*download, error) {
	request := homework.Request{
		Options: deck.Options{NativeLetters: list.NativeLetters}, Activities: setup.Activities, Hints: list.Hints,
		Seed: rand.Int64N(1 << 48), Occasion: setup.Occasion,
	}
	if setup.List != "" {
		request.Count = homework.MaxReported
	}
	tables, err := request.Make(ctx, &wordlist.List{Title: list.Title, Lang: list.Lang, Entries: list.Entries})
	if err != nil {
		return nil, err
	}
	if err := export.Embed(tables, s.Desks.Media); err != nil {
		return nil, err
	}
	h := export.Homework{Lists: []homework.Tables{tables}, Theme: list.Theme, Lives: list.Lives, Builtin: setup.List != ""}
	h.Locale, _ = message.Find(setup.Locale, localeOf(ctx).Tag())
	file := &download{ContentType: "application/zip"}
	switch setup.Format {
	case "scorm":
		file.Body, err = h.SCORM()
	case "site":
		file.Body, err = h.ZippedSite()
	default:
		file.ContentType = "text/html; charset=utf-8"
		file.Body, err = h.Page()
	}
	return file, err
}

func (s *Server) collect(ctx context.Context, key desk.Key, in *idBody[homework.Pile]) ([]homework.Receipt, error) {
	if err := callOf(ctx).takeTurn(s.lanes.reading); err != nil {
		return nil, err
	}
	return homework.Collect(ctx, s.Desks, in.ID, key, in.Body)
}
