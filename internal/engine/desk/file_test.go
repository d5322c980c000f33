package desk_test

import (
	"archive/zip"
	"bytes"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/engine/token"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
)

func (d teacher) pack() []byte {
	var file bytes.Buffer
	wantError(d.t, d.Pack(d.t.Context(), d.key.Desk, &file), nil)
	return file.Bytes()
}

func (d teacher) load(file []byte, want desk.Loaded) {
	d.t.Helper()
	wantEqual(d.t, "loaded", testkit.Must(d.Load(d.t.Context(), d.key.Desk, file, 0)), want)
}

func (d teacher) edit(id, word string) { testkit.Must(d.ReplaceList(id, d.key, listOf(word), nil)) }

func (d teacher) words() (words []string) {
	for _, thing := range testkit.Must(d.Things(d.t.Context(), d.key.Desk, "list")) {
		words = append(words, thing.Sample...)
	}
	return slices.Sorted(slices.Values(words))
}

func TestADeskGoesHomeAndBack(t *testing.T) {
	school, home, ctx := newTeacher(t), newTeacher(t), t.Context()
	school.fill()
	file := school.pack()
	home.load(file, desk.Loaded{Added: 6})
	home.want(everything...)
	home.load(file, desk.Loaded{Known: 6})
	school.load(home.pack(), desk.Loaded{Known: 6})
	for _, kind := range []string{"list", "worksheet", "puzzle", "challenge", "room", "match"} {
		wantEqual(t, "the date of the "+kind, home.first(kind).Made, school.first(kind).Made)
	}
	sheet := func(d teacher) desk.Worksheet { return testkit.Must(d.Worksheets.Open(d.first("worksheet").ID, d.key)) }
	wantEqual(t, "the worksheet", sheet(home), sheet(school))
	report := func(d teacher) any { return testkit.Must(d.Match(ctx, d.first("match").ID, d.key)).Report }
	wantEqual(t, "the report", report(home), report(school))
	visits := home.visits(t, home.first("challenge").ID, home.key)
	wantEqual(t, "the visits", visits, []string{"Bo, try 1, won: q u o k k a"})

	// The room follows the list that came with it.
	home.edit(home.first("list").ID, "loup")
	host := home.Seat(home.first("room").ID, home.key)
	ada := testkit.Must(host.Invite(protocol.Join{Name: "Ada"}))
	testkit.Must(host.Act(ctx, protocol.Action{Type: protocol.ActionStart}))
	guess(t, ada, "loup")
	testkit.Must(home.Accept(ctx, home.first("challenge").ID, "Cy", ""))
	school.load(home.pack(), desk.Loaded{Added: 1, Updated: 2, Known: 4})
	wantEqual(t, "the words", school.words(), []string{"loup"})
}

func TestLoadingLosesNoEditOfAList(t *testing.T) {
	school, home := newTeacher(t), newTeacher(t)
	id := testkit.Must(school.SaveList(listOf("chat"), school.key.Desk)).ID
	monday := school.pack()
	home.load(monday, desk.Loaded{Added: 1})
	school.edit(id, "loup")
	school.load(monday, desk.Loaded{Known: 1})
	wantEqual(t, "after an old file", school.words(), []string{"loup"})

	home.edit(home.first("list").ID, "lion")
	school.load(home.pack(), desk.Loaded{Copied: 1})
	school.load(home.pack(), desk.Loaded{Known: 1})
	wantEqual(t, "after edits in both places", school.words(), []string{"lion", "loup"})

	home.load(school.pack(), desk.Loaded{Known: 1, Copied: 1})
	school.edit(id, "ours")
	home.load(school.pack(), desk.Loaded{Known: 1, Updated: 1})
	wantEqual(t, "after more trips", home.words(), []string{"lion", "ours"})
}

func TestAnEditThatWasMadeBeforeStillTravels(t *testing.T) {
	school, home := newTeacher(t), newTeacher(t)
	id := testkit.Must(school.SaveList(listOf("chat"), school.key.Desk)).ID
	school.edit(id, "loup")
	school.edit(id, "chat")
	home.load(school.pack(), desk.Loaded{Added: 1})
	school.edit(id, "loup")
	school.load(home.pack(), desk.Loaded{Known: 1})
	home.load(school.pack(), desk.Loaded{Updated: 1})
	wantEqual(t, "at home", home.words(), []string{"loup"})
}

func TestLoadingDoesNotLengthenTheKeepingOfResults(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		school := newTeacher(t)
		school.fill()
		file := school.pack()
		time.Sleep(year - time.Hour)
		home := newTeacher(t)
		home.load(file, desk.Loaded{Added: 6})
		time.Sleep(2 * time.Hour)
		wantEqual(t, "matches", len(testkit.Must(home.Things(t.Context(), home.key.Desk, "match"))), 0)
		home.load(file, desk.Loaded{Known: 5, Expired: 1})
	})
}

// altered returns a desk's file with a text replaced in the entries of one kind.
func altered(t *testing.T, file []byte, kind, from, to string) []byte {
	var out bytes.Buffer
	w, found := zip.NewWriter(&out), false
	for _, entry := range testkit.Must(zip.NewReader(bytes.NewReader(file), int64(len(file)))).File {
		text := string(testkit.Must(io.ReadAll(testkit.Must(entry.Open()))))
		if strings.HasPrefix(entry.Name, kind) {
			found = found || strings.Contains(text, from)
			text = strings.Replace(text, from, to, 1)
		}
		testkit.Must(io.WriteString(testkit.Must(w.Create(entry.Name)), text))
	}
	if err := w.Close(); err != nil || !found {
		t.Fatalf("%s is in no %s (%v)", from, kind, err)
	}
	return out.Bytes()
}

func TestABadFileLoadsNothing(t *testing.T) {
	school, home := newTeacher(t), newTeacher(t)
	school.fill()
	file := school.pack()
	flipped := bytes.Clone(file)
	flipped[bytes.Index(file, []byte("worksheet/"))+40] ^= 1
	for want, files := range map[string][][]byte{
		"not the file of a desk": {nil, []byte("cat\ndog\n")},
		"later release": {
			altered(t, file, "desk", `"format":1`, `"format":2`),
			altered(t, file, "outcome", `"format":1`, `"format":9`),
		},
		"damaged": {
			file[:len(file)/2], flipped,
			altered(t, file, "worksheet", `"start":{"row":`, `"start":{"row":99`),
			altered(t, file, "worksheet", `"puzzles":[`, `"puzzles":[null,`),
			altered(t, file, "puzzle", `"puzzle":`, `"other":`),
			altered(t, file, "list", `"chat"`, `"123"`),
			altered(t, file, "challenge", `"lives":3`, `"lives":99`),
		},
		"larger than any": {
			altered(t, file, "list", `{`, "{"+strings.Repeat(" ", 33<<20)),
			altered(t, file, "list", `"entries":[`, `"entries":[`+strings.Repeat("{},", 600_000)),
		},
	} {
		for i, bad := range files {
			if _, err := home.Load(t.Context(), home.key.Desk, bad, 0); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("file %d: got %v, want %q", i, err, want)
			}
		}
	}
	home.want()
}

func TestAFileHoldsNoWayIn(t *testing.T) {
	d := newTeacher(t)
	d.fill()
	file := d.pack()
	for _, entry := range testkit.Must(zip.NewReader(bytes.NewReader(file), int64(len(file)))).File {
		text := string(testkit.Must(io.ReadAll(testkit.Must(entry.Open()))))
		if strings.Contains(text, d.key.Desk) || strings.Contains(text, token.Digest(d.key.Token)) {
			t.Errorf("%s is %s", entry.Name, text)
		}
	}
}

func TestALoadThatRunsOutOfTimeGoesOnWhereItStopped(t *testing.T) {
	school, home := newTeacher(t), newTeacher(t)
	school.fill()
	file := school.pack()
	const things = 6
	for range 2*things - 1 { // each try takes one step, and each thing is checked and then stored
		_, err := home.Load(t.Context(), home.key.Desk, file, time.Nanosecond)
		wantError(t, err, desk.ErrUnfinished)
	}
	home.load(file, desk.Loaded{Added: things})
	home.want(everything...)
	home.load(file, desk.Loaded{Known: things})
}

func TestCommasInHintsDoNotMakeAFileTooLarge(t *testing.T) {
	school, home := newTeacher(t), newTeacher(t)
	list := listOf("chat")
	list.Entries = nil
	for n := range 500 {
		word := string([]rune{'a' + rune(n%26), 'a' + rune(n/26)})
		list.Entries = append(list.Entries, wordlist.Entry{Word: word, Hint: `"` + strings.Repeat(",", 990)})
	}
	testkit.Must(school.SaveList(list, school.key.Desk))
	home.load(school.pack(), desk.Loaded{Added: 1})
}
