package api

import (
	"bytes"
	"cmp"
	"context"
	"net/http"
	"path"
	"runtime/debug"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/media"
)

const (
	deskFilePath = "/desk/file"
	// deskFileType is no archive's type, since some browsers unpack those as they download them.
	deskFileType = "application/octet-stream"
	// loadPatience leaves time for the largest thing that a file may have.
	loadPatience = maxWork - 2*time.Second
)

// A deskView is all that is on a desk.
type deskView struct {
	ID     string       `json:"id"`
	Things []desk.Thing `json:"things" doc:"The newest first"`
}

type deskFilter struct {
	Kind string `query:"kind" enum:"list,worksheet,puzzle,challenge,room,game,match,class" doc:"List only things of this kind"`
}

type claims struct {
	Things []desk.Claim `json:"things" maxItems:"100"`
}

type adoption struct {
	Missed int `json:"missed" doc:"Things that have gone, or that their token does not open"`
}

type otherDesk struct {
	Token string `json:"token" maxLength:"200"`
}

type retryable struct {
	Key string `header:"Idempotency-Key" minLength:"16" maxLength:"200" doc:"A random secret. The same request with the same key gets the same token"`
}

type deskFile struct {
	RawBody []byte `contentType:"application/octet-stream"`
}

func (s *Server) addDesks() {
	handle(s, endpoint{
		id: "create-desk", route: "POST /desks", summary: "Get a desk. What you create with its token goes on it",
		creates: true, open: true,
	}, storing(s, s.createDesk))
	handle(s, endpoint{id: "get-desk", route: "GET /desk", summary: "List everything on your desk"}, onDesk(s, s.getDesk))
	handle(s, endpoint{
		id: "adopt", route: "POST /desk/things", summary: "Put things on your desk, by their own tokens",
	}, storing(s, onDesk(s, s.adopt)))
	handleEmpty(s, endpoint{
		id: "gather", route: "POST /desk/gather", summary: "Move everything from another desk of yours onto this one",
	}, s.gather)
	handle(s, endpoint{
		id: "replace-link", route: "POST /desk/link", summary: "Get a new token for your desk, and end the old one",
	}, s.replaceLink)
	register(s, endpoint{
		id: "download-desk", route: "GET " + deskFilePath, summary: "Get your desk as one file",
	}, onDesk(s, s.downloadDesk))
	handle(s, endpoint{
		id: "load-desk", route: "POST " + deskFilePath, summary: "Add a desk's file to your desk",
		adjust: func(op *huma.Operation) {
			op.MaxBodyBytes, op.BodyReadTimeout = desk.MaxFile+1, time.Minute
			op.Middlewares = huma.Middlewares{s.holdBody}
		},
	}, storing(s, onDesk(s, s.loadDesk)))
	// An empty file is then refused as no desk's, and not for lacking JSON.
	s.api.OpenAPI().Paths[prefix+deskFilePath].Post.RequestBody.Required = false
}

// onDesk wraps a handler that needs a desk's token, and gives it the desk's id.
func onDesk[In, Out any](s *Server, h func(context.Context, string, *In) (Out, error)) handler[In, Out] {
	return func(ctx context.Context, in *In) (none Out, err error) {
		id, err := s.Desks.UnlockDesk(tokenOf(ctx))
		if err != nil {
			return none, err
		}
		return h(ctx, id, in)
	}
}

// keyed wraps a handler that takes a thing's own token or a desk's.
func keyed[In, Out any](s *Server, h func(context.Context, desk.Key, *In) (Out, error)) handler[In, Out] {
	return func(ctx context.Context, in *In) (none Out, err error) {
		key, err := s.Desks.Unlock(tokenOf(ctx))
		if err != nil {
			return none, err
		}
		return h(ctx, key, in)
	}
}

// keyedEmpty is [keyed] for a handler whose reply has no body.
func keyedEmpty[In any](s *Server, h func(context.Context, desk.Key, *In) error) func(context.Context, *In) error {
	return func(ctx context.Context, in *In) error {
		key, err := s.Desks.Unlock(tokenOf(ctx))
		if err != nil {
			return err
		}
		return h(ctx, key, in)
	}
}

// maxBodyOf returns the most bytes that any body of a request's route may have.
func maxBodyOf(r *http.Request) int64 {
	if r.URL.Path == prefix+deskFilePath {
		return desk.MaxFile
	}
	if isMedia, _ := path.Match(prefix+"/lists/*/media", r.URL.Path); isMedia {
		return media.MaxUpload
	}
	return maxUpload
}

func (s *Server) createDesk(context.Context, *struct{}) (desk.Receipt, error) {
	return s.Desks.Create()
}

func (s *Server) getDesk(ctx context.Context, id string, in *deskFilter) (deskView, error) {
	things, err := s.Desks.Things(ctx, id, in.Kind)
	return deskView{ID: id, Things: things}, err
}

func (s *Server) adopt(_ context.Context, id string, in *body[claims]) (adoption, error) {
	missed, err := s.Desks.Adopt(id, in.Body.Things)
	return adoption{missed}, err
}

func (s *Server) gather(ctx context.Context, in *body[otherDesk]) error {
	to, err := s.Desks.UnlockDesk(tokenOf(ctx))
	if err != nil {
		return err
	}
	from, err := s.Desks.UnlockDesk(in.Body.Token)
	if err != nil {
		return err
	}
	return s.Desks.Gather(ctx, from, to)
}

func (s *Server) replaceLink(ctx context.Context, in *retryable) (desk.Receipt, error) {
	receipt, err := s.Desks.ReplaceLink(tokenOf(ctx), in.Key)
	if err == nil && s.LinkReplaced != nil {
		s.LinkReplaced(receipt)
	}
	return receipt, err
}

// downloadDesk makes the whole file first, so that a failure is an error and not half a file.
func (s *Server) downloadDesk(ctx context.Context, id string, _ *struct{}) (*download, error) {
	pack := func(ctx context.Context) (*download, error) {
		var file bytes.Buffer
		err := s.Desks.Pack(ctx, id, &file)
		return &download{ContentType: deskFileType, Body: file.Bytes()}, cmp.Or(ctx.Err(), err)
	}
	return job[*download]{lane: s.lanes.reading, work: pack}.run(ctx, s)
}

func (s *Server) loadDesk(ctx context.Context, id string, in *deskFile) (desk.Loaded, error) {
	lane := s.lanes.quick
	if len(in.RawBody) > smallText || isLargeFile(in.RawBody) {
		lane = s.lanes.reading
	}
	if err := callOf(ctx).takeTurn(lane); err != nil {
		return desk.Loaded{}, err
	}
	if len(in.RawBody) > maxUpload {
		debug.FreeOSMemory() // the buffers that the body outgrew would otherwise count towards the heap's next doubling
	}
	return s.Desks.Load(ctx, id, in.RawBody, loadPatience)
}
