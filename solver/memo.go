package solver

// A note is what is known of a set of words with so many lives.
type note struct {
	id uint64
	// most is the losses of the best play found, which begins with key.
	most int32
	key  key
	// least bounds the losses at the width, or with exact at any.
	least int32
	width int16
	exact bool
}

// A memo finds notes by their ids. Those are random already, so a note lies at its id or just after.
// A map would hash them again, and a search spends much of its time here.
type memo struct {
	notes []note
	count int
}

func newMemo() memo { return memo{notes: make([]note, 64)} }

// slot returns the note with an id, or the empty one where it would go.
func (m *memo) slot(id uint64) *note {
	for at := id; ; at++ {
		if n := &m.notes[at&uint64(len(m.notes)-1)]; n.id == id || n.id == 0 {
			return n
		}
	}
}

func (m *memo) put(n note) {
	slot := m.slot(n.id)
	if slot.id == 0 {
		m.count++
	}
	*slot = n
	if 3*m.count > 2*len(m.notes) {
		m.grow()
	}
}

func (m *memo) grow() {
	old := m.notes
	m.notes = make([]note, 2*len(old))
	for _, n := range old {
		if n.id != 0 {
			*m.slot(n.id) = n
		}
	}
}
