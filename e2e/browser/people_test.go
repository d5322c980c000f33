//go:build linux

package browser

import (
	"testing"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
)

// choosePlayerIn opens the host's panel on one player.
func choosePlayerIn(host *reader, name string) {
	if host.Eval(`document.querySelector(".people").open`) != "true" {
		host.press("side.all")
	}
	option := `[...document.querySelectorAll(".people option")].find((o) => o.text === "` + name + `").value`
	host.fill("people.choose", host.Await(option))
}

func choosePlayer(t *testing.T, host *page, name string) {
	choosePlayerIn(&reader{host, t, message.English}, name)
}

func TestATeacherRunsHerRoomFromHerPhone(t *testing.T) {
	t.Parallel()
	s, wall := newSite(t), testkit.StartBrowser(t, testkit.Projector)
	pasteList(s, wall, "otter\nlynx")
	wall.Press("Host a room")
	code := roomCode(wall)
	wall.Press("More")
	wall.Press("Show the code")
	wall.Await(`document.querySelector(".hosts-qr").naturalWidth > 0`)
	wall.Audit("the way to the phone")
	phone := testkit.StartBrowser(t, pupilsPhone)
	phone.Open(wall.Eval(testkit.Named("Your private link") + ".href"))
	wall.Type("\x1b")

	ada, cy := join(t, s, pupilsPhone, code, "Ada"), join(t, s, pupilsPhone, code, "Shit")
	cy.See("choose another")
	phone.Press("Players")
	phone.Press("Nicknames that were refused")
	phone.Press("Let Shit in")
	phone.See("can join now")
	cy.Press("Join")
	choosePlayer(t, phone, "Shit")
	phone.Fill("New nickname", "Cy")
	phone.Press("Rename")
	cy.See("You are Cy")

	choosePlayer(t, phone, "Ada")
	phone.Fill("More lives", "2")
	phone.Press("The first letter")
	phone.Press("Fewer wrong keys")
	phone.Audit("the players on the host's phone")
	phone.Press("Type a secret")
	phone.Fill("Secret word", "été")
	phone.Await(`(box => box.type === "text" && getComputedStyle(box).color === "rgba(0, 0, 0, 0)")(` + testkit.Named("Secret word") + `)`)
	phone.See("•••")
	phone.Press("Use it next")
	phone.See("will be the next word")
	phone.Press("Start")
	seeBoard(t, ada, "é, blank, é")
	ada.See("9 of 9 lives")
	ada.Await(`document.querySelectorAll("[data-state=spared]").length === 12`)
	ada.Audit("with help")
	seeBoard(t, cy, "blank, blank, blank")
	ada.Type("t")
	phone.See("Solved")
	phone.Audit("a race on the host's phone")

	phone.Press("Pause")
	cy.See("paused")
	wall.See("paused")
	phone.Press("Go on")
	phone.Press("Last 10 seconds")
	cy.Await(`document.querySelector(".clock").checkVisibility()`)
	cy.See("Time is up")

	agree(phone)
	choosePlayer(t, phone, "Cy")
	phone.Press("Remove Cy")
	cy.See("has removed you")
	cy.Press("Join again")
	cy.Fill("Your nickname", "Someone else")
	cy.Press("Join")
	cy.Await(`document.querySelector("form .problem").innerText.includes("has removed you")`)
	phone.Press("Let Cy in")
	phone.See("Cy can join now")
	cy.Press("Join")
	cy.See("You are Someone else")
}

func TestTwoSetWordsForEachOtherFromOneLink(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	ada, bo := newReader(t, pupilsPhone, message.English), newReader(t, pupilsPhone, message.English)
	ada.Open(s.url + "/challenge")
	ada.fill("join.nickname", "Ada")
	ada.press("challenge.turns_start")
	bo.Open(ada.Value("Send this link"))
	ada.Audit("a link for two")
	bo.fill("join.nickname", "Bo")
	bo.press("join.join")
	for _, turn := range []struct {
		setter, guesser *reader
		name            string
	}{{ada, bo, "Ada"}, {bo, ada, "Bo"}, {ada, bo, "Ada"}} {
		turn.guesser.see("status.await_setter", "name", turn.name)
		turn.setter.fill("host.secret", "ox")
		turn.setter.Audit("setting a word")
		turn.setter.press("host.set_secret")
		turn.guesser.see("status.your_turn")
		turn.guesser.Type("ox")
	}
	bo.see("game.score", "score", 2)
	ada.see("game.score", "score", 1)
}

func TestAHostWhoJoinsFromASecondTabCannotGuessHerOwnWord(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	desk := newDesk(t, s)
	host := seat{desk, desk.call("POST /rooms", fields{"preset": "race", "typed": true}).Code}
	r := atDesk(t, testkit.Desktop, desk)
	r.join(s, host.code, "Teacher")
	host.admit("Ada")
	host.do("start")
	host.act(fields{"type": "secret", "word": "ox"})
	seeBoard(t, r.page, "blank, blank")
	r.Await(`document.querySelector(".keys.idle")`)
	r.see("status.own_word")
}
