package api_test

import (
	"bytes"
	"fmt"
	"image/color"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

// listWithMedia saves a list of one word, whose only clues are a picture and a sound.
func (c caller) listWithMedia() (id string, entry hangman.Entry) {
	id = decode[receipt](c.t, c.ok("POST /lists", `{"entries":[{"word":"zebra"}]}`)).ID
	upload := func(file []byte) hangman.Entry {
		return decode[hangman.Entry](c.t, c.ok("POST /lists/"+id+"/media", string(file)))
	}
	entry.Picture = upload(testkit.Drawing(40, 20, color.Black)).Picture
	entry.Sound = upload(testkit.Wave([]byte("neigh"))).Sound
	const list = `{"entries":[{"word":"zebra","reading":"zeb-ra","picture":%q,"sound":%q}]}`
	c.ok("PUT /lists/"+id, fmt.Sprintf(list, entry.Picture, entry.Sound))
	return id, entry
}

func TestAPictureAndASoundComeWithTheHintAndAReadingWithTheWord(t *testing.T) {
	c := newCaller(t).withDesk()
	id, entry := c.listWithMedia()
	text := c.ok("POST /rooms", `{"saved":"`+id+`"}`)
	if strings.Contains(text, "/media/") || strings.Contains(text, "zeb") {
		t.Errorf("too much is given away: %s", text)
	}
	act := "POST /rooms/" + decode[protocol.Ticket](t, text).Code + "/actions"
	text = c.ok(act, `{"type":"hint","round":1}`)
	b := decode[protocol.View](t, text).Board
	if b.Picture != entry.Picture || b.Sound != entry.Sound || b.Misses != 0 || strings.Contains(text, "zeb") {
		t.Errorf("the hint gives %s", text)
	}
	if strings.Contains(text, id) {
		t.Error("the list's id, which opens all its words, is given away")
	}
	if v := decode[protocol.View](t, c.ok(act, guess("zebra"))); !strings.Contains(v.Status, "zebra (zeb-ra)") {
		t.Errorf("the end says %s", v.Status)
	}
}

func TestMediaIsServedInPartsAndOnlyItsOwnerUploads(t *testing.T) {
	c := newCaller(t).withDesk()
	id, entry := c.listWithMedia()
	request, reply := httptest.NewRequest(http.MethodGet, entry.Sound, nil), httptest.NewRecorder()
	request.Header.Set("Range", "bytes=0-3")
	c.server.ServeHTTP(reply, request)
	if reply.Body.String() != "RIFF" || reply.Header().Get("Content-Type") != "audio/wav" {
		t.Errorf("got %v %s", reply.Header(), reply.Body)
	}
	route := "POST /lists/" + id + "/media"
	c.withDesk().wantStatus(route, string(testkit.Wave(nil)), http.StatusUnauthorized)
	c.wantStatus(route, "", http.StatusUnprocessableEntity)
	c.wantStatus(route, strings.Repeat("x", 11<<20), http.StatusRequestEntityTooLarge)
	c.wantStatus("POST /lists", `{"entries":[{"word":"a","sound":"//elsewhere/a.wav"}]}`, http.StatusUnprocessableEntity)
}

func TestAnUploadedPicturePrintsInPlaceOfItsWord(t *testing.T) {
	c := newCaller(t).withDesk()
	id, entry := c.listWithMedia()
	marks := map[string]string{
		"pdf": "/DCTDecode", "svg": "<use ", "html": "<use ", "text": "[picture]", "csv": "[picture]", "png": "PNG",
	}
	for format, want := range marks {
		for _, kind := range []string{"search", "blanks", "cards"} {
			body := fmt.Sprintf(`{"saved":%q,"clues":true,"key":"no","format":%q,"kind":%q}`, id, format, kind)
			file := decode[struct{ File []byte }](t, c.ok("POST /worksheets", body)).File
			if !bytes.Contains(file, []byte(want)) || bytes.Contains(file, []byte("zebra")) {
				t.Errorf("%s as %s: %.900s", kind, format, file)
			}
		}
	}
	c.ok("DELETE /lists/"+id, "")
	body := fmt.Sprintf(`{"entries":[{"word":"zebra","picture":%q}],"clues":true}`, entry.Picture)
	for _, route := range []string{"POST /worksheets", "POST /puzzles"} {
		if detail := c.refused(route, body).Detail; !strings.Contains(detail, "was deleted") {
			t.Errorf("%s: got %s", route, detail)
		}
	}
}
