//go:build linux

package browser

import (
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/coder/websocket"

	"github.com/hangman/hangman/internal/testkit"
)

func TestPlayNow(t *testing.T) {
	t.Parallel()
	onBothScreens(t, func(t *testing.T, s site, p *page) {
		const moved = `performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)`
		p.Open(s.url)
		p.Fill("Words", "es/animals")
		bytes := testkit.Must(strconv.Atoi(p.Eval(moved)))
		p.Audit("home")
		p.Press("Play")
		p.Await(`document.querySelector(".figure svg") && ` + testkit.Named("Ñ"))
		if bytes += testkit.Must(strconv.Atoi(p.Eval(moved))); bytes > 100_000 || bytes < 10_000 {
			t.Errorf("the first visit moved %d bytes", bytes)
		}
		t.Log(bytes, "bytes")
		p.Type("7wW")
		p.See("already tried")
		p.See("6 of 7 lives")
		p.Press("Hint")
		p.Await(`document.querySelector(".clue").innerText.trim()`)

		_ = s.Cmd.Process.Signal(syscall.SIGSTOP)
		p.Press("A")
		p.Await(`document.querySelector(".keys .pending").value === "a"`)
		s.Kill()
		p.See("No connection")
		p.Audit("offline")
		s.Start()
		p.Await(`document.querySelector(".keys [value=a]").dataset.state`)
		reload(p)
		p.Await(testkit.Named("W, not in the word"))
		p.Audit("play")
		p.Press("Give up")
		p.See("The word was")
		p.Audit("lost")
		p.Type("\r")
		p.See("Word 2")

		p.Open(s.url + "/nowhere")
		p.See("no such page")
		p.Audit("missing")
		p.Open(s.url)
		p.Fill("Have a code?", "zzzzzz")
		p.Press("Join")
		p.See("no room with that code")
		p.Audit("wrong-code")
	})
}

func TestOpponentsAndTheReview(t *testing.T) {
	t.Parallel()
	s, p := newSite(t), testkit.StartBrowser(t, testkit.Desktop)
	p.Open(s.url)
	p.Fill("Lives", "1")
	p.Fill("Opponent", "evil")
	p.Press("Play")
	p.Press("Q")
	p.Press("Review the guesses")
	p.See("q ✗")
	p.Audit("review")

	pasteList(s, p, "ox")
	p.Open(s.url)
	p.Fill("Words", p.Await(`document.querySelector("option[value^=saved]").value`))
	p.Fill("Lives", "5")
	p.Fill("Opponent", "hard")
	p.Press("Play")
	p.Press("Z")
	p.See("Bot (hard) got it")
}

func TestBringAList(t *testing.T) {
	t.Parallel()
	onBothScreens(t, func(t *testing.T, s site, p *page) {
		file := filepath.Join(t.TempDir(), "vocab.csv")
		if err := os.WriteFile(file, []byte("Week 3\n\xe9l\xe8ve;<b>pupil\nfor\xeat;forest\nchta;cat\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		p.Open(s.url + "/list")
		p.See("Drop a file")
		p.Audit("upload")
		p.Do(chromedp.SetUploadFiles(chromedp.CSS("[type=file]"), []string{file}))
		p.See("Words: 3")
		p.Audit("list")
		p.Press("Bring it back")
		p.See("Words: 4")
		p.Fill("The first line", "")
		p.See("Words: 3")
		p.Fill("Words are in", "B")
		p.Await(testkit.Named("Word 2") + `.value === "forest"`)
		p.Fill("Words are in", "")
		p.Await(testkit.Named("Word 2") + `.value === "forêt"`)
		p.Fill("Word 3", "123")
		p.See("no letter to guess")
		p.Audit("list-error")
		p.Fill("Word 3", "chat")
		p.Await(`document.querySelector(".lead").innerText.includes("All saved")`)
		private, practice := p.Value("For you alone"), p.Value("For pupils")

		p.Eval("localStorage.clear()")
		p.Open(s.url)
		p.Open(private)
		if word := p.Value("Word 3"); word != "chat" {
			t.Errorf("next week the word is %q", word)
		}
		p.Press("Remove word 3")
		p.Press("Remove word 2")
		p.Press("Play it")
		p.Press("E")
		seeBoard(t, p, "é, blank, è, blank, e")
		p.See("<b>pupil")
		p.Open(practice)
		p.Fill("Know the whole", "eleve")
		p.Type("\r")
		p.See("You solved 1 of 1")
		p.Audit("won")

		p.Open(private)
		p.See("All saved")
		p.Press("Delete the list")
		leaveTheUndo(s, p)
		p.Open(practice)
		p.See("has been deleted")
	})
}

func TestLongAndRightToLeftWordsFitAPhone(t *testing.T) {
	t.Parallel()
	s, p := newSite(t), testkit.StartBrowser(t, testkit.Phone)
	const places = `[...document.querySelectorAll(".letter")].map(el => el.getBoundingClientRect())`
	pasteList(s, p, "antidisestablishmentarianism")
	p.Press("Play it")
	p.Await(places + `.filter(b => b.left >= 0 && b.right <= 320 && b.width > 12).length === 28`)
	p.Audit("long")
	pasteList(s, p, "שלום")
	p.Press("Play it")
	p.Press("ש")
	seeBoard(t, p, "ש, blank, blank, blank")
	p.Await(`(b => b[0].left > b[3].left)(` + places + `)`)
	p.Audit("hebrew")
}

func TestChallengeAFriend(t *testing.T) {
	t.Parallel()
	onBothScreens(t, func(t *testing.T, s site, setter *page) {
		setter.Open(s.url + "/challenge")
		setter.Fill("Secret word", "quokka")
		setter.Fill("Hint", "<i>smiles")
		setter.Audit("challenge")
		setter.Press("Get the link")
		setter.See("Nobody has played")
		setter.Audit("results-empty")
		link := setter.Value("Send this link")

		friend := testkit.StartBrowser(t, testkit.Phone)
		for _, name := range []string{"Ada", "Bo"} {
			friend.Open(link)
			friend.Fill("Your nickname", name)
			friend.Audit("dare")
			friend.Press("Play")
			friend.See("<i>smiles")
			seeBoard(t, friend, "blank, blank, blank, blank, blank, blank")
			if strings.Contains(link+friend.Eval("document.documentElement.outerHTML"), "quokka") {
				t.Error("the secret shows")
			}
			friend.Type(map[string]string{"Ada": "zquoka", "Bo": "k"}[name])
			friend.See(map[string]string{"Ada": "You got it", "Bo": "Yes"}[name])
		}
		setter.See("Ada\t✓ Solved\t" + strings.Join(strings.Split("quokka", ""), "\u00a0") + "\tz")
		setter.See("Bo\tStill playing")
		setter.Audit("results")
		setter.Press("Delete the challenge")
		leaveTheUndo(s, setter)
		friend.See("was deleted")
	})
}

func TestOtherSitesCannotActOrListen(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	foreign := http.Header{"Origin": {"http://other.test"}}
	request := testkit.Must(http.NewRequest(http.MethodPost, s.URL+"/api/v1/rooms", nil))
	request.Header = foreign
	if reply := testkit.Must(http.DefaultClient.Do(request)); reply.StatusCode != http.StatusForbidden {
		t.Errorf("a foreign request got %s", reply.Status)
	}
	if _, reply, _ := websocket.Dial(t.Context(), s.URL+"/api/v1/rooms/BCDFGH/live", &websocket.DialOptions{HTTPHeader: foreign}); reply.StatusCode != http.StatusForbidden {
		t.Errorf("a foreign socket got %s", reply.Status)
	}
	if policy := testkit.Must(http.Get(s.URL)).Header.Get("Content-Security-Policy"); !strings.Contains(policy, "default-src 'self'") || strings.Contains(policy, "unsafe-") {
		t.Errorf("the policy is %q", policy)
	}
}
