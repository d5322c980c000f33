package homework_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/class"
	"github.com/hangman/hangman/internal/engine/deckstore"
	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/engine/homework"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
)

func entries(words string) (all []hangman.Entry) {
	for word := range strings.FieldsSeq(words) {
		all = append(all, hangman.Entry{Word: word})
	}
	return all
}

// The fixture has codes that pages of version 1 gave for this list, each after its name and before what it says.
// Never edit it.
const fixtureWords = "Owl cat élève"

func fixture() (codes map[string]string, lines [][]string) {
	codes = map[string]string{}
	for line := range strings.Lines(string(testkit.Must(os.ReadFile("testdata/codes-1.tsv")))) {
		parts := strings.Split(strings.TrimSpace(line), "\t")
		codes[parts[0]], lines = parts[1], append(lines, parts)
	}
	return codes, lines
}

func TestCodesOfVersion1AreRead(t *testing.T) {
	edition := homework.EditionOf(entries(fixtureWords))
	_, lines := fixture()
	for _, line := range lines {
		code := homework.FindCodes(line[1], 9)[0]
		marks, fits := code.Marks(len(edition))
		if !code.IsSound || !fits || code.Tag != edition.Tag() || code.Name != line[0] || fmt.Sprint(marks) != line[2] {
			t.Errorf("%s gives %+v with %v", line[1], code, marks)
		}
	}
}

func TestACodeIsFoundHoweverItWasPassedOn(t *testing.T) {
	codes, _ := fixture()
	code := codes["Ada"]
	for _, text := range []string{
		"[16:02] Mum: hm i think this is it: " + code + " thanks",
		"**" + code + "**.", "\u202b" + code + "\u202c", "code" + code, code + "done",
		strings.ToLower(code), strings.ReplaceAll(code, "-", " "), strings.ReplaceAll(code, "-", ""),
		strings.ReplaceAll(code, "-", "–"), strings.Replace(code, "-", "-\r\n", 3),
		strings.NewReplacer("0", "O", "1", "l").Replace(code),
		"> " + strings.Replace(code, "-", "-\n> ", 3),
	} {
		if found := homework.FindCodes(text, 9); len(found) != 1 || !found[0].IsSound || found[0].Name != "Ada" {
			t.Errorf("%q gives %+v", text, found)
		}
	}
	if found := homework.FindCodes(code[:16]+"\n"+code+" "+code, 9); len(found) != 3 || found[0].IsSound || !found[1].IsSound {
		t.Errorf("got %+v", found)
	}
}

func TestEverySlipInACodeIsNoticed(t *testing.T) {
	codes, _ := fixture()
	code := codes["Ada"]
	for i := range code {
		for _, slip := range []string{code[:i] + "U" + code[i+1:], code[:i] + code[i+1:]} {
			found := homework.FindCodes("here "+slip+" bye", 9)
			if code[i] != '-' && (len(found) != 1 || found[0].IsSound) {
				t.Errorf("%s gives %+v", slip, found)
			}
		}
	}
}

func TestCodesEnterTheGridOnceAndNeverMakeAWordKnown(t *testing.T) {
	db := store.NewMemory()
	desks := desk.New(db, room.New(db, deckstore.New(db), room.Options{}), desk.Options{})
	key := testkit.Must(desks.Unlock(testkit.Must(desks.Create()).Token))
	save := func(title, words string) class.ListName {
		return class.ListName{Saved: testkit.Must(desks.SaveList(desk.List{Title: title, Entries: entries(words)}, key.Desk)).ID}
	}
	week1, week2 := save("Week 1", "cat élève owl"), save("Week 2", "dog")
	c, _, err := desks.Classes.Create(class.Setup{Name: "4B", Pupils: []string{"Ada L.", "Zoe", "Bo"}}, key.Desk)
	testkit.Must(0, err)
	codes, _ := fixture()
	collect := func(pile homework.Pile, want string) {
		t.Helper()
		var got []string
		for _, r := range testkit.Must(homework.Collect(t.Context(), desks, c.ID, key, pile)) {
			got = append(got, strings.TrimSpace(fmt.Sprint(r.Fate, " ", r.Pupil+r.List)))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("got %q, want %s", got, want)
		}
	}
	chat := strings.Join([]string{codes["Ada"], codes["Zoë"], codes["محمد"], codes["Ada"], codes["Ada"][:20], "HM2-ABCDE-FGHJK"}, "\n")
	collect(homework.Pile{ListName: week2, Text: codes["Ada"]}, "other_list Week 1")
	collect(homework.Pile{ListName: week1, Text: chat}, "entered Ada L., entered Zoe, no_pupil, repeated Ada L., mistyped, later")

	testkit.Must(0, desks.NoteExport(week1.Saved, key, homework.EditionOf(entries(fixtureWords))))
	testkit.Must(desks.ReplaceList(week1.Saved, key, desk.List{Entries: entries("ant cat owl")}, nil))
	asked := testkit.Must(homework.Collect(t.Context(), desks, c.ID, key, homework.Pile{ListName: week1, Text: "Bo's mum: " + codes["محمد"]}))[0]
	collect(homework.Pile{ListName: week1, Text: codes["محمد"] + " " + codes["Zoë"], Pupils: map[string]string{asked.Run: c.Pupils[2].ID}},
		"entered Bo, repeated Zoe")
	collect(homework.Pile{ListName: week1, Text: codes["Ada"] + " " + codes["ada"]}, "no_pupil, no_pupil")
	again := testkit.Must(homework.Collect(t.Context(), desks, c.ID, key, homework.Pile{ListName: week1, Text: codes["Ada"]}))[0]
	if asked.Before != "Bo's mum:" || fmt.Sprint(again.Dropped) != "[élève]" {
		t.Errorf("got %+v and %+v", asked, again)
	}

	grid := testkit.Must(testkit.Must(desks.Classes.Read(t.Context(), c.ID, key)).Grid(class.Scope{ListName: week1}))
	var rows []string
	for _, row := range grid.Pupils {
		rows = append(rows, fmt.Sprint(row.States, row.Reported))
	}
	if want := "[[not_met met met] [1 2] [not_met shaky met] [1 2] [not_met not_met shaky] [2]]"; fmt.Sprint(rows) != want {
		t.Errorf("got %v", rows)
	}
}
