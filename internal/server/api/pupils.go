package api

import (
	"bytes"
	"context"
	"encoding/json"
	"io"

	"github.com/danielgtaylor/huma/v2"

	"github.com/hangman/hangman/internal/engine/class"
	"github.com/hangman/hangman/protocol"
)

// maxOwnWords is how many words of each state a pupil's page names.
const maxOwnWords = 60

// A nameList is what a class's code shows while picking is open.
type nameList struct {
	Name     string         `json:"name"`
	Pupils   []nameToChoose `json:"pupils"`
	NewNames bool           `json:"new_names,omitempty" doc:"You may add your own"`
}

type nameToChoose struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Taken bool   `json:"taken,omitempty"`
}

type pickRequest struct {
	ID   string `path:"id"`
	Key  string `header:"Idempotency-Key" minLength:"16" maxLength:"200" doc:"A random secret. The same request with the same key gets the same token"`
	Body class.Pick
}

type picked struct {
	Token string `json:"token"`
}

// An agenda is a pupil's own page.
type agenda struct {
	ID          string          `json:"id"`
	Name        string          `json:"name"`
	Class       string          `json:"class" doc:"The class's name"`
	Team        int             `json:"team,omitempty"`
	Today       string          `json:"today"`
	Assignments []ownAssignment `json:"assignments" doc:"By their dates"`
	Due         int             `json:"due" doc:"Words that have come back to be spelt"`
	NextDue     string          `json:"next_due,omitempty" doc:"The day on which more come back"`
	Known       ownWords        `json:"known"`
	Shaky       ownWords        `json:"shaky"`
	Room        string          `json:"room,omitempty" doc:"A room that still plays a word which you have finished. Until it ends that, no word is named or due"`
}

type ownWords struct {
	Count  int      `json:"count"`
	Latest []string `json:"latest"`
	Langs  []string `json:"langs" doc:"For each of those its language, or an empty text if that is not known"`
}

type ownAssignment struct {
	ID string `json:"id"`
	class.ListName
	Title    string           `json:"title,omitempty"`
	Due      string           `json:"due"`
	Progress []class.Progress `json:"progress"`
}

type seenCards struct {
	Words []string `json:"words" maxItems:"300"`
}

type ownSearch struct {
	ID string `json:"id"`
}

func (s *Server) addPupils() {
	handle(s, endpoint{
		id: "names", route: "GET /classes/{id}/names", summary: "See a class's names, while picking is open", open: true,
	}, s.names)
	handle(s, endpoint{
		id: "pick", route: "POST /classes/{id}/names", summary: "Pick your name", creates: true, open: true,
	}, s.pick)
	handle(s, endpoint{id: "agenda", route: "GET /pupil", summary: "See what waits for you"}, asPupil(s, s.agenda))
	handle(s, endpoint{
		id: "practise", route: "POST /pupil/rooms", summary: "Get a room of your own to practise in", creates: true,
	}, storing(s, asPupil(s, s.practise)))
	register(s, endpoint{
		id: "note-cards", route: "POST /pupil/assignments/{id}/cards", summary: "Say which cards you have seen",
		maxBody: maxRegister,
	}, asPupil(s, s.noteCards))
	handle(s, endpoint{
		id: "open-search", route: "POST /pupil/assignments/{id}/search", summary: "Get a word search of your own",
	}, asPupil(s, s.openSearch))
	handle(s, endpoint{
		id: "solve-search", route: "POST /pupil/searches/{id}/check", summary: "Get it, with your selections judged",
	}, asPupil(s, s.solveSearch))
}

// asPupil wraps a handler that needs a pupil's token.
func asPupil[In, Out any](s *Server, h func(context.Context, class.Visitor, *In) (Out, error)) handler[In, Out] {
	return func(ctx context.Context, in *In) (none Out, err error) {
		v, err := s.Desks.Classes.Identify(tokenOf(ctx))
		if err != nil {
			return none, err
		}
		return h(ctx, v, in)
	}
}

// sparePupilsAName fills in the nickname that a join must have, for a pupil who sent none.
func sparePupilsAName(ctx huma.Context, next func(huma.Context)) {
	c := callOf(ctx.Context())
	if class.IsPupils(c.token) {
		sent, _ := io.ReadAll(io.LimitReader(c.request.Body, maxBody+1)) // a part is refused as any bad body is
		var join struct{ Name *string }
		if len(sent) == 0 || json.Unmarshal(sent, &join) == nil && join.Name == nil {
			sent = []byte(`{"name":""}`)
		}
		c.request.Body = io.NopCloser(bytes.NewReader(sent))
	}
	next(ctx)
}

func (s *Server) names(ctx context.Context, in *idPath) (nameList, error) {
	if err := s.Rates.LookUp(callOf(ctx).address); err != nil {
		return nameList{}, err
	}
	c, err := s.Desks.Classes.ForPicking(in.ID)
	if err != nil {
		return nameList{}, err
	}
	list := nameList{Name: c.Name, NewNames: c.NewNames, Pupils: make([]nameToChoose, len(c.Pupils))}
	for i, p := range c.Pupils {
		list.Pupils[i] = nameToChoose{ID: p.ID, Name: p.Name, Taken: p.Taken}
	}
	return list, nil
}

func (s *Server) pick(ctx context.Context, in *pickRequest) (picked, error) {
	if err := s.Rates.LookUp(callOf(ctx).address); err != nil {
		return picked{}, err
	}
	token, err := s.Desks.Classes.Pick(in.ID, in.Body, in.Key)
	return picked{token}, err
}

func (s *Server) agenda(ctx context.Context, v class.Visitor, _ *struct{}) (agenda, error) {
	own, err := s.Desks.Classes.Agenda(ctx, v)
	page := agenda{
		ID: v.ID, Name: v.Name, Class: v.Class.Name, Team: v.Team, Today: own.Today.String(), Due: own.Due,
		Assignments: []ownAssignment{}, Known: latestOf(own.Words[class.Known]), Shaky: latestOf(own.Words[class.Shaky]),
		Room: own.Room,
	}
	if own.NextDue != 0 {
		page.NextDue = own.NextDue.String()
	}
	for _, t := range own.Tasks {
		page.Assignments = append(page.Assignments, ownAssignment{
			ID: t.ID, ListName: t.ListName, Title: t.Title, Due: t.Due.String(), Progress: t.Progress,
		})
	}
	return page, err
}

func latestOf(words []class.Word) ownWords {
	own := ownWords{Count: len(words), Latest: []string{}, Langs: []string{}}
	for _, word := range words[:min(len(words), maxOwnWords)] {
		own.Latest = append(own.Latest, word.Text)
		own.Langs = append(own.Langs, word.Lang)
	}
	return own
}

func (s *Server) practise(ctx context.Context, v class.Visitor, in *body[class.Practice]) (protocol.Ticket, error) {
	seat, err := s.Desks.Classes.Practise(ctx, v, in.Body)
	if err != nil {
		return protocol.Ticket{}, err
	}
	return s.ticket(ctx, seat)
}

func (s *Server) noteCards(ctx context.Context, v class.Visitor, in *idBody[seenCards]) (*struct{}, error) {
	return nil, s.Desks.Classes.NoteCards(ctx, v, in.ID, in.Body.Words)
}

func (s *Server) openSearch(ctx context.Context, v class.Visitor, in *idPath) (ownSearch, error) {
	search, err := makeInTurn(ctx, s, false, func(ctx context.Context) (*class.Search, error) {
		return s.Desks.Classes.OpenSearch(ctx, v, in.ID)
	})
	if err != nil {
		return ownSearch{}, err
	}
	return ownSearch{search.ID}, nil
}

func (s *Server) solveSearch(ctx context.Context, v class.Visitor, in *idBody[selections]) (puzzleView, error) {
	game, progress, err := s.Desks.Classes.SolveSearch(ctx, v, in.ID, in.Body.Selections)
	if err != nil {
		return puzzleView{}, err
	}
	return viewPuzzle(ctx, game, progress), nil
}
