//go:build linux

package browser

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/describe"
	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/engine/homework"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/internal/engine/spelling"
	"github.com/hangman/hangman/internal/export"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
)

// realWords have what random letters lack: notes, ligatures, clusters, marks and joined letters.
var realWords = map[string]string{
	"en": "(the) cinema|colour/color|don't|ice-cream|3.5 kg|p.m.|Yes, please!|café|I|NATO",
	"fr": "cœur|l’élève|Noël|garçon|où|beau/belle|l'«eau»",
	"de": "Straße|der/die Deutsche|ÜBUNG|Lehrer/in|STRASSE",
	"es": "niño|alto/a|¿qué tal?|el/la doctor/a|pingüino",
	"tr": "ıslak|iyi|İstanbul|IŞIK|ağaç",
	"ro": "pește|ţară|înger",
	"vi": "người|đường|Việt Nam",
	"nl": "ijs|IJsland|vĳf|één",
	"cy": "llan|Llanfair|dŵr|rhwng",
	"hu": "asszony|dzsem|gyöngy",
	"el": "άλογο|ΓΑΪΔΑΡΟΣ|γάιδαρος|σπίτι|λόγος",
	"ru": "ёж|молоко́|чай",
	"he": "שָׁלוֹם|ג׳ירפה|צה״ל",
	"ar": "كِتَاب|مدرسة|الـعـربية|أسد",
	"fa": "کتاب|می\u200cروم",
	"hi": "क्षमा|हिन्दी|ज़मीन|स्त्री",
	"bn": "বিদ্যালয়|স্কুল",
	"ta": "தமிழ்|பள்ளி",
	"th": "น้ำ|โรงเรียน|ช้าง",
	"ja": "がっこう|コーヒー|～さん|食べる|ちょっと まって",
	"ko": "닭|고양이|사과 나무|괜찮아",
	"zh": "熊猫|你好|猫",
}

// parityLists returns the real words, and random ones in one language of each script that has an alphabet.
func parityLists(random *rand.Rand) map[string][]string {
	lists, seen := map[string][]string{}, map[string]bool{}
	for lang, words := range realWords {
		lists[lang] = strings.Split(words, "|")
	}
	for _, lang := range hangman.Languages() {
		keys := testkit.Must(hangman.NewAlphabet(lang)).Keys()
		for name, script := range unicode.Scripts {
			if len(keys) == 0 || seen[name] || !unicode.Is(script, []rune(keys[0])[0]) {
				continue
			}
			seen[name] = true
			for range 4 {
				var word string
				for range 2 + random.IntN(5) {
					word += keys[random.IntN(len(keys))]
				}
				lists[lang] = append(lists[lang], word)
			}
		}
	}
	return lists
}

// A step is a move, and what the engine showed after it.
type step struct{ Type, Text, Shows string }

// parityGames plays a list in the engine, as a pupil's practice is played.
func parityGames(random *rand.Rand, d *deck.Deck, settings protocol.Settings) (steps []step, games int) {
	m := testkit.Must(match.New(settings, len(d.Entries), "", 1)).ForPupil(match.Pupil{})
	secret := match.Secret{Alphabet: d.Alphabet, Notes: true, Keys: spelling.Keys(d.Alphabet, d.Entries)}
	secret.ObsoleteKana = match.NeedsObsoleteKana(d.Alphabet, d.Entries)
	deal := func() {
		if m.WantsWord() {
			secret.Entry = d.Entries[m.Number]
			m = testkit.Must(m.Deal(secret, 1))
		}
	}
	for deal(); m.Phase != protocol.PhaseOver; {
		a := randomMove(random, m, d)
		next, err := m.Apply(match.HostID, match.Action{Action: a}, 1)
		m = next
		deal()
		s := step{Type: string(a.Type), Text: a.Guess + a.Answer, Shows: shownBy(describe.View(m.View(match.HostID, 1), message.English))}
		if err != nil {
			s.Shows = "refused: " + message.English.Sentence(err)
		}
		steps = append(steps, s)
	}
	return steps, m.Number
}

func randomMove(random *rand.Rand, m *match.Match, d *deck.Deck) protocol.Action {
	a := protocol.Action{Type: protocol.ActionGuess, Round: m.Round}
	board, luck := m.View(match.HostID, 1).Board, random.IntN(100)
	letters, keys := d.Alphabet.Split(m.Secret.Word), d.Alphabet.Keys()
	switch {
	case m.Phase == protocol.PhaseBetween:
		a.Type = protocol.ActionNext
	case luck < 3:
		a.Type = protocol.ActionResign
	case m.IsSpelling():
		a.Type, a.Answer = protocol.ActionAnswer, randomWord(random, m.Secret.Word, d)
	case luck < 12 && board.NextHint != "":
		a.Type = protocol.ActionHint
	case luck < 30:
		a.Guess = randomWord(random, m.Secret.Word, d)
	case luck < 35:
		a.Guess = []string{"7", "é", "Ж", "ß", "İ", "?!"}[random.IntN(6)]
	case luck < 60:
		a.Guess = d.Alphabet.Upper(keys[random.IntN(len(keys))])
	default:
		a.Guess = letters[random.IntN(len(letters))]
	}
	if a.Type == protocol.ActionGuess && (strings.TrimSpace(a.Guess) == "" || strings.ContainsAny(a.Guess, "\"\u200c")) {
		a.Guess = "7" // the form sends no blank, and the engine's message would escape the others
	}
	return a
}

// randomWord returns a word as a pupil might type it.
func randomWord(random *rand.Rand, word string, d *deck.Deck) string {
	forms := spelling.FormsOf(hangman.Entry{Word: word})
	text := forms[random.IntN(len(forms))].Text
	pieces := hangman.Split(text)
	at := random.IntN(len(pieces))
	switch random.IntN(9) {
	case 0:
		return strings.ToUpper(text)
	case 1:
		return norm.NFD.String(strings.ToLower(text))
	case 2:
		isAccent := func(r rune) bool { return r >= '\u0300' && r <= '\u036f' }
		return norm.NFC.String(string(slices.DeleteFunc([]rune(norm.NFD.String(text)), isAccent)))
	case 3:
		return strings.NewReplacer("ß", "ss", "œ", "oe", "’", "'", " ", "").Replace(text) + "."
	case 4:
		return strings.Join(slices.Insert(pieces, at, pieces[at]), "")
	case 5:
		pieces[at] = d.Alphabet.Keys()[random.IntN(len(d.Alphabet.Keys()))]
		return strings.Join(pieces, "")
	case 6:
		return d.Entries[random.IntN(len(d.Entries))].Word
	}
	return text
}

// shownBy says of a view what parityDriver says of the page.
func shownBy(v protocol.View) string {
	b := v.Board
	parts := []string{string(v.Phase), v.Status, v.News, strings.Join(v.Facts, "")}
	if b.Spelling != nil {
		return strings.Join(append(parts, strings.Join(b.Spelling.Notes, ""), strings.Join(b.Spelling.Keys, "")), "|")
	}
	var keys, missed string
	for _, key := range b.Keys {
		keys += key.Upper + string(key.State)
	}
	for _, letter := range b.Letters {
		if letter.Missed {
			missed += letter.Text
		}
	}
	lives := message.English.Text("game.lives", "left", b.TurnsLeft, "n", b.Lives)
	return strings.Join(append(parts, b.Spoken, missed, lives, b.Hint, keys, fmt.Sprint(b.NextHint != "")), "|")
}

// parityDriver plays steps through the page's own controls, and returns the first that shows something else.
const parityDriver = `async (steps) => {
	const one = (selector) => document.querySelector(selector);
	const all = (selector, text = (el) => el.textContent) => [...document.querySelectorAll(selector)].map(text).join("");
	const buttons = () => one(".game > .actions").children;
	const settle = () => new Promise((done) => {
		const channel = new MessageChannel();
		channel.port1.onmessage = done;
		channel.port2.postMessage(0);
	});
	for (const [i, step] of steps.entries()) {
		await settle();
		one(".peek button")?.click();
		const box = one("[name=" + step.Type + "]");
		if (box) {
			box.value = step.Text;
			box.form.dispatchEvent(new Event("submit"));
		} else {
			buttons()[["next", "hint", "resign"].indexOf(step.Type)].click();
		}
		await settle();
		const parts = [one(".game").dataset.phase, all(".status"), all(".news"), all(".pills")];
		if (one(".speller")) parts.push(all(".faults"), all(".accents"));
		else parts.push(one(".letters").ariaLabel, all(".letter.missed"), all(".hearts + span"), all(".hint bdi"),
			all(".keys button", (key) => key.textContent + key.dataset.state), !buttons()[1].hidden);
		const shows = one(".news strong") ? "refused: " + all(".news") : parts.join("|");
		if (shows !== step.Shows) return "step " + i + ", " + step.Type + " " + step.Text + ":\npage   " + shows + "\nengine " + step.Shows;
	}
	return "";
}`

func TestAnExportedPageShowsTheEnginesBoards(t *testing.T) {
	t.Parallel()
	random, p, dir := rand.New(rand.NewPCG(18, 1)), testkit.StartBrowser(t, testkit.Desktop), t.TempDir()
	lists, games := parityLists(random), 0
	for _, lang := range hangman.Languages() {
		if lists[lang] == nil {
			continue
		}
		list := &wordlist.List{Lang: lang}
		for i, word := range lists[lang] {
			list.Entries = append(list.Entries, hangman.Entry{Word: word, Hint: []string{"a clue", ""}[i%2]})
		}
		isNative := slices.Contains(hangman.NativeLanguages(), lang)
		for i, activity := range []record.Activity{record.Spelling, record.Hangman, record.Hangman} {
			if i == 2 && realWords[lang] == "" {
				break
			}
			request := homework.Request{Activities: []record.Activity{activity}, InOrder: true}
			request.NativeLetters, request.StrictAccents = i == 2 && isNative, i == 2 && !isNative
			request.Hints = []protocol.Hints{protocol.HintsShown, protocol.HintsOnRequest, protocol.HintsOff}[random.IntN(3)]
			settings := protocol.Settings{WholeList: true, Lives: 2 + random.IntN(6), Hints: request.Hints}
			if activity == record.Spelling {
				settings.Activity = protocol.ActivitySpelling
			}
			steps, n := parityGames(random, testkit.Must(deck.Uploaded(*list, request.Options)), settings)
			games += n
			h := export.Homework{Lives: settings.Lives, Theme: "stick", Locale: message.English}
			h.Lists = append(h.Lists, testkit.Must(request.Make(t.Context(), list)))
			file := filepath.Join(dir, fmt.Sprint(lang, i, ".html"))
			testkit.Must(0, os.WriteFile(file, testkit.Must(h.Page()), 0o600))
			p.Open("file://" + file)
			if differs := p.Eval("(" + parityDriver + ")(" + string(testkit.Must(json.Marshal(steps))) + ")"); differs != "" {
				t.Errorf("%s, %s with %+v: %s", lang, activity, request.Options, differs)
			}
			p.Eval("localStorage.clear()")
		}
	}
	t.Log(games, "games in", len(lists), "languages")
	if games < 500 {
		t.Errorf("only %d games were played", games)
	}
}
