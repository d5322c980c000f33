package api

import (
	"bytes"
	"context"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/media"
)

const mediaPath = "/lists/{id}/media"

type mediaUpload struct {
	ID      string `path:"id"`
	RawBody []byte `contentType:"application/octet-stream"`
}

// An attachment has one of its fields, to be copied into an entry.
type attachment struct {
	Picture string `json:"picture,omitempty" doc:"The address of the picture, if it was one"`
	Sound   string `json:"sound,omitempty" doc:"The address of the sound, if it was one"`
}

func (s *Server) addMedia() {
	handle(s, endpoint{
		id: "add-media", route: "POST " + mediaPath, creates: true,
		summary: "Upload a picture or a sound, for an entry of your list to name",
		adjust: func(op *huma.Operation) {
			op.MaxBodyBytes, op.BodyReadTimeout = media.MaxUpload+1, time.Minute
			op.Middlewares = huma.Middlewares{s.holdBody}
		},
	}, storing(s, keyed(s, s.uploadMedia)))
	// An empty file is then refused as no picture, and not for lacking JSON.
	s.api.OpenAPI().Paths[prefix+mediaPath].Post.RequestBody.Required = false
	s.mux.HandleFunc("GET "+media.Prefix+"{name}", s.serveMedia)
}

func (s *Server) uploadMedia(ctx context.Context, key desk.Key, in *mediaUpload) (attachment, error) {
	if _, err := s.Desks.OpenList(in.ID, key); err != nil {
		return attachment{}, err
	}
	read := func(ctx context.Context) (media.File, error) {
		file, err := media.Read(ctx, in.RawBody)
		return file, refusal.Of(err)
	}
	// A small file may hold a large picture, so each waits among the large work.
	file, err := job[media.File]{lane: s.lanes.reading, large: true, tooSlow: "media.too_slow", work: read}.run(ctx, s)
	if err != nil {
		return attachment{}, err
	}
	reply := attachment{Sound: file.Address()}
	if media.IsPicture(file.Address()) {
		reply = attachment{Picture: file.Address()}
	}
	return reply, s.Desks.AddMedia(ctx, in.ID, key, file)
}

// serveMedia answers requests for parts of a file too, without which Safari plays no sound.
func (s *Server) serveMedia(w http.ResponseWriter, r *http.Request) {
	file, err := s.Desks.Media(r.URL.Path)
	if err != nil {
		writeProblem(w, s.refuse(callOf(r.Context()), err))
		return
	}
	w.Header().Set("Content-Type", file.Type)
	w.Header().Set("Cache-Control", "private, max-age=86400, immutable")
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(file.Data))
}
