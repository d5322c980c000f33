package line

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/protocol"
)

// A table is a console at a room, where things also happen between the lines typed.
type table struct {
	*Console
	seat  ui.Seat
	view  protocol.View
	shown map[string]string // the last text of each part, so that only changes are printed
}

// Room plays in a room, or hosts or watches it, until the input ends.
func Room(ctx context.Context, c *Console, seat ui.Seat) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	view, err := seat.View(ctx)
	if err != nil {
		return err
	}
	t := &table{Console: c, seat: seat, view: view, shown: map[string]string{}}
	t.sayHelp()
	t.show(view)
	for updates := ui.Updates(ctx, seat); ; {
		text, err := t.await(updates)
		if err == nil {
			err = t.obey(ctx, text)
		}
		switch {
		case err == errEnd: //nolint:errorlint // it is never wrapped
			return nil
		case ui.IsRefusal(err):
			t.Line(t.Locale.Sentence(err))
		case err != nil:
			return err
		}
	}
}

// await shows what happens until a line comes. A script's line is held until it can be played.
func (t *table) await(updates <-chan ui.Update) (text string, err error) {
	lines := make(chan string, 1)
	go func() {
		defer close(lines)
		if text, ok := t.readLine(); ok {
			lines <- strings.TrimSpace(text)
		}
	}()
	for lines != nil || t.terminal == nil && t.isEarly(text) {
		select {
		case update := <-updates:
			if update.Err != nil {
				return "", update.Err
			}
			t.show(update.View)
		case line, ok := <-lines:
			if text, lines = line, nil; !ok {
				return "", errEnd
			}
		}
	}
	return text, nil
}

func (t *table) isEarly(text string) bool {
	if text == "/start" {
		return t.view.You.Host && t.view.Phase == protocol.PhaseLobby && !t.view.Can(protocol.ActionStart)
	}
	mayMove := t.view.Can(protocol.ActionGuess) || t.view.Can(protocol.ActionAnswer)
	return !strings.HasPrefix(text, "/") && t.view.You.Side != 0 && t.view.Phase != protocol.PhaseOver && !mayMove
}

func (t *table) isSpelling() bool { return t.view.Settings.Activity == protocol.ActivitySpelling }

func (t *table) sayHelp() {
	switch you := t.view.You; {
	case you.Side != 0 && t.isSpelling():
		t.Say("line.speller_help", "name", you.Name, "key", endKey(runtime.GOOS))
	case you.Side != 0:
		t.Say("line.player_help", "name", you.Name, "key", endKey(runtime.GOOS))
	case !you.Host:
		t.Say("line.watcher_help", "key", endKey(runtime.GOOS))
	}
	if t.view.You.Host && t.isSpelling() {
		t.Say("line.spelling_host_help")
	} else if t.view.You.Host {
		t.Say("line.host_help")
	}
}

func (t *table) obey(ctx context.Context, text string) error {
	action := move(text)
	if t.isSpelling() {
		action = answer(text)
	}
	if command, isCommand := strings.CutPrefix(text, "/"); isCommand || t.view.You.Side == 0 {
		name, rest, _ := strings.Cut(command, " ")
		action = protocol.Action{Type: protocol.ActionType(name), Word: rest, Level: strings.TrimSpace(rest), Player: t.playerNamed(strings.TrimSpace(rest))}
	}
	switch text {
	case "", "/help":
		t.sayHelp()
		return nil
	case "/review":
		return t.showReview(ctx, t.seat)
	case "/quit":
		return errEnd
	case "/secret", "secret":
		if action.Type != protocol.ActionSecret {
			break // a guess
		}
		action.Word, _ = t.AskSecret()
	}
	if action.Type == protocol.ActionSecret && strings.Contains(text, " ") && t.terminal != nil {
		t.Say("line.secret_shows")
	}
	action.Round = t.view.Round
	view, err := t.seat.Act(ctx, action)
	switch {
	case err != nil:
		return err
	case action.Type == protocol.ActionLeave:
		return errEnd
	case action.Type == protocol.ActionSecret && view.Phase == protocol.PhaseOver:
		t.Say("host.secret_later")
	case action.Type == protocol.ActionSecret && view.Round == t.view.Round:
		t.Say("host.secret_set")
	case action.Type == protocol.ActionGuess:
		delete(t.shown, "news")
	}
	t.show(view)
	return nil
}

func (t *table) playerNamed(name string) int {
	for _, side := range t.view.Sides {
		for _, p := range side.Players {
			if strings.EqualFold(p.Name, name) {
				return p.ID
			}
		}
	}
	return 0
}

// changed reports whether a part of the view differs from when it was last asked about.
func (t *table) changed(part, text string) bool {
	old := t.shown[part]
	t.shown[part] = text
	return text != old && text != ""
}

func (t *table) sayChange(part, text string) {
	if t.changed(part, text) {
		t.Line(text)
	}
}

func (t *table) show(v protocol.View) {
	if v.Version < t.view.Version {
		return
	}
	if v.Locked && !t.view.Locked {
		t.Say("line.locked")
	} else if t.view.Locked && !v.Locked {
		t.Say("line.unlocked")
	}
	t.view = v
	if v.Phase == protocol.PhasePlaying && t.changed("round", fmt.Sprint(v.Round)) {
		t.sayRound(v)
	}
	t.sayChange("news", v.News)
	if b := v.Board; b != nil && t.changed("board", fmt.Sprint(v.Round, b.Board(), b.Misses)) {
		t.showMove(v)
		delete(t.shown, "status")
	}
	if v.Board != nil && t.changed("hint", ui.Hint(v.Board, t.Locale)) {
		t.Say("board.hint", "hint", ui.Hint(v.Board, t.Locale))
	}
	t.sayChange("sides", standings(v, t.Locale))
	t.sayChange("status", v.Status)
	if ui.IsToSet(v) && !v.You.Host && t.changed("setter", fmt.Sprint("after ", v.Round)) {
		t.Say("line.how_to_set")
	}
}

// showMove shows a board that has changed.
func (t *table) showMove(v protocol.View) {
	if v.Board.Spelling == nil {
		t.showBoard(v)
		return
	}
	if t.changed("keys", fmt.Sprint(v.Board.Spelling.Keys)) {
		t.sayKeys(v)
	}
	if v.Can(protocol.ActionAnswer) {
		delete(t.shown, "hint") // two words may have the same
	}
	t.showFaults(v.Board.Spelling)
}

// standings lists who is here and, once play has begun, their scores.
func standings(v protocol.View, l *message.Locale) string {
	if v.Phase == protocol.PhasePlaying && len(v.Sides) > 8 {
		return "" // it would change with every move
	}
	var parts []string
	for _, side := range slices.SortedStableFunc(slices.Values(v.Sides), func(a, b protocol.Side) int { return a.Rank - b.Rank }) {
		if part := ui.SideName(side, l); v.Phase != protocol.PhaseLobby {
			parts = append(parts, fmt.Sprint(part, " ", side.Score))
		} else if len(side.Players) > 0 {
			parts = append(parts, part)
		}
	}
	if parts == nil {
		return ""
	} else if v.Phase == protocol.PhaseLobby {
		return l.Text("line.here", "sides", l.List(parts))
	}
	return l.Text("line.standings", "sides", l.List(parts))
}
