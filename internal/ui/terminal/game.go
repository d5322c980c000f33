package terminal

import (
	"context"
	"errors"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/describe"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/ui"
	"github.com/hangman/hangman/protocol"
)

// A Game is the screen of a seat in a room.
type Game struct {
	Seat ui.Seat
	// Theme, if set, replaces the room's own.
	Theme string
	// Review opens the review after each word, unasked.
	Review bool
	// Title, if set, replaces the room's own, and the facts beside it.
	Title string
	// Ending, if set, is called once the match is over.
	Ending func(context.Context) (Ending, error)

	ending   *Ending
	large    largeLetters
	ctx      context.Context
	locale   *message.Locale
	view     protocol.View
	deadline time.Time
	waiting  []protocol.Action // the first is under way
	notice   string
	typing   protocol.ActionType // a whole word or a secret, if one is being typed
	typed    string
	review   [][]string
	scroll   int // the review's first row
}

// clickedKey goes before a letter of several characters that was clicked, which is no key of the real keyboard.
const clickedKey = "letter:"

// keys has the key of each action. Enter takes whichever of its three is open.
var keys = []struct {
	key    string
	action protocol.ActionType
}{
	{"enter", protocol.ActionStart}, {"enter", protocol.ActionNext}, {"enter", protocol.ActionRematch}, {"?", protocol.ActionHint}, {"ctrl+g", protocol.ActionResign},
	{"ctrl+p", protocol.ActionPause}, {"ctrl+p", protocol.ActionResume},
	{"ctrl+k", protocol.ActionSkip}, {"ctrl+l", protocol.ActionLock}, {"ctrl+l", protocol.ActionUnlock},
}

func (g *Game) open(a *app) tea.Cmd {
	g.ctx = a.whileShown()
	g.locale = a.locale
	g.large = largeLetters{}
	return tea.Batch(g.await(ui.Updates(g.ctx, g.Seat)), g.tick())
}

func (g *Game) await(updates <-chan ui.Update) tea.Cmd {
	return func() tea.Msg {
		select {
		case <-g.ctx.Done():
			return nil
		case update := <-updates:
			return event(func(a *app) tea.Cmd {
				if update.Err != nil {
					return a.fail(update.Err)
				}
				g.take(update.View)
				return tea.Batch(g.await(updates), g.askEnding())
			})
		}
	}
}

// tick has the clock drawn again.
func (g *Game) tick() tea.Cmd {
	if g.ctx.Err() != nil {
		return nil
	}
	return tea.Tick(time.Second/2, func(time.Time) tea.Msg { return event(func(*app) tea.Cmd { return g.tick() }) })
}

func (g *Game) take(v protocol.View) {
	if v.Version <= g.view.Version {
		return
	}
	if v.Facts == nil {
		describe.AddSummaries(&v, g.locale)
	}
	if v.Phase != g.view.Phase || v.Round != g.view.Round {
		g.typing, g.typed = "", ""
		if ui.IsToSet(v) {
			g.typing = protocol.ActionSecret
		}
	}
	if v.Status != g.view.Status {
		g.notice = ""
	}
	g.view, g.deadline = v, time.Now().Add(time.Duration(v.TimeLeftMS)*time.Millisecond)
}

func (g *Game) can(action protocol.ActionType) bool {
	v := g.view
	switch action {
	case protocol.ActionLock, protocol.ActionUnlock:
		return v.Can(action) && v.You.Side == 0 && !v.Settings.OneScreen
	case protocol.ActionPause:
		return v.Can(action) && v.You.Side == 0
	case protocol.ActionSkip:
		return v.Can(action) && !v.Can(protocol.ActionResign)
	}
	return v.Can(action)
}

func (g *Game) press(a *app, key string) tea.Cmd {
	switch {
	case strings.HasPrefix(key, dragging) || strings.HasPrefix(key, dropping):
		return nil
	case g.review != nil && arrows[key].Row != 0:
		g.scroll = min(max(g.scroll+arrows[key].Row, 0), max(0, len(g.review)-2))
		return nil
	case g.review != nil:
		g.review = nil
		return nil
	case key == "esc" && g.typing != protocol.ActionGuess:
		return a.back()
	case g.typing != "":
		return g.edit(key)
	case key == copyKey && g.canCopy():
		return g.copyShare()
	}
	g.notice = ""
	for _, k := range keys {
		if k.key == key && g.can(k.action) {
			return g.act(protocol.Action{Type: k.action})
		}
	}
	switch isOne := len(hangman.Split(key)) == 1 || strings.HasPrefix(key, clickedKey); {
	case key == "/" && g.takesWords():
		g.typing = protocol.ActionGuess
	case key == "tab" && g.view.Word != "":
		return g.askReview()
	case isOne && key != " " && g.view.Phase == protocol.PhasePlaying:
		return g.act(protocol.Action{Type: protocol.ActionGuess, Guess: strings.TrimPrefix(key, clickedKey)})
	}
	return nil
}

func (g *Game) takesWords() bool {
	return g.view.Can(protocol.ActionGuess) && !g.view.Settings.LettersOnly
}

func (g *Game) paste(text string) {
	if g.typing != "" {
		g.typed += strings.TrimSpace(text)
	}
}

func (g *Game) edit(key string) tea.Cmd {
	switch letters := hangman.Split(g.typed); {
	case key == "enter" && g.typing == protocol.ActionSecret:
		defer func() { g.typed = "" }()
		return g.act(protocol.Action{Type: protocol.ActionSecret, Word: g.typed})
	case key == "enter" || key == "esc":
		defer func() { g.typing, g.typed = "", "" }()
		if key == "enter" && g.typed != "" {
			return g.act(protocol.Action{Type: protocol.ActionGuess, Guess: g.typed})
		}
	case key == "backspace":
		g.typed = strings.Join(letters[:max(0, len(letters)-1)], "")
	case len(hangman.Split(key)) == 1:
		g.typed += key
	}
	return nil
}

// act sends actions one at a time, in the order of the keys.
func (g *Game) act(action protocol.Action) tea.Cmd {
	action.Round = g.view.Round
	if g.waiting = append(g.waiting, action); len(g.waiting) > 1 {
		return nil
	}
	return g.send()
}

func (g *Game) send() tea.Cmd {
	action := g.waiting[0]
	return func() tea.Msg {
		view, err := g.Seat.Act(g.ctx, action)
		return event(func(a *app) tea.Cmd {
			switch {
			case err == nil:
				g.take(view)
			case g.ctx.Err() != nil || errors.Is(err, protocol.ErrRoundOver):
			case ui.IsRefusal(err):
				g.notice = g.locale.Sentence(err)
			default:
				return a.fail(err)
			}
			if g.waiting = g.waiting[1:]; len(g.waiting) > 0 {
				return g.send()
			} else if g.Review && action.Type.IsMove() && g.view.Word != "" {
				return g.askReview()
			}
			return nil
		})
	}
}

func (g *Game) askReview() tea.Cmd {
	g.notice = g.locale.Text("review.thinking")
	return func() tea.Msg {
		review, err := g.Seat.Review(g.ctx)
		return event(func(*app) tea.Cmd {
			if g.notice = ""; err != nil {
				g.notice = g.locale.Sentence(err)
			} else {
				g.review, g.scroll = describe.ReviewRows(review.Steps, g.locale), 0
			}
			return nil
		})
	}
}
