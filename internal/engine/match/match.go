// Package match is the rules of playing together: sides, turns, rounds and
// scores, and what each person may see of them. Words and the time come in as data.
package match

import (
	"cmp"
	"slices"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/message"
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

	Round  int     `json:"round"`  // counts words across rematches
	Number int     `json:"number"` // counts them in this match
	Secret Secret  `json:"secret,omitzero"`
	Next   *Secret `json:"next,omitempty"` // typed ahead by the host
	// Earlier counts the room's matches before this one.
	Earlier int `json:"earlier,omitempty"`
	// Departed has the part in this word of those who have left during it.
	Departed *Outcome `json:"departed,omitempty"`
	// Played and Side.Marks are the history of format 1, until [Match.HandOverHistory].
	Played []Outcome `json:"played,omitempty"`
	// Typed counts the words of this match that the host added to a whole list.
	Typed int `json:"typed,omitempty"`
	// Repeats brings missed words back. Missed has those that wait, and Added counts them all.
	Repeats bool     `json:"repeats,omitempty"`
	Missed  []Repeat `json:"missed,omitempty"`
	Added   int      `json:"added,omitempty"`
	// Vacated says that someone left this word after a miss. Newcomers then wait for
	// the next, since one of them could be that player, back for a fresh board.
	Vacated  bool   `json:"vacated,omitempty"`
	Opened   Millis `json:"opened,omitempty"` // when the first word was dealt
	Began    Millis `json:"began,omitempty"`  // when this one was
	Deadline Millis `json:"deadline,omitempty"`
	// LastCall says that the host has cut the running clock short.
	LastCall bool   `json:"last_call,omitempty"`
	Pause    *Pause `json:"pause,omitempty"`

	// Refused has nicknames that were taken for rude, and Admitted those that the host has let in all the same.
	Refused  []string  `json:"refused,omitempty"`
	Admitted []string  `json:"admitted,omitempty"`
	Removed  []Removed `json:"removed,omitempty"`

	endings []Ending
	deeds   []Deed
}

// A Secret is an entry, as it is dealt.
type Secret struct {
	hangman.Entry
	Alphabet hangman.Alphabet `json:"alphabet"`
	Setter   int              `json:"setter,omitempty"` // the id of the player who typed it
	Again    bool             `json:"again,omitempty"`  // it opens another pass through the list
	// Notes plays the word by [hangman.WithNotes]. One that an earlier release dealt keeps its rules.
	Notes bool `json:"notes,omitempty"`
	// ObsoleteKana says that some word of the list has one of [ObsoleteKana].
	ObsoleteKana bool `json:"obsolete_kana,omitempty"`
	// Keys are those that are offered for spelling it.
	Keys []string `json:"keys,omitempty"`
	// Repeated counts how often it has come back after a miss.
	Repeated int `json:"repeated,omitempty"`
}

func (s Secret) hasClue() bool { return s.Hint != "" || s.Picture != "" || s.Sound != "" }

// A Player is the host, or someone who joined.
type Player struct {
	ID int `json:"id"`
	// Nickname is empty for a bot, a host with no seat, and someone who plays alone and gave none.
	Nickname string `json:"name,omitempty"`
	Side     int    `json:"side"` // an index, or noSide
	Seen     Millis `json:"seen,omitempty"`
	Away     bool   `json:"away,omitempty"`
	Right    int    `json:"right,omitempty"`
	Wrong    int    `json:"wrong,omitempty"`
	Bot      string `json:"bot,omitempty"` // its level
	// Awaited, if set, is until when play waits for someone who was cut off with the whole room.
	Awaited Millis `json:"awaited,omitempty"`
	// Slow is for a program that asks so seldom that its silence is no sign of a failed network.
	Slow bool `json:"slow,omitempty"`
	// BotNumber tells bots of one level apart. The first has 0.
	BotNumber int `json:"bot_number,omitempty"`
	// Done has hashes of the ids of the latest actions.
	Done []uint32      `json:"done,omitempty"`
	Help protocol.Help `json:"help,omitzero"`
	// Hosts says that the host joined as this player.
	Hosts bool `json:"hosts,omitempty"`
	// Pupil and Team are set for someone of a class, as in [Pupil].
	Pupil string `json:"pupil,omitempty"`
	Team  int    `json:"team,omitempty"`
}

const noSide = -1

// A Side is the score of a player or team.
type Side struct {
	Score  int             `json:"score,omitempty"`
	Time   Millis          `json:"time,omitempty"` // spent on the words that it solved
	Won    int             `json:"won,omitempty"`
	Lost   int             `json:"lost,omitempty"`
	Streak int             `json:"streak,omitempty"`
	Right  int             `json:"right,omitempty"`
	Wrong  int             `json:"wrong,omitempty"`
	Marks  []protocol.Mark `json:"marks,omitempty"`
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
	m.Locked = m.Preset().Alone()
	if err := m.seatHost(hostName); err != nil {
		return nil, err
	}
	m.settle(now)
	return m, nil
}

func (m *Match) seatHost(name string) (err error) {
	host := &m.Players[0]
	if name == "" && !m.Preset().Alone() {
		return nil
	}
	if name != "" {
		host.Nickname, err = m.checkNickname(name)
		if err != nil {
			return err
		}
	}
	return m.place(host, 0)
}

// hasWord is true from the first deal until the match is set up again.
func (m *Match) hasWord() bool { return m.Secret.Word != "" }

// Preset returns the match's rules.
func (m *Match) Preset() *Preset { return findPreset(m.Settings.Preset) }

// Restore checks a match that was read from JSON, and replays its boards.
func (m *Match) Restore() error {
	hasNoSide := func(p Player) bool { return p.Side >= len(m.Sides) }
	if m.Preset() == nil || len(m.Players) == 0 || slices.ContainsFunc(m.Players, hasNoSide) {
		return message.Error("store.record_damaged", "record", message.New("store.record.room"))
	}
	if len(m.Boards) == 0 {
		return nil
	}
	fresh, err := m.newGame(m.Secret)
	if err != nil {
		return err
	}
	for i := range m.Boards {
		b := &m.Boards[i]
		if b.Help == (protocol.Help{}) {
			b.replay(fresh)
		} else {
			b.replay(m.helpedGame(b.Help))
		}
	}
	return nil
}

// Configure changes the settings between matches, and returns to the lobby.
func (m *Match) Configure(settings protocol.Settings, words int, now Millis) (*Match, error) {
	if m.Phase != protocol.PhaseLobby && m.Phase != protocol.PhaseOver {
		return m, refusal.New(protocol.ErrNotNow, "match.under_way")
	}
	settings.Preset = cmp.Or(settings.Preset, m.Settings.Preset)
	settings, err := complete(settings, words)
	if err != nil {
		return m, err
	}
	if findPreset(settings.Preset).Alone() != m.Preset().Alone() {
		return m, refusal.Invalid("match.alone_or_not")
	}
	if settings.Activity == protocol.ActivitySpelling && len(m.Bots()) > 0 {
		return m, errNoBots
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
	next.Players = slices.Clone(m.Players)
	next.Sides = slices.Clone(m.Sides)
	next.Boards = slices.Clone(m.Boards)
	return &next
}

func (m *Match) reset() {
	clear(m.Sides)
	for i := range m.Players {
		m.Players[i].Right, m.Players[i].Wrong = 0, 0
	}
	if m.Number > 0 {
		m.Earlier++
	}
	m.Boards = nil
	m.Number, m.Typed, m.Deadline = 0, 0, 0
	m.Secret = Secret{}
}

// with appends to a slice that an earlier version may share.
func with[T any](items []T, item T) []T { return append(slices.Clip(items), item) }

// withLatest is [with] for a slice that keeps only its last so many items.
func withLatest[T any](items []T, item T, most int) []T {
	dropped := max(0, len(items)+1-most)
	return with(items[dropped:], item)
}
