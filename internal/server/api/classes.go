package api

import (
	"context"
	"time"

	"github.com/hangman/hangman/internal/engine/class"
	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/engine/record"
)

// maxRegister is the most bytes in a body that has a class's names.
const maxRegister = 128 << 10

// A classView is a class, for its teacher.
type classView struct {
	ID          string           `json:"id" doc:"Also the code that pupils type"`
	Token       string           `json:"token,omitempty" doc:"The teacher's, only when the class is made"`
	Name        string           `json:"name"`
	Pupils      []pupilView      `json:"pupils"`
	Assignments []assignmentView `json:"assignments" doc:"The oldest first"`
	PickingMS   int64            `json:"picking_ms,omitempty" doc:"For how long the code still shows the names"`
	NewNames    bool             `json:"new_names,omitempty" doc:"Pupils may add themselves while it does"`
	Today       string           `json:"today" doc:"The date where the class is"`
}

type pupilView struct {
	ID    string    `json:"id"`
	Name  string    `json:"name"`
	Token string    `json:"token" doc:"The pupil's personal link is /me#TOKEN"`
	Team  int       `json:"team,omitempty"`
	Taken bool      `json:"taken,omitempty" doc:"The name was picked, or its link was used"`
	Last  time.Time `json:"last,omitzero" required:"false" doc:"The time of their latest result"`
}

type assignmentView struct {
	ID string `json:"id"`
	class.ListName
	Title      string            `json:"title,omitempty"`
	Activities []record.Activity `json:"activities" enum:"cards,hangman,wordsearch,spelling"`
	Due        string            `json:"due"`
	Gone       bool              `json:"gone,omitempty" doc:"Its list has been deleted"`
	Words      int               `json:"words"`
	Unclued    int               `json:"unclued,omitempty" doc:"Words with no hint, picture or recording. Spelling them is only practice"`
	Steps      int               `json:"steps" doc:"Each word once for each activity"`
	Done       map[string]int    `json:"done" doc:"The steps that each pupil has done, by id"`
}

type className struct {
	Name string `json:"name"`
}

type newPupils struct {
	Pupils []string `json:"pupils" maxItems:"1000"`
}

type teamCount struct {
	Teams int `json:"teams" doc:"From 2 to 8, or 0 for none"`
}

type otherClass struct {
	Class string `json:"class" maxLength:"32"`
	Token string `json:"token,omitempty" maxLength:"200" doc:"That class's, unless the request's own token opens it too"`
}

type newAssignment struct {
	class.ListName
	class.Terms
}

// A partPath names a pupil or an assignment of a class.
type partPath struct {
	ID   string `path:"id"`
	Part string `path:"part"`
}

type partBody[T any] struct {
	ID   string `path:"id"`
	Part string `path:"part"`
	Body T
}

// A classChange is a request of a teacher's that returns the class.
type classChange[In any] func(context.Context, desk.Key, *In) (*class.Class, error)

// onClass adds an operation that is answered with the class as it then stands.
func onClass[In any](s *Server, e endpoint, change classChange[In]) {
	handle(s, e, keyed(s, func(ctx context.Context, key desk.Key, in *In) (classView, error) {
		c, err := change(ctx, key, in)
		if err != nil {
			return classView{}, err
		}
		return s.viewClass(ctx, c)
	}))
}

func (s *Server) addClasses() {
	classes := s.Desks.Classes
	handle(s, endpoint{
		id: "create-class", route: "POST /classes", summary: "Make a class, as its teacher",
		creates: true, open: true, maxBody: maxRegister,
	}, storing(s, keyed(s, s.createClass)))
	onClass(s, endpoint{id: "get-class", route: "GET /classes/{id}", summary: "Get your class"},
		func(_ context.Context, key desk.Key, in *idPath) (*class.Class, error) {
			return classes.Open(in.ID, key)
		})
	onClass(s, endpoint{id: "rename-class", route: "PUT /classes/{id}", summary: "Rename your class"},
		func(_ context.Context, key desk.Key, in *idBody[className]) (*class.Class, error) {
			return classes.Rename(in.ID, key, in.Body.Name)
		})
	handleEmpty(s, endpoint{
		id: "erase-class", route: "DELETE /classes/{id}", summary: "Erase a class, with its pupils, results and rooms",
	}, keyedEmpty(s, func(ctx context.Context, key desk.Key, in *idPath) error { return classes.Erase(ctx, in.ID, key) }))
	onClass(s, endpoint{id: "set-picking", route: "PUT /classes/{id}/picking", summary: "Open or close picking"},
		func(_ context.Context, key desk.Key, in *idBody[class.Picking]) (*class.Class, error) {
			return classes.SetPicking(in.ID, key, in.Body)
		})
	onClass(s, endpoint{id: "balance-teams", route: "POST /classes/{id}/teams", summary: "Form balanced teams"},
		func(ctx context.Context, key desk.Key, in *idBody[teamCount]) (*class.Class, error) {
			return classes.BalanceTeams(ctx, in.ID, key, in.Body.Teams)
		})
	s.addRegister(classes)
	s.addAssignments(classes)
}

func (s *Server) addRegister(classes *class.Service) {
	const pupil = "/classes/{id}/pupils/{part}"
	onClass(s, endpoint{id: "add-pupils", route: "POST /classes/{id}/pupils", summary: "Add names", maxBody: maxRegister},
		func(_ context.Context, key desk.Key, in *idBody[newPupils]) (*class.Class, error) {
			return classes.AddPupils(in.ID, key, in.Body.Pupils)
		})
	onClass(s, endpoint{id: "edit-pupil", route: "PUT " + pupil, summary: "Change a pupil's name or team"},
		func(ctx context.Context, key desk.Key, in *partBody[class.PupilEdit]) (*class.Class, error) {
			return classes.EditPupil(ctx, in.ID, key, in.Part, in.Body)
		})
	onClass(s, endpoint{id: "free-name", route: "POST " + pupil + "/free", summary: "Let a name be picked again"},
		func(_ context.Context, key desk.Key, in *partPath) (*class.Class, error) {
			return classes.Free(in.ID, key, in.Part)
		})
	onClass(s, endpoint{id: "replace-pupil-link", route: "POST " + pupil + "/link", summary: "Replace a pupil's link"},
		func(_ context.Context, key desk.Key, in *partPath) (*class.Class, error) {
			return classes.ReplaceLink(in.ID, key, in.Part)
		})
	onClass(s, endpoint{id: "move-pupil", route: "POST " + pupil + "/move", summary: "Move a pupil to another class"},
		s.movePupil)
	onClass(s, endpoint{id: "erase-pupil", route: "DELETE " + pupil, summary: "Erase a pupil and their results"},
		func(ctx context.Context, key desk.Key, in *partPath) (*class.Class, error) {
			return classes.ErasePupil(ctx, in.ID, key, in.Part)
		})
}

func (s *Server) addAssignments(classes *class.Service) {
	const all, one = "/classes/{id}/assignments", "/classes/{id}/assignments/{part}"
	onClass(s, endpoint{id: "assign", route: "POST " + all, summary: "Set a class a list", creates: true},
		func(_ context.Context, key desk.Key, in *idBody[newAssignment]) (*class.Class, error) {
			return classes.Assign(in.ID, key, in.Body.ListName, in.Body.Terms)
		})
	onClass(s, endpoint{id: "reassign", route: "PUT " + one, summary: "Change an assignment's activities or date"},
		func(_ context.Context, key desk.Key, in *partBody[class.Terms]) (*class.Class, error) {
			return classes.Reassign(in.ID, key, in.Part, in.Body)
		})
	onClass(s, endpoint{id: "withdraw", route: "DELETE " + one, summary: "Delete an assignment, but not its results"},
		func(_ context.Context, key desk.Key, in *partPath) (*class.Class, error) {
			return classes.Withdraw(in.ID, key, in.Part)
		})
}

func (s *Server) createClass(ctx context.Context, key desk.Key, in *body[class.Setup]) (classView, error) {
	c, token, err := s.Desks.Classes.Create(in.Body, key.Desk)
	if err != nil {
		return classView{}, err
	}
	view, err := s.viewClass(ctx, c)
	view.Token = token
	return view, err
}

func (s *Server) movePupil(_ context.Context, key desk.Key, in *partBody[otherClass]) (_ *class.Class, err error) {
	otherKey := key
	if in.Body.Token != "" {
		otherKey, err = s.Desks.Unlock(in.Body.Token)
	}
	if err != nil {
		return nil, err
	}
	return s.Desks.Classes.MovePupil(in.ID, key, in.Part, in.Body.Class, otherKey)
}

func (s *Server) viewClass(ctx context.Context, c *class.Class) (classView, error) {
	r, err := s.Desks.Classes.ReadOf(ctx, c)
	if err != nil {
		return classView{}, err
	}
	view := classView{
		ID: c.ID, Name: c.Name, PickingMS: c.PickingLeft(), NewNames: c.NewNames, Today: r.Today.String(),
		Pupils: make([]pupilView, len(c.Pupils)), Assignments: []assignmentView{},
	}
	for i, p := range c.Pupils {
		view.Pupils[i] = pupilView{ID: p.ID, Name: p.Name, Token: p.Token(), Team: p.Team, Taken: p.Taken}
		if last := r.LastActive(i); last != 0 {
			view.Pupils[i].Last = time.UnixMilli(last).UTC()
		}
	}
	tasks, err := r.Tasks()
	for _, t := range tasks {
		view.Assignments = append(view.Assignments, assignmentView{
			ID: t.ID, ListName: t.ListName, Title: t.Title, Activities: t.Activities, Due: t.Due.String(),
			Gone: t.Gone, Words: t.Words, Unclued: t.Unclued, Steps: t.Steps, Done: t.Done,
		})
	}
	return view, err
}
