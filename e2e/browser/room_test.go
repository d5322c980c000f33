//go:build linux

package browser

import (
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/testkit"
)

func roomCode(host *page) string {
	return host.Await(`location.pathname.match(/^\/host\/(\w+)$/)?.[1]`)
}

func join(t *testing.T, s site, screen testkit.Screen, code, name string) *page {
	p := testkit.StartBrowser(t, screen)
	p.Open(s.url)
	p.Fill("Have a code?", strings.ToLower(code[:3]+" "+code[3:]))
	p.Press("Join")
	p.Fill("Your nickname", name)
	p.Press("Join")
	return p
}

func TestARaceAndWhatItTeaches(t *testing.T) {
	t.Parallel()
	s, host := newSite(t), testkit.StartBrowser(t, testkit.Desktop)
	pasteList(s, host, "otter\nlynx")
	host.Press("Host a room")
	code := roomCode(host)
	host.Press("Settings")
	host.Press("Keep the list")
	host.Fill("Time limit", "300")
	host.Audit("settings")
	host.Press("Save the settings")

	ada, bo := join(t, s, testkit.Phone, code, "Ada"), join(t, s, testkit.Desktop, code, "=<b>x")
	cy := join(t, s, testkit.Phone, code, "sh1t")
	cy.See("choose another")
	cy.Audit("join")
	cy.Fill("Your nickname", "Cy")
	cy.Press("Join")
	host.See("Players: 3")
	host.See("=<b>x")
	host.Await(`document.querySelector(".qr").naturalWidth > 0`)
	host.Audit("lobby")
	ada.Audit("waiting")
	agree(host)
	host.Press("Lock the room")
	choosePlayer(t, host, "Cy")
	host.Press("Remove Cy")
	host.Type("\x1b")
	cy.Press("Join again")
	cy.See("room is locked")

	host.Press("Start")
	host.Press("Full table")
	ada.Press("T")
	seeBoard(t, ada, "blank, t, t, blank, blank")
	ada.Await(`document.querySelector("#spoken").textContent.includes("Yes, “t”! blank, t, t, blank, blank")`)
	host.See("2 of 5")
	reload(ada)
	seeBoard(t, ada, "blank, t, t, blank, blank")
	s.Kill()
	ada.Press("Z")
	s.Start()
	host.See("2 of 5 · 1 wrong")
	bo.Type("oter")
	host.See("Solved")
	host.Press("Hide the table")
	seeBoard(t, host, "blank, blank, blank, blank, blank")
	host.Audit("race")
	ada.Audit("racing")
	ada.Type("oer")
	host.Press("Next word")
	seeBoard(t, bo, "blank, blank, blank, blank")
	seeBoard(t, ada, "blank, blank, blank, blank")
	bo.Type("lynx")
	ada.Press("Give up")

	host.See("=<b>x wins")
	host.Press("Results")
	host.See("lynx")
	host.Press("Each pupil")
	host.Audit("report")
	ada.Audit("over")
	if csv := downloaded(t, host, "Download as CSV"); !strings.Contains(csv, "'=<b>x,,1,48,8,0,0,0\nAda,,2,22,4,1,1,not solved") {
		t.Errorf("the results are:\n%s", csv)
	}
	host.Press("Make a word search of them")
	host.Press("Solve on screen")
	host.See("Words left: 1")
	host.Open(s.url + "/host/" + code)
	host.Press("Results")
	host.Press("Play the missed words")
	ada.See("Words to practise")
	seeBoard(t, ada, "blank, blank, blank, blank")
	agree(host)
	host.Press("More")
	host.Press("Delete the room")
	leaveTheUndo(s, host)
	ada.See("has been closed")
}

func TestTeamsOnATypedSecret(t *testing.T) {
	t.Parallel()
	onBothScreens(t, func(t *testing.T, s site, host *page) {
		host.Open(s.url + "/host")
		host.Press("Teams")
		host.Fill("Words", "typed")
		host.Audit("host")
		host.Press("Open the room")
		code := roomCode(host)
		ada, bo := join(t, s, testkit.Phone, code, "Ada"), join(t, s, testkit.Phone, code, "Bo")
		host.Press("Start")
		host.Fill("Secret word", "quokka")
		host.Audit("secret")
		host.Type("\r")
		ada.See("Your turn")
		ada.Press("K")
		ada.Press("Z")
		bo.See("Your turn")
		seeBoard(t, host, "blank, blank, blank, k, k, blank")
		if strings.Contains(host.Eval(`document.documentElement.outerHTML + [...document.querySelectorAll("input")].map(el => el.value)`), "quokka") {
			t.Error("the projector has the secret")
		}
		host.Audit("teams")
		bo.Audit("turn")
		host.Press("Skip this word")
		bo.See("The word was quokka")
		host.See("Type the secret word")
		agree(host)
		host.Press("End the match")
		host.Press("Results")
		host.See("What to practise")
	})
}

func TestAClassOnTheProjectorAlone(t *testing.T) {
	t.Parallel()
	s, host := newSite(t), testkit.StartBrowser(t, testkit.Desktop)
	pasteList(s, host, "ox")
	host.Open(s.url + "/host")
	host.Press("Duel")
	host.Press("No phones: everyone")
	host.Fill("Words", host.Await(`document.querySelector("option[value^=saved]").value`))
	host.Press("Open the room")
	host.Press("Z")
	host.See("Player 2 to play")
	host.Audit("one-screen")
	host.Type("ox")
	host.See("Player 2 got it")
}
