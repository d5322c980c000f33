package match

import (
	"github.com/hangman/hangman/internal/message"
)

// A Name is what a player or a side is called: a nickname that somebody typed,
// or a role that each reader gets in their own language. The zero Name is nobody's.
type Name struct {
	Nickname string `json:"nickname,omitempty"`
	Role     Role   `json:"role,omitempty"`
	// Number tells those of one role apart. With 0 the name has none.
	Number int `json:"number,omitempty"`
	// Level is a bot's.
	Level string `json:"level,omitempty"`
	// Pupil is the id of someone of a class. By it the name can be changed or erased wherever it stands.
	Pupil string `json:"pupil,omitempty"`
}

// A Role names whoever has no nickname.
type Role string

// The roles.
const (
	RolePlayer Role = "player"
	RoleTeam   Role = "team"
	RoleBot    Role = "bot"
)

// Message returns the name of a role as a message, or nil for any other name.
func (n Name) Message() *message.Message {
	level := message.Named{Group: "name.level", Name: n.Level}
	switch {
	case n.Role == RoleTeam:
		return message.New("name.team", "number", n.Number)
	case n.Role == RolePlayer && n.Number == 0:
		return message.New("name.player")
	case n.Role == RolePlayer:
		return message.New("name.numbered_player", "number", n.Number)
	case n.Role == RoleBot && n.Number == 0:
		return message.New("name.bot", "level", level)
	case n.Role == RoleBot:
		return message.New("name.numbered_bot", "number", n.Number, "level", level)
	}
	return nil
}

// wordings returns each way in which some reader sees the name.
func (n Name) wordings() []string {
	if n.Role == "" {
		return []string{n.Nickname}
	}
	return n.Message().Wordings()
}

// String returns the name as a program sees it that asks for no language.
func (n Name) String() string {
	if n.Role == "" {
		return n.Nickname
	}
	return n.Message().Error()
}

func (p *Player) name() Name {
	switch {
	case p.Bot != "":
		return Name{Role: RoleBot, Level: p.Bot, Number: p.BotNumber}
	case p.Nickname == "" && p.Side != noSide:
		return Name{Role: RolePlayer}
	}
	return Name{Nickname: p.Nickname, Pupil: p.Pupil}
}

// sideNames calls each side after its only player, or else by its number.
func (m *Match) sideNames() []Name {
	single := m.Preset().SideSize == 1
	role := RoleTeam
	if single {
		role = RolePlayer
	}
	names := make([]Name, len(m.Sides))
	for side := range names {
		names[side] = Name{Role: role, Number: side + 1}
	}
	for _, p := range m.Players {
		if single && p.Side != noSide {
			names[p.Side] = p.name()
		}
	}
	return names
}
