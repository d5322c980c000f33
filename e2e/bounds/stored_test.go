//go:build linux

package bounds

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/hangman/hangman/internal/testkit"
)

// onDisk returns the bytes of the database and its log.
func (s server) onDisk() []byte {
	path := filepath.Join(s.dir, "server.db")
	log, _ := os.ReadFile(path + "-wal")
	return append(must(os.ReadFile(path)), log...)
}

// stopAndWant stops the server, and fails the test if it leaves more than so many kilobytes.
func (s server) stopAndWant(most int) {
	s.t.Helper()
	must(0, s.Cmd.Process.Signal(syscall.SIGTERM))
	must(0, s.Cmd.Wait())
	if size := len(s.onDisk()) >> 10; size > most {
		s.t.Errorf("%d KB are stored, want at most %d", size, most)
	}
}

const emptyKilobytes = 64

func TestWordsAreStoredOnceAndGoWithTheirLastRoom(t *testing.T) {
	s := start(t)
	var opened []answer
	for n := range 20 {
		opened = append(opened, s.call(rooms, "", object{"list": "en/all", "title": fmt.Sprint("class ", n)}))
	}
	s.stopAndWant(1600)
	s.Start()
	for _, room := range opened {
		s.call("DELETE /rooms/"+room.text("code"), room.text("token"), nil).want(t, http.StatusNoContent, "")
	}
	s.stopAndWant(emptyKilobytes)
}

func TestWhatIsRefusedIsNotStored(t *testing.T) {
	s := start(t, "--max-rooms", "1")
	words := entries(1, 50_000)
	s.call(rooms, "", object{"entries": words, "preset": "duel", "teams": 3}).want(t, refused, "")
	room := s.call(rooms, "", object{"entries": entries(2, 3), "name": "Ada"})
	s.call(rooms, "", object{"entries": words}).want(t, http.StatusConflict, "")
	path := "/rooms/" + room.text("code")
	s.call("POST "+path+"/actions", room.text("token"), object{"type": "start"})
	s.call("PUT "+path+"/setup", room.text("token"), object{"entries": words}).want(t, http.StatusConflict, "")
	s.stopAndWant(emptyKilobytes)
}

func TestTextsAreStoredAsTheyWereChecked(t *testing.T) {
	s := start(t)
	desk := s.call("POST /desks", "", nil).text("token")
	padded := "a" + strings.Repeat(" ", 1_000_000) + "b"
	for _, route := range []string{rooms, "POST /lists", "POST /puzzles", worksheets} {
		body := object{"title": padded, "entries": []object{{"word": padded, "hint": padded}}}
		if route == worksheets {
			body["keep"] = true
		}
		if got := s.call(route, desk, body); got.status >= 300 {
			t.Errorf("%s: got %d %.200s", route, got.status, got.body)
		}
	}
	s.stopAndWant(emptyKilobytes)
}

func TestAFullServerTakesNothingNewButPlaysOn(t *testing.T) {
	s := start(t, "--max-storage", "1")
	class := s.call(rooms, "", object{"preset": "race", "entries": entries(1, 3)})
	list := s.call("POST /lists", "", object{"entries": entries(1, 3)})
	large := s.call(rooms, "", object{"entries": entries(2, 80_000)}).want(t, http.StatusCreated, "")
	for words, status := range map[int]int{2: http.StatusOK, 4: http.StatusConflict} {
		s.call("PUT /lists/"+list.text("id"), list.text("token"), object{"entries": entries(1, words)}).want(t, status, "")
	}
	s.call(rooms, "", object{"entries": entries(3, 3)}).want(t, http.StatusConflict, "1 MB")
	s.call("POST /rooms/"+class.text("code")+"/players", "", object{"name": "Ada"}).want(t, http.StatusCreated, "")
	s.call("DELETE /rooms/"+large.text("code"), large.text("token"), nil)
	s.call(rooms, "", object{"entries": entries(3, 3)}).want(t, http.StatusCreated, "")
}

func TestNamesAndWordsLeaveTheDiskWithTheirRoom(t *testing.T) {
	for name, args := range map[string][]string{"deleted": nil, "expired": {"--keep", "2s"}} {
		t.Run(name, func(t *testing.T) {
			s := start(t, args...)
			isStored := func(text string) bool { return bytes.Contains(s.onDisk(), []byte(text)) }
			room := s.call(rooms, "", object{"preset": "race", "entries": []object{{"word": "quokka"}}})
			path, host := "/rooms/"+room.text("code"), room.text("token")
			s.call("POST "+path+"/players", "", object{"name": "Wilhelmina"})
			s.call("POST "+path+"/actions", host, object{"type": "start"})
			s.call("POST "+path+"/actions", host, object{"type": "end"}).want(t, http.StatusOK, "")
			if !isStored("Wilhelmina") || !isStored("quokka") {
				t.Fatal("there is nothing to erase")
			}
			if args == nil {
				s.call("DELETE "+path, host, nil)
			}
			testkit.Eventually(t, "both are erased", func() bool { return !isStored("Wilhelmina") && !isStored("quokka") })
		})
	}
}

func TestAYearGroupOpensOneLongListAtOnce(t *testing.T) {
	s := start(t)
	list := s.call("POST /lists", "", object{"entries": entries(1, 10_000)}).text("id")
	s.stopAndWant(400)
	s.Start()
	s.within(100, func() {
		var pupils sync.WaitGroup
		for range 200 {
			pupils.Go(func() { s.call(rooms, "", object{"saved": list, "preset": "solo"}).want(t, http.StatusCreated, "") })
		}
		pupils.Wait()
	})
	s.stopAndWant(1500)
}

func TestReviewsInManyAlphabetsFillNoMemory(t *testing.T) {
	s := start(t, "--rate-limit", "0")
	s.within(200, func() { // the collector lets 100 MB grow to twice that
		for _, letter := range "àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþāăąćĉċčďđēĕėęěĝğġģĥħĩīĭįĵķĺļľł" {
			words := []object{{"word": "cat" + string(letter)}}
			room := s.call(rooms, "", object{"preset": "solo", "lang": "en", "strict_accents": true, "entries": words})
			path, token := "/rooms/"+room.text("code"), room.text("token")
			s.call("POST "+path+"/actions", token, object{"type": "guess", "round": 1, "guess": "e"})
			s.call("POST "+path+"/actions", token, object{"type": "resign", "round": 1})
			s.call("GET "+path+"/review", token, nil).want(t, http.StatusOK, "")
		}
	})
}

func TestAReviewOfTheLongestWordsTakesLittleMemory(t *testing.T) {
	s := start(t)
	short := entries(1, 100_000)
	words := make([]object, 19_000)
	for i := range words {
		var word strings.Builder
		for part := range 27 {
			word.WriteString(short[(i*27+part*part*131)%len(short)].Word)
		}
		words[i] = object{"word": word.String()}
	}
	s.within(mostPerRequest, func() {
		room := s.call(rooms, "", object{"entries": words})
		path, token := "/rooms/"+room.text("code"), room.text("token")
		s.call("POST "+path+"/actions", token, object{"type": "guess", "round": 1, "guess": "e"})
		s.call("POST "+path+"/actions", token, object{"type": "resign", "round": 1})
		s.call("GET "+path+"/review", token, nil).want(t, http.StatusOK, "")
	})
}
