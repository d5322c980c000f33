package describe_test

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/describe"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

// The ids of the seats. Nicknames and the word are Greek, so that any plain Latin letter is English.
const (
	spectator = iota
	host
	zoe
	ion
)

var nicknames = []string{"Ζωή", "Ίων"}

// A table is a match that is dealt the same word every round.
type table struct {
	*match.Match
	t   *testing.T
	now match.Millis
}

func sit(t *testing.T, settings protocol.Settings, players int) *table {
	tb := &table{Match: testkit.Must(match.New(settings, 3, "", 1)), t: t, now: 1}
	for _, nickname := range nicknames[:players] {
		joined, _, err := tb.Join(protocol.Join{Name: nickname}, tb.now)
		tb.take(joined, err)
	}
	tb.take(tb.Match, nil)
	return tb
}

// take goes on with a match, and deals if it wants a word.
func (tb *table) take(m *match.Match, err error) *table {
	if err != nil {
		tb.t.Fatal(err)
	}
	tb.Match = m
	if m.WantsWord() {
		greek := testkit.Must(hangman.NewAlphabet("el"))
		return tb.take(m.Deal(match.Secret{Entry: hangman.Entry{Word: "ναι"}, Alphabet: greek}, tb.now))
	}
	return tb
}

func (tb *table) act(id int, a protocol.Action) *table {
	a.Round = tb.Round
	return tb.take(tb.Apply(id, match.Action{Action: a}, tb.now))
}

func (tb *table) do(id int, action protocol.ActionType) *table {
	return tb.act(id, protocol.Action{Type: action})
}

func (tb *table) start() *table { return tb.do(host, protocol.ActionStart) }

func (tb *table) guess(id int, guesses string) *table {
	for guess := range strings.FieldsSeq(guesses) {
		tb.act(id, protocol.Action{Type: protocol.ActionGuess, Guess: guess})
	}
	return tb
}

// wait lets seconds pass, at the end of which one player is heard from.
func (tb *table) wait(seconds match.Millis, heard int) *table {
	tb.now += 1000 * seconds
	return tb.take(tb.See(map[int]match.Millis{heard: tb.now}, 0, tb.now).Tick(tb.now, 0), nil)
}

func (tb *table) seen(id int, l *message.Locale) protocol.View {
	return describe.View(tb.View(id, tb.now), l)
}

var plainLetter = regexp.MustCompile(`[A-Za-z]`)

// want compares the texts that pick takes from a player's view, and checks that none of them goes past the catalog.
func (tb *table) want(id int, pick func(protocol.View) []string, want ...string) *table {
	tb.t.Helper()
	got := pick(tb.seen(id, message.English))
	if !slices.Equal(got, want) {
		tb.t.Errorf("got %q, want %q", got, want)
	}
	translated := pick(tb.seen(id, message.Pseudo))
	if slices.ContainsFunc(translated, plainLetter.MatchString) {
		tb.t.Errorf("there is English in %q", translated)
	}
	return tb
}

func facts(v protocol.View) []string { return v.Facts }

func sentences(v protocol.View) []string { return []string{strings.TrimSpace(v.News + " " + v.Status)} }

func spoken(v protocol.View) []string { return []string{v.Board.Spoken} }

func notes(v protocol.View) (notes []string) {
	for _, side := range v.Sides {
		notes = append(notes, side.Note)
	}
	return notes
}

// names has each side's name, followed by those of its players.
func names(v protocol.View) (names []string) {
	for _, side := range v.Sides {
		names = append(names, side.Name)
		for _, p := range side.Players {
			names = append(names, p.Name)
		}
	}
	return names
}

func TestFacts(t *testing.T) {
	solo := sit(t, protocol.Settings{}, 0)
	solo.want(host, facts, "Word 1", "Score 0", "Streak 0")
	solo.guess(host, "ναι").do(host, protocol.ActionNext).want(host, facts, "Word 2", "Score 1", "Streak 1")
	sit(t, protocol.Settings{Rounds: 1}, 0).want(host, facts)

	race := sit(t, protocol.Settings{Preset: "race"}, 2).want(zoe, facts)
	race.start().guess(zoe, "ναι").want(zoe, facts, "Word 1 of 10", "Score 24")
	race.want(spectator, facts, "Word 1 of 10")

	sit(t, protocol.Settings{Preset: "duel"}, 2).want(ion, facts, "Word 1", "First to 5 points", "Score 0")
	sit(t, protocol.Settings{Preset: "duel", Points: 1}, 1).want(zoe, facts, "First to 1 point")
}

func TestNotes(t *testing.T) {
	race := sit(t, protocol.Settings{Preset: "race", Rounds: 1}, 2).want(host, notes, "", "")
	race.start().guess(zoe, "ν ω").want(host, notes, "1 of 3 · 1 wrong", "0 of 3 · 0 wrong")
	race.wait(30, zoe).want(host, notes, "1 of 3 · 1 wrong", "Away")
	race.do(ion, protocol.ActionResign).want(host, notes, "1 of 3 · 1 wrong", "✗ Not solved")
	race.guess(zoe, "ναι").want(host, notes, "", "")

	sit(t, protocol.Settings{Preset: "race"}, 2).start().guess(ion, "ναι").
		want(zoe, notes, "0 of 3 · 0 wrong", "✓ Solved")
	sit(t, protocol.Settings{Preset: "teams", Teams: 3}, 2).start().guess(zoe, "ω").
		want(zoe, notes, "", "▶ To play", "")
}

func TestSentencesOfSolo(t *testing.T) {
	tb := sit(t, protocol.Settings{Rounds: 2}, 0).want(host, sentences, "Guess a letter.")
	tb.guess(host, "ω").want(host, sentences, "No, not “ω”. Guess a letter.")
	tb.guess(host, "ω").want(host, sentences, "You already tried “ω”. Guess a letter.")
	tb.guess(host, "α").want(host, spoken, "blank, α, blank")
	tb.guess(host, "ν ι").want(host, sentences, "Yes, “ι”! You got it: ναι!")
	tb.do(host, protocol.ActionNext).do(host, protocol.ActionResign)
	tb.want(host, sentences, "You gave up. The word was ναι. You solved 1 of 2.")
}

func TestSentencesOfASharedBoard(t *testing.T) {
	sit(t, protocol.Settings{Preset: "teams"}, 1).want(host, sentences, "Waiting for players to join.")
	tb := sit(t, protocol.Settings{Preset: "teams", Points: 1, Seconds: 20}, 2)
	tb.want(host, sentences, "Start when everyone is here.").want(zoe, sentences, "Waiting for the match to start.")
	tb.start().want(zoe, sentences, "Your turn!").want(ion, sentences, "Team 1 to play.")
	tb.guess(zoe, "ω").want(zoe, sentences, "Ζωή missed with “ω”. Team 2 to play.")
	tb.wait(20, zoe).want(zoe, sentences, "Team 2 ran out of time. Your turn!")
	tb.guess(zoe, "ν α ι").want(ion, sentences, "Ζωή found “ι”. Team 1 got it: ναι. Team 1 wins the match!")

	typed := sit(t, protocol.Settings{Preset: "duel", Typed: true}, 2)
	typed.want(host, sentences, "Type the secret word.").want(zoe, sentences, "The host is choosing a word.")
	sit(t, protocol.Settings{Preset: "duel"}, 2).do(host, protocol.ActionEnd).
		want(zoe, sentences, "The word was skipped. No point. The word was ναι. The match is over.")
}

func TestSentencesOfARace(t *testing.T) {
	tb := sit(t, protocol.Settings{Preset: "race", Rounds: 1}, 2).start()
	tb.want(spectator, sentences, "Everyone is guessing.")
	tb.guess(zoe, "ναι").want(zoe, sentences, "Yes, “ναι”! Solved! Waiting for the others.")
	tb.guess(ion, "ναι").want(host, sentences, "The word was ναι. It is a tie: Ζωή, Ίων.")
}

func TestNamesThatTheProgramGaveAreRendered(t *testing.T) {
	sit(t, protocol.Settings{}, 0).want(host, names, "Player", "Player").
		want(host, func(v protocol.View) []string { return []string{v.You.Name} }, "Player")
	sit(t, protocol.Settings{Preset: "duel", OneScreen: true}, 0).want(host, names, "Player 1", "Player 2")

	tb := sit(t, protocol.Settings{Preset: "teams", Points: 1}, 1)
	for range 2 {
		tb.act(host, protocol.Action{Type: protocol.ActionAddBot, Level: "easy", Team: 2})
	}
	tb.want(zoe, names, "Team 1", "Ζωή", "Team 2", "Bot (easy)", "Bot 2 (easy)")
	const secondBot = 4
	tb.start().guess(zoe, "ω").guess(secondBot, "ν α ι")
	tb.want(zoe, func(v protocol.View) []string { return append(v.Winners, v.Board.Last.Name) }, "Team 2", "Bot 2 (easy)")

	var rows []string
	_, endings := tb.TakeEndings()
	report := describe.Report(record.Sum([]match.Outcome{*endings[0].Outcome}, nil), message.Pseudo)
	for _, p := range slices.Concat(report.Players, report.Teams) {
		rows = append(rows, p.Name+"/"+p.Team)
	}
	want := []string{
		"Ɓóť (éášý)/Ťéáḿ 2", "Ɓóť 2 (éášý)/Ťéáḿ 2", "Ζωή/Ťéáḿ 1",
		"Ťéáḿ 2/", "Ťéáḿ 1/",
	}
	if !slices.Equal(rows, want) {
		t.Errorf("the report has %q", rows)
	}
}

func TestANicknameIsNeverTranslated(t *testing.T) {
	for _, nickname := range []string{"Team 1", "name.player", "{{.number}}"} {
		got := describe.Name(match.Name{Nickname: nickname}, message.Pseudo)
		if got != nickname {
			t.Errorf("%q became %q", nickname, got)
		}
	}
}

func TestOneReadersWordsDoNotReachTheNext(t *testing.T) {
	tb := sit(t, protocol.Settings{Preset: "teams", Points: 1}, 2).start().guess(zoe, "ν α ι")
	before := testkit.Must(json.Marshal(tb.seen(zoe, message.English)))
	tb.seen(zoe, message.Pseudo)
	after := testkit.Must(json.Marshal(tb.seen(zoe, message.English)))
	if string(after) != string(before) {
		t.Errorf("got\n%s\nafter\n%s", after, before)
	}
}

func TestTheClockCountsOneSecond(t *testing.T) {
	for seconds, want := range []string{"0 seconds", "1 second", "2 seconds"} {
		got := message.English.Text("game.seconds", "n", seconds)
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestReviewRows(t *testing.T) {
	judged := []room.Judged{
		{
			Step:   protocol.Step{Guess: "ω", Words: 120, Chance: 0.494, Best: "α", BestChance: 0.996},
			Rating: message.New("verdict.poor"),
		},
		{
			Step:   protocol.Step{Guess: "ν", Hit: true, Words: 1, Chance: 0.125, Best: "ν", BestChance: 0.125},
			Rating: message.New("verdict.best"),
		},
	}
	const want = `Guess | Words left | Chance to win | Best guess | Verdict
ω ✗ | 120 | 49% | α (100%) | Costly
ν ✓ | 1 | 12% | ν (12%) | The best
`
	table := func(l *message.Locale) (text string) {
		for _, row := range describe.Review(judged, l).Rows {
			text += strings.Join(row, " | ") + "\n"
		}
		return text
	}
	if table(message.English) != want || plainLetter.MatchString(table(message.Pseudo)) {
		t.Errorf("got\n%s%s", table(message.English), table(message.Pseudo))
	}
}

func TestAReviewOfASharedBoardSaysWhoGuessedAndWhatItCannotJudge(t *testing.T) {
	judged := []room.Judged{{
		Step:   protocol.Step{Guess: "ω", Words: 3, Chance: 1, Best: "α", BestChance: 1, Side: 2, Unjudged: true},
		Rating: message.New("verdict.unknown"), By: match.Name{Role: match.RoleTeam, Number: 2},
	}}
	review := describe.Review(judged, message.English)
	want := []string{"ω ✗", "Team 2", "–", "–", "–", message.English.Text("verdict.unknown")}
	if !slices.Equal(review.Rows[1], want) || len(review.Rows[0]) != len(want) || review.Steps[0].Name != "Team 2" {
		t.Errorf("got %+v", review)
	}
}
