package profile

import "context"

// A Bookmark is a seat on a server. Its JSON is a stored format.
type Bookmark struct {
	Server string `json:"server"`
	Token  string `json:"token"`
}

// A Shelf is a kind of bookmark.
type Shelf string

// The shelves.
const (
	Games Shelf = "remote" // named games, by name
	Seats Shelf = "seat"   // rooms that were joined, by link and nickname
)

// Bookmark returns a bookmark, or nil.
func (p *Profile) Bookmark(shelf Shelf, name string) (*Bookmark, error) {
	return apply(p, string(shelf), name, unchanged[Bookmark])
}

// SetBookmark stores a bookmark, or with nil removes one.
func (p *Profile) SetBookmark(shelf Shelf, name string, b *Bookmark) error {
	_, err := apply(p, string(shelf), name, func(*Bookmark) (*Bookmark, error) { return b, nil })
	return err
}

// Bookmarks returns the names on a shelf.
func (p *Profile) Bookmarks(ctx context.Context, shelf Shelf) ([]string, error) {
	db, err := p.open()
	if err != nil {
		return nil, err
	}
	return db.Names(ctx, string(shelf))
}
