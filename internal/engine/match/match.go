// Package match is the rules of playing together: sides, turns, rounds and
// scores, and what each person may see of them. Words and the time come in as data.
package match

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/protocol"
)

// Millis is a moment in Unix milliseconds, or a span of them.
type Millis = int64

// HostID is the host's player id. A spectator's is 0.
const HostID = 1

// A Match is the whole state of a room's play, secret included. Its methods
// return a new one, or the same one if nothing changed. Its JSON is a stored format.
type Match struct {
	Settings protocol.Settings `json:"settings"`
	// Version rises with every change that someone can see.
	Version int64          `json:"version"`
	Phase   protocol.Phase `json:"phase"`
	Locked  bool           `json:"locked,omitempty"`
	Players []Player       `json:"players"`
	LastID  int            `json:"last_id"`
	Sides   []Side         `json:"sides,omitempty"`
	Boards  []Board        `json:"boards,omitempty"`

	Round  int       `json:"round"`  // counts words across rematches
	Number int       `json:"number"` // counts them in this match
	Word   Word      `json:"word,omitzero"`
	Next   *Word     `json:"next,omitempty"` // typed ahead by the host
	Played []Outcome `json:"played,omitempty"`
	// Typed counts the words of this match that the host added to a whole list.
	Typed int `json:"typed,omitempty"`
	// Vacated bars newcomers from this word: one could be a player back for a fresh board.
	Vacated  bool   `json:"vacated,omitempty"`
	Began    Millis `json:"began,omitempty"`
	Deadline Millis `json:"deadline,omitempty"`
}

// A Word is a secret, as it is dealt.
type Word struct {
	Text     string           `json:"text"`
	Hint     string           `json:"hint,omitempty"`
	Alphabet hangman.Alphabet `json:"alphabet"`
	Setter   int              `json:"setter,omitempty"`
	Again    bool             `json:"again,omitempty"` // it opens another pass through the list
}

// A Player is the host, or someone who joined.
type Player struct {
	ID    int    `json:"id"`
	Name  string `json:"name,omitempty"`
	Side  int    `json:"side"` // an index, or noSide
	Seen  Millis `json:"seen,omitempty"`
	Away  bool   `json:"away,omitempty"`
	Right int    `json:"right,omitempty"`
	Wrong int    `json:"wrong,omitempty"`
	Bot   string `json:"bot,omitempty"` // its level
	// Done has hashes of the ids of the latest actions.
	Done []uint32 `json:"done,omitempty"`
}

const noSide = -1

// A Side is the score of a player or team.
type Side struct {
	Score  int    `json:"score,omitempty"`
	Time   Millis `json:"time,omitempty"` // spent on the words that it solved
	Won    int    `json:"won,omitempty"`
	Lost   int    `json:"lost,omitempty"`
	Streak int    `json:"streak,omitempty"`
	// Marks go with the last of the match's outcomes.
	Marks []protocol.Mark `json:"marks,omitempty"`
}

// New opens a room for a list of so many words. The host takes a seat if
// named, and always where there is only one.
func New(settings protocol.Settings, words int, hostName string, now Millis) (*Match, error) {
	settings, err := complete(settings, words)
	if err != nil {
		return nil, err
	}
	m := &Match{
		Settings: settings, Version: 1, Phase: protocol.PhaseLobby, LastID: HostID,
		Players: []Player{{ID: HostID, Side: noSide, Seen: now}}, Sides: make([]Side, settings.Teams),
	}
	if m.Locked = m.Preset().Alone(); m.Locked && hostName == "" {
		hostName = "Player"
	}
	if hostName != "" {
		err = m.seat(&m.Players[0], protocol.Join{Name: hostName})
	}
	m.settle(now)
	return m, err
}

// Preset returns the match's rules.
func (m *Match) Preset() *Preset { return findPreset(m.Settings.Preset) }

// Restore checks a match that was read from JSON, and replays its boards.
func (m *Match) Restore() error {
	if m.Preset() == nil {
		return fmt.Errorf("unknown preset %q", m.Settings.Preset)
	}
	if len(m.Players) == 0 || slices.ContainsFunc(m.Players, func(p Player) bool { return p.Side >= len(m.Sides) }) {
		return fmt.Errorf("its players and sides do not agree")
	}
	if len(m.Boards) == 0 {
		return nil
	}
	fresh, err := m.newGame(m.Word)
	for i := range m.Boards {
		m.Boards[i].replay(fresh)
	}
	return err
}

// Configure changes the settings between matches, and returns to the lobby.
func (m *Match) Configure(settings protocol.Settings, words int, now Millis) (*Match, error) {
	if m.Phase != protocol.PhaseLobby && m.Phase != protocol.PhaseOver {
		return m, protocol.ErrNotNow.Errorf("the settings cannot change during a match; end it first")
	}
	settings.Preset = cmp.Or(settings.Preset, m.Settings.Preset)
	settings, err := complete(settings, words)
	if err != nil {
		return m, err
	}
	if findPreset(settings.Preset).Alone() != m.Preset().Alone() {
		return m, protocol.ErrInvalid.Errorf("a room cannot change between one player and several; open another")
	}
	next := m.edit()
	next.Settings, next.Phase = settings, protocol.PhaseLobby
	if settings.Preset != m.Settings.Preset || settings.Teams != m.Settings.Teams {
		if err := next.reseat(); err != nil {
			return m, err
		}
	}
	next.reset()
	next.settle(now)
	return next, nil
}

// AtLeast returns the match with a version that is no lower than the given one.
func (m *Match) AtLeast(version int64) *Match {
	if m.Version >= version {
		return m
	}
	next := m.edit()
	next.Version = version
	return next
}

// edit returns the next version, which shares nothing that is changed in place.
func (m *Match) edit() *Match {
	next := *m
	next.Version++
	next.Players, next.Sides, next.Boards = slices.Clone(m.Players), slices.Clone(m.Sides), slices.Clone(m.Boards)
	return &next
}

func (m *Match) reset() {
	clear(m.Sides)
	for i := range m.Players {
		m.Players[i].Right, m.Players[i].Wrong = 0, 0
	}
	m.Played = nil
	m.Number, m.Typed, m.Boards, m.Word, m.Deadline = 0, 0, nil, Word{}, 0
}

// with appends to a slice that an earlier version may share.
func with[T any](items []T, item T) []T { return append(slices.Clip(items), item) }
