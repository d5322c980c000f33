package room

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"unicode"

	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/store"
)

// Kind is the stored format of a [Room].
var Kind = store.Kind{Name: "room", Upgrades: []store.Upgrade{toFormat2}}

// toFormat2 makes a secret a whole entry, and takes out the names that the
// program gave in English, so that each reader can have them in their own language.
func toFormat2(old json.RawMessage) (json.RawMessage, error) {
	var room store.Object
	if err := json.Unmarshal(old, &room); err != nil {
		return nil, err
	}
	room.Rename("shoe", "dealing")
	if err := store.Edit(room, "match", matchToFormat2); err != nil {
		return nil, err
	}
	return json.Marshal(room)
}

func matchToFormat2(m store.Object) (store.Object, error) {
	m.Rename("word", "secret")
	toEntry := func(secret store.Object) (store.Object, error) {
		secret.Rename("text", "word")
		return secret, nil
	}
	names := format1Names{bots: map[string]match.Name{}}
	var settings struct{ Preset string }
	err := json.Unmarshal(m["settings"], &settings)
	names.alone = settings.Preset == "solo"
	return m, errors.Join(
		err,
		store.Edit(m, "secret", toEntry),
		store.Edit(m, "next", toEntry),
		store.Edit(m, "players", store.Each(names.player)),
		store.Edit(m, "boards", store.Each(names.board)), // after the players, whose names it needs
	)
}

// format1Names converts the names of one match.
type format1Names struct {
	alone bool
	bots  map[string]match.Name // by their old names
}

func (n format1Names) player(p store.Object) (store.Object, error) {
	name, level := p.Text("name"), p.Text("bot")
	if n.alone && name == "Player" {
		delete(p, "name")
	}
	if level == "" {
		return p, nil
	}
	// The second bot of a level had a 2 in its name, and the first no number.
	number, _ := strconv.Atoi(strings.TrimFunc(name, func(r rune) bool { return !unicode.IsDigit(r) }))
	n.bots[name] = match.Name{Role: match.RoleBot, Level: level, Number: number}
	delete(p, "name")
	p["bot_number"] = json.RawMessage(strconv.Itoa(number))
	return p, nil
}

func (n format1Names) board(b store.Object) (store.Object, error) {
	return b, store.Edit(b, "last", func(move store.Object) (store.Object, error) {
		move.Rename("name", "by")
		return move, store.Edit(move, "by", func(name string) (match.Name, error) {
			bot, isBot := n.bots[name]
			if isBot {
				return bot, nil
			}
			return match.Name{Nickname: name}, nil
		})
	})
}
