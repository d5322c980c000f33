//go:build linux

package bounds

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"net/http"
	"testing"

	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/wordlist"
)

func TestNoPictureTakesTooMuchMemory(t *testing.T) {
	var deep bytes.Buffer
	must(0, png.Encode(&deep, image.NewNRGBA64(image.Rect(0, 0, 3600, 3600))))
	for _, file := range [][]byte{deep.Bytes(), testkit.Drawing(640, 20_000, color.Black)} {
		s := start(t)
		list := s.call("POST /lists", "", object{"entries": entries(1, 1)})
		s.within(mostPerRequest, func() {
			s.call("POST /lists/"+list.text("id")+"/media", list.text("token"), string(file)).
				want(t, http.StatusCreated, "picture")
		})
	}
}

func TestADeskThatIsFullOfMediaCanBeDownloadedAndLoaded(t *testing.T) {
	const lists, sounds = 3, 34
	s, random := start(t), rand.NewChaCha8([32]byte{})
	desk := s.call("POST /desks", "", nil).text("token")
	for range lists {
		path := "/lists/" + s.call("POST /lists", desk, object{"entries": entries(1, 1)}).text("id")
		words := make([]wordlist.Entry, sounds)
		for i := range words {
			noise := make([]byte, 490_000)
			must(random.Read(noise))
			sound := s.call("POST "+path+"/media", desk, string(testkit.Wave(noise))).want(t, http.StatusCreated, "")
			words[i] = wordlist.Entry{Word: fmt.Sprint("word", i), Sound: sound.text("sound")}
		}
		s.call("PUT "+path, desk, object{"entries": words}).want(t, http.StatusOK, "")
	}
	var file string
	s.within(mostPerRequest, func() { file = s.call("GET /desk/file", desk, nil).want(t, http.StatusOK, "").body })

	other := start(t)
	desk = other.call("POST /desks", "", nil).text("token")
	other.within(mostPerRequest, func() {
		loaded := other.call("POST /desk/file", desk, file)
		for loaded.status == http.StatusServiceUnavailable { // it goes on where it stopped
			loaded = other.call("POST /desk/file", desk, file)
		}
		loaded.want(t, http.StatusOK, fmt.Sprint(`"added":`, lists))
	})
}
