package api_test

import (
	"context"
	"crypto/rand"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hangman/hangman/internal/server"
	"github.com/hangman/hangman/internal/store"
)

// A stalling store takes its time over each write that holds the word "slow". Opening a room takes two.
type stalling struct {
	store.Store
	delay time.Duration
}

func (s stalling) Put(ctx context.Context, w store.Write) error {
	if strings.Contains(string(w.Data), "slow") {
		time.Sleep(s.delay)
	}
	return s.Store.Put(ctx, w)
}

const (
	smallRoom = `{"entries":[{"word":"cat"},{"word":"dog"},{"word":"owl"}]}`
	slowRoom  = `{"preset":"race","title":"slow","entries":[{"word":"cat"}]}`
)

var largeRoom = `{"preset":"race","title":"slow","entries":[` + strings.Repeat(`{"word":"cat"},`, 6000) + `{"word":"ox"}]}`

func TestLargeWorkLeavesTheShareOfSmallWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := callerOf(t, stalling{store.NewMemory(), 2 * time.Second}, server.Options{RateLimit: 30})
		for range 11 {
			c.ok("POST /rooms", largeRoom)
		}
		c.wantRefused("POST /rooms", largeRoom, "429 too_fast")
		c.ok("POST /rooms", smallRoom)
	})
}

func TestOnlyTheBytesThatHaveArrivedHoldUpLargeUploads(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCaller(t)
		var senders []*io.PipeWriter
		for range 5 {
			body, sender := io.Pipe()
			defer sender.Close()
			senders = append(senders, sender)
			request := httptest.NewRequest(http.MethodPost, "/api/v1/desk/file", body)
			request.ContentLength = 32 << 20
			go func() {
				c.server.ServeHTTP(httptest.NewRecorder(), request)
				body.Close()
			}()
		}
		synctest.Wait()
		padded := smallRoom + strings.Repeat(" ", 3<<20)
		c.ok("POST /rooms", padded)
		for _, sender := range senders[:4] {
			_, _ = sender.Write(make([]byte, 32<<20-1))
		}
		synctest.Wait()
		c.wantRefused("POST /rooms", padded, "429 too_fast")
		c.wantRefused("POST /desk/file", padded, "429 too_fast")
		c.ok("POST /rooms", smallRoom)
	})
}

func TestSmallWorkDoesNotWaitBehindLarge(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := callerOf(t, stalling{store.NewMemory(), 2 * time.Second}, server.Options{})
		list := decode[struct{ ID string }](t, c.ok("POST /lists", smallRoom))
		statuses := make(chan int)
		for range 6 {
			go func() { statuses <- c.send("POST /rooms", largeRoom).Code }()
		}
		synctest.Wait()
		start := time.Now()
		c.ok("POST /rooms", smallRoom)
		c.ok("POST /rooms", `{"saved":"`+list.ID+`"}`)
		c.ok("POST /lists/read", `{"file":"Y2F0CmRvZwo="}`)
		c.ok("POST /worksheets", smallRoom)
		c.ok("POST /rooms", smallRoom+strings.Repeat(" ", 1<<20)) // as large as a workbook with a picture
		if time.Since(start) > 0 {
			t.Errorf("small work waited for %v", time.Since(start))
		}
		counts := map[int]int{}
		for range 6 {
			counts[<-statuses]++
		}
		if counts[http.StatusCreated] != 3 || counts[http.StatusTooManyRequests] != 3 {
			t.Errorf("large work that went one at a time for ten seconds ended with %v", counts)
		}
	})
}

func TestUploadsToRoomsCountAgainstAnAddressesShare(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := callerOf(t, stalling{store.NewMemory(), 2 * time.Second}, server.Options{RateLimit: 30})
		room := c.openClass()
		for range 11 { // of 30 seconds and 0.3 more each second, this leaves less than nothing
			c.ok("POST /rooms", slowRoom)
		}
		c.wantRefused("POST /rooms", smallRoom, "429 too_fast")
		c.as(room.host.Token).wantRefused("PUT "+room.path+"/setup", smallRoom, "429 too_fast")
		c.ok("POST /rooms", `{"list":"en/easy"}`)
		c.as(room.ada.Token).ok("POST "+room.path+"/actions", guess("o"))
	})
}

func TestMadeUpTokensShareTheRateOfTheirAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := callerOf(t, store.NewMemory(), server.Options{RateLimit: 30})
		room := c.openClass()
		c.as(room.ada.Token).ok("GET "+room.path, "")
		for range 10_000 {
			c.as(rand.Text()).send("GET /lists", "")
		}
		c.as(rand.Text()).wantRefused("GET /lists", "", "429 too_fast")
		c.as(room.ada.Token).ok("POST "+room.path+"/actions", guess("o"))
	})
}

func TestAWorksheetsTextsAreTreatedAsARoomsAre(t *testing.T) {
	c := newCaller(t)
	for _, body := range []string{
		`{"entries":[{"word":"cat","hint":"a\u001b[2Jb"}]}`,
		`{"entries":[{"word":"cat","hint":"` + strings.Repeat("a", 1001) + `"}]}`,
		`{"entries":[{"word":"cat"}],"title":"a\u001b[2Jb"}`,
	} {
		want := c.refused("POST /rooms", body)
		for _, route := range []string{"POST /worksheets", "POST /puzzles"} {
			if got := c.refused(route, body); got != want {
				t.Errorf("%s: got %v, want %v", route, got, want)
			}
		}
	}
}
