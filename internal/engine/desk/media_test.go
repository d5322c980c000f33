package desk_test

import (
	"bytes"
	"fmt"
	"image/color"
	"testing"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/media"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

func (d teacher) attach(list string, upload []byte) (string, error) {
	file := testkit.Must(media.Read(d.t.Context(), upload))
	return file.Address(), d.AddMedia(d.t.Context(), list, d.key, file)
}

// listWithMedia saves a list whose one word has a picture and a sound.
func (d teacher) listWithMedia() (id string, entry hangman.Entry) {
	id = testkit.Must(d.SaveList(listOf("cat"), d.key.Desk)).ID
	entry.Word = "cat"
	entry.Picture = testkit.Must(d.attach(id, testkit.Drawing(40, 20, color.Black)))
	entry.Sound = testkit.Must(d.attach(id, testkit.Wave([]byte("miaow"))))
	testkit.Must(d.ReplaceList(id, d.key, desk.List{Entries: []hangman.Entry{entry}}, nil))
	return id, entry
}

func TestMediaOutlastsAnUndoAndGoesWithItsList(t *testing.T) {
	d := newTeacher(t)
	id, entry := d.listWithMedia()
	d.edit(id, "dog")
	undone := testkit.Must(d.ReplaceList(id, d.key, desk.List{Entries: []hangman.Entry{entry}}, nil))
	wantEqual(t, "after an undo", undone.Entries[0], entry)
	unused := testkit.Must(d.attach(id, testkit.Wave([]byte("woof"))))

	wantError(t, d.Lists.Delete(id, d.key), nil)
	for _, address := range []string{entry.Picture, entry.Sound, unused} {
		wantError(t, errorOf(d.Media(address)), protocol.ErrNotFound)
	}
	again := testkit.Must(d.SaveList(undone.List, ""))
	wantEqual(t, "saved again", testkit.Must(d.Lists.Use(again.ID)).Entries[0], hangman.Entry{Word: "cat"})
}

func TestMediaLastsAsLongAsItsListAndAtMostADayMore(t *testing.T) {
	db := store.NewMemory()
	newServer(db).teacher(t).listWithMedia()
	for _, row := range testkit.Must(db.Scan(t.Context(), "media", "")) {
		if extra := row.Expires - store.Expiry(keep); extra < 0 || extra > 24*60*60 {
			t.Errorf("%s lasts %d seconds longer", row.Name, extra)
		}
	}
}

func TestAKeptWorksheetKeepsItsPicturesWhenItsListGoes(t *testing.T) {
	d := newTeacher(t)
	list, entry := d.listWithMedia()
	sheet := sheetOf(t, "Pets")
	sheet.Clues = map[string]hangman.Entry{"cat": entry}
	id := testkit.Must(d.KeepWorksheet(sheet, d.key.Desk))
	wantError(t, d.Lists.Delete(list, d.key), nil)
	wantEqual(t, "pictures", len(testkit.Must(d.Pictures(sheet.Clues))), 1)
	wantError(t, errorOf(d.Media(entry.Sound)), protocol.ErrNotFound)

	wantError(t, d.Worksheets.Delete(id, d.key), nil)
	wantError(t, errorOf(d.Pictures(sheet.Clues)), protocol.ErrInvalid)
}

func TestMediaTravelsInTheDesksFile(t *testing.T) {
	school, home := newTeacher(t), newTeacher(t)
	id, entry := school.listWithMedia()
	home.load(school.pack(), desk.Loaded{Added: 1})
	entry.Sound = testkit.Must(school.attach(id, testkit.Wave([]byte("purr"))))
	testkit.Must(school.ReplaceList(id, school.key, desk.List{Entries: []hangman.Entry{entry}}, nil))
	file := school.pack()
	home.load(file, desk.Loaded{Updated: 1})
	home.load(file, desk.Loaded{Known: 1})
	for _, address := range []string{entry.Picture, entry.Sound} {
		wantEqual(t, address, testkit.Must(home.Media(address)), testkit.Must(school.Media(address)))
	}
	other := newTeacher(t)
	forged := altered(t, file, "media", `"audio/wav"`, `"text/html"`)
	wantError(t, errorOf(other.Load(t.Context(), other.key.Desk, forged, 0)), protocol.ErrInvalid)
}

func TestAListAndADeskTakeOnlySoMuchMedia(t *testing.T) {
	d := newTeacher(t)
	var counts []int
	for n := range 3 {
		id := testkit.Must(d.SaveList(listOf("cat"), d.key.Desk)).ID
		var list desk.List
		for {
			word := fmt.Sprint("word", n, "-", len(list.Entries))
			sound, err := d.attach(id, testkit.Wave(append(bytes.Repeat([]byte{9}, 490_000), word...)))
			if err != nil {
				wantError(t, err, protocol.ErrFull)
				break
			}
			list.Entries = append(list.Entries, hangman.Entry{Word: word, Sound: sound})
			testkit.Must(d.ReplaceList(id, d.key, list, nil))
		}
		counts = append(counts, len(list.Entries))
	}
	wantEqual(t, "sounds in each list", counts, []int{42, 42, 18})
}
