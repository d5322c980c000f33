package store

// SharedKind is the kind of the records that others share: the decks that rooms deal from. Such a record
// is stored with its first user's write, never changes, and goes with its last user.
const SharedKind = "deck"

// A Share is a record of [SharedKind]. Its name must follow from its data.
type Share struct {
	Name string
	Data []byte
}

// A Swap changes which shared record another uses. A record uses at most one.
type Swap struct {
	// Leaves names the one that it used until now, if any.
	Leaves string
	// Takes is the one that it uses from now on, or the zero value for none.
	Takes Share
}

// Swaps reports whether a write changes which shared record is used.
func (s Swap) Swaps() bool { return s.Leaves != s.Takes.Name }
