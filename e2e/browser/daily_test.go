//go:build linux

package browser

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hangman/hangman/internal/engine/daily"
	"github.com/hangman/hangman/internal/engine/deckstore"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

// dailyWord finds out today's word by giving up a try in this process.
func dailyWord(t *testing.T, lang string) string {
	rooms := room.New(store.NewMemory(), deckstore.Transient(), room.Options{})
	seat := testkit.Must(testkit.Must(daily.On(time.Now(), lang)).Open(rooms, ""))
	return testkit.Must(seat.Act(t.Context(), protocol.Action{Type: protocol.ActionResign, Round: 1})).Word
}

// seeFigures waits for the statistics: words played, the share won, the streak and the best one.
func seeFigures(p *page, figures string) {
	p.Await(`[...document.querySelectorAll(".stats dd")].map(el => el.textContent).join(" ") === "` + figures + `"`)
}

// lose types seven letters that a word lacks. None is a vowel, which could uncover an accented one.
func lose(p *page, word string) {
	p.Type(lacking(word)[:7])
}

func lacking(word string) string {
	letters := slices.DeleteFunc([]rune("zqxjvkwfbghmpdclsrt"), func(r rune) bool { return strings.ContainsRune(word, r) })
	return string(letters)
}

func awaitKeys(p *page) { p.Await(`document.querySelector(".figure svg") && ` + testkit.Named("A")) }

func TestTheDailyWordIsOneTryWithAResultToShare(t *testing.T) {
	t.Parallel()
	word := dailyWord(t, "en")
	miss := lacking(word)[:1]
	onBothScreens(t, func(t *testing.T, s site, p *page) {
		p.Open(s.url + "/daily")
		awaitKeys(p)
		yesterday := time.Now().AddDate(0, 0, -1).Format(time.DateOnly)
		p.Eval(fmt.Sprintf(`localStorage["hangman:daily:en"] = JSON.stringify({
			...JSON.parse(localStorage["hangman:daily:en"]), streak: {date: %q, days: 2, best: 2}})`, yesterday))
		p.Type(miss)
		p.See("6 of 7 lives")
		reload(p)
		p.See("6 of 7 lives")
		p.Audit("daily")

		p.Type(word)
		for range 2 {
			p.See("Daily streak: 3 (best 3).")
			p.See("The best play, knowing the list")
			seeFigures(p, "1 100% 1 1")
			reload(p)
		}
		shared := p.Value("To share")
		if !strings.Contains(shared, "\n❌🟩") || !strings.Contains(shared, "Me: 1 miss ·") || !strings.HasSuffix(shared, "/daily?lang=en") {
			t.Errorf("the result is %q", shared)
		}
		p.Eval(`addEventListener("copy", ({target}) => window.copied = target.value.slice(target.selectionStart, target.selectionEnd))`)
		p.Press("Copy the result")
		if copied := p.Await("window.copied"); copied != shared {
			t.Errorf("copied %q", copied)
		}
		p.Audit("daily-result")
		if desk := p.Eval(`localStorage["hangman:desk"] ?? localStorage["hangman:owned"]`); desk != "" {
			t.Errorf("the try went on a desk: %s", desk)
		}
	})
}

func TestAFinishedDailyWordOutlastsItsRoom(t *testing.T) {
	t.Parallel()
	s, p := newSite(t), testkit.StartBrowser(t, testkit.Desktop)
	p.Open(s.url + "/daily")
	awaitKeys(p)
	p.Fill("The word's language", "es")
	p.Await(testkit.Named("Ñ"))
	p.Await(`document.querySelector(".figure svg")`)
	lose(p, dailyWord(t, "es"))
	p.See("Daily streak: 0")
	p.Eval(`(({code, token}) => fetch("/api/v1/rooms/" + code, {method: "DELETE", headers: {Authorization: "Bearer " + token}}))(
		JSON.parse(localStorage["hangman:daily:es"]).tries[0])`)
	p.Open(s.url + "/daily")
	if shared := p.Value("To share"); !strings.Contains(shared, "(es)\n❌❌❌❌❌❌❌\nMe: not solved") {
		t.Errorf("the result is %q", shared)
	}
	p.Press("Practise my misses (1)")
	p.See("My misses")
	p.Await(testkit.Named("Ñ"))
	p.Press("Give up")
	p.See("The word was " + dailyWord(t, "es"))
}

func TestTheBrowsersStatisticsCountEachOwnWordOnce(t *testing.T) {
	t.Parallel()
	s, p := newSite(t), testkit.StartBrowser(t, testkit.Phone)
	p.Open(s.url)
	// play opens a room and makes moves in it. It records every view twice, and then all of them again.
	p.Eval(`window.play = async (setup, ...moves) => {
		const { api } = await import("/static/net.js");
		const { recordWord, statsCard } = await import("/static/stats.js");
		const { code, token, view } = await api("POST /rooms", { body: { in_order: true, ...setup } });
		const views = [view];
		for (const move of moves) {
			const body = { round: views[views.length - 1].round, ...(move.length > 1 ? { type: move } : { type: "guess", guess: move }) };
			views.push(await api("POST /rooms/" + code + "/actions", { body, token }));
		}
		[...views.flatMap((one) => [one, one]), ...views].forEach(recordWord);
		document.querySelector(".stats")?.remove();
		document.querySelector("main").prepend(statsCard() ?? "");
	}`)
	p.Eval(`play({entries: [{word: "ox"}], one_screen: true}, "o", "x")`)
	p.Eval(`play({entries: [{word: "ox"}]}, "skip")`)
	if p.Eval(`document.querySelector(".stats")`) != "" {
		t.Error("a shared screen or a skipped word was counted")
	}
	p.Eval(`play({entries: [{word: "ox"}, {word: "yak"}, {word: "emu"}]}, "o", "x", "next", "resign", "next", "resign")`)
	p.Eval(`play({lang: "fr", entries: [{word: "âne", hint: "il brait", picture: "🐴"}]}, "resign")`)
	seeFigures(p, "4 25% 0 1")
	p.See("Practise my misses in English (2)")
	p.Audit("statistics")
	p.Eval(`play({entries: [{word: "Yak"}, {word: "emu"}]}, "y", "a", "k", "next", "e", "m", "u")`)
	seeFigures(p, "6 50% 2 2")
	p.Press("Practise my misses (1)")
	p.See("My misses")
	awaitKeys(p)
	p.See("il brait")
	p.Type("ane")
	p.See("âne!")
}
