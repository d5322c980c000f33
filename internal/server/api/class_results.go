package api

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/class"
	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/internal/text/usertext"
)

type scopeQuery struct {
	ID string `path:"id"`
	class.Scope
}

type attemptsQuery struct {
	ID   string `path:"id"`
	Part string `path:"part"`
	Word string `query:"word" required:"true"`
}

type exportQuery struct {
	ID    string `path:"id"`
	Pupil string `query:"pupil" doc:"The id of one pupil"`
}

func (s *Server) addClassResults() {
	handle(s, endpoint{
		id: "grid", route: "GET /classes/{id}/grid", summary: "See who knows which word, for a list or a term",
	}, keyed(s, s.grid))
	handle(s, endpoint{
		id: "attempts", route: "GET /classes/{id}/pupils/{part}/attempts", summary: "Get what a pupil did with one word",
	}, keyed(s, s.attempts))
	handle(s, endpoint{
		id: "shaky-words", route: "GET /classes/{id}/shaky", summary: "Get the words that are shaky for the most pupils",
	}, keyed(s, s.shakyWords))
	handle(s, endpoint{
		id: "own-worksheets", route: "POST /classes/{id}/worksheets", summary: "Print each pupil's own shaky words",
	}, keyed(s, s.printOwnSheets))
	register(s, endpoint{
		id: "results-csv", route: "GET /classes/{id}/results.csv", summary: "Get each typed answer and finished board",
	}, keyed(s, s.exportResults))
}

func (s *Server) grid(ctx context.Context, key desk.Key, in *scopeQuery) (class.Grid, error) {
	r, err := s.Desks.Classes.Read(ctx, in.ID, key)
	if err != nil {
		return class.Grid{}, err
	}
	return r.Grid(in.Scope)
}

func (s *Server) attempts(ctx context.Context, key desk.Key, in *attemptsQuery) ([]record.Result, error) {
	c, err := s.Desks.Classes.Open(in.ID, key)
	if err != nil {
		return nil, err
	}
	results, err := s.Desks.Classes.Attempts(ctx, c, in.Part, in.Word)
	return append([]record.Result{}, results...), err // an array, even if empty
}

func (s *Server) shakyWords(ctx context.Context, key desk.Key, in *scopeQuery) (cards, error) {
	r, err := s.Desks.Classes.Read(ctx, in.ID, key)
	if err != nil {
		return cards{}, err
	}
	words, _, err := r.Shaky(in.Scope)
	title := localeOf(ctx).Text("class.shaky_title")
	return cards{title, words.Lang, append([]hangman.Entry{}, words.Entries...), words.NativeLetters}, err
}

// A pupilsResult is a row of a class's export.
type pupilsResult struct {
	pupil string
	record.Result
}

// exportResults writes a format that programs read, so it is the same in every language.
func (s *Server) exportResults(ctx context.Context, key desk.Key, in *exportQuery) (*download, error) {
	c, err := s.Desks.Classes.Open(in.ID, key)
	if err != nil {
		return nil, err
	}
	export := func(ctx context.Context) (*download, error) {
		results, err := s.answersAndBoards(ctx, c, in.Pupil)
		rows := [][]string{{"time", "pupil", "word", "activity", "result", "answer", "misses", "hint"}}
		for _, r := range results {
			rows = append(rows, r.row())
		}
		return &download{ContentType: "text/csv; charset=utf-8", Body: usertext.CSV(rows)}, err
	}
	return job[*download]{lane: s.lanes.reading, work: export}.run(ctx, s)
}

// answersAndBoards returns those of one pupil, or with "" of all, the oldest first.
func (s *Server) answersAndBoards(ctx context.Context, c *class.Class, only string) (all []pupilsResult, _ error) {
	pupils, err := c.Chosen(only)
	if err != nil {
		return nil, err
	}
	for _, p := range pupils {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		results, err := s.Desks.Classes.Results(context.WithoutCancel(ctx), c, p.ID) // or the store would be blamed
		if err != nil {
			return nil, err
		}
		for _, r := range results {
			if r.Activity == record.Hangman || r.Activity == record.Spelling {
				all = append(all, pupilsResult{p.Name, r})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b pupilsResult) int { return cmp.Compare(a.At, b.At) })
	return all, nil
}

func (r pupilsResult) row() []string {
	hint := "no"
	if r.Helped {
		hint = "yes"
	}
	at := time.UnixMilli(r.At).UTC().Format(time.RFC3339)
	if r.Reported != "" { // a code has no answers, misses or hints
		return []string{at, r.pupil, r.Word, "reported-" + string(r.Activity), string(r.Verdict), "", "", ""}
	}
	return []string{at, r.pupil, r.Word, string(r.Activity), string(r.Verdict), r.Answer, strconv.Itoa(r.Misses), hint}
}
