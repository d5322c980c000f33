package profile

import (
	"context"

	"github.com/hangman/hangman/internal/store"
)

// A Bookmark is a seat on a server. Its JSON is a stored format.
type Bookmark struct {
	Server string `json:"server"`
	Token  string `json:"token"`
	// JoinKey stands in for the token while a join has had no reply.
	JoinKey string `json:"join_key,omitempty"`
}

// The kinds of bookmark.
var (
	Games = store.Kind{Name: "remote"} // named games, by name
	Seats = store.Kind{Name: "seat"}   // rooms that were joined, by link and nickname
)

// Bookmark returns a bookmark, or nil.
func (p *Profile) Bookmark(kind store.Kind, name string) (*Bookmark, error) {
	return apply(p, kind, name, unchanged[Bookmark])
}

// SetBookmark stores a bookmark, or with nil removes one.
func (p *Profile) SetBookmark(kind store.Kind, name string, b *Bookmark) error {
	_, err := apply(p, kind, name, func(*Bookmark) (*Bookmark, error) { return b, nil })
	return err
}

// Bookmarks returns the names of the bookmarks of a kind.
func (p *Profile) Bookmarks(ctx context.Context, kind store.Kind) ([]string, error) {
	db, err := p.open()
	if err != nil {
		return nil, err
	}
	return db.Names(ctx, kind.Name)
}
