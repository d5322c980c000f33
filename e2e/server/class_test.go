//go:build linux

package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/hangman/hangman/internal/testkit"
	"github.com/hangman/hangman/protocol"
)

// The teacher reads the grid all the while, so the kills also meet results on their way into the diaries.
func TestKillUnderLoadLosesAndDoublesNoResultOfAClass(t *testing.T) {
	onBothStores(t, func(t *testing.T, start func(...string) *testkit.Server) {
		const words, kills = 40, 4
		s, ctx := start("--rate-limit", "0"), t.Context()
		var made struct {
			ID, Token string
			Pupils    []struct{ Name, Token string }
		}
		reply := call(s, "POST /api/v1/classes", "", `{"name":"4B","pupils":["Ada","Bo","Cy","Di"]}`)
		if err := json.Unmarshal([]byte(reply.body), &made); err != nil || reply.status != http.StatusCreated {
			t.Fatalf("got %d %s", reply.status, reply.body)
		}
		var played atomic.Int64
		var players, teacher sync.WaitGroup
		for _, pupil := range made.Pupils {
			var room, seat protocol.Ticket
			setup := fmt.Sprintf(`{"class":%q,"rounds":%d,"manual_pace":true,"entries":[{"word":"ox"}]}`, made.ID, words)
			_ = json.Unmarshal([]byte(call(s, "POST /api/v1/rooms", made.Token, setup).body), &room)
			_ = json.Unmarshal([]byte(call(s, "POST /api/v1/rooms/"+room.Code+"/players", pupil.Token, "").body), &seat)
			host, player := s.Client().Resume(room.Token), s.Client().Resume(seat.Token)
			must(host.Act(ctx, protocol.Action{Type: protocol.ActionStart}))
			players.Go(func() {
				for round := 1; round <= words; round++ {
					must(player.Guess(ctx, round, "ax"))
					if must(player.Guess(ctx, round, "ox")).Phase != protocol.PhaseOver {
						must(host.Act(ctx, protocol.Action{Type: protocol.ActionNext, Round: round}))
					}
					played.Add(1)
				}
			})
		}
		all := int64(len(made.Pupils) * words)
		grid := must(http.NewRequestWithContext(ctx, http.MethodGet, s.URL+"/api/v1/classes/"+made.ID+"/grid", nil))
		grid.Header.Set("Authorization", "Bearer "+made.Token)
		teacher.Go(func() {
			for ; played.Load() < all && ctx.Err() == nil; time.Sleep(5 * time.Millisecond) {
				if reply, err := http.DefaultClient.Do(grid); err == nil {
					reply.Body.Close()
				}
			}
		})
		for i := range int64(kills) {
			testkit.Eventually(t, "play goes on", func() bool { return played.Load() >= (i+1)*all/(kills+2) })
			s.Kill()
			s.Start()
		}
		players.Wait()
		teacher.Wait()
		export := call(s, "GET /api/v1/classes/"+made.ID+"/results.csv", made.Token, "").body
		for _, pupil := range made.Pupils {
			for _, row := range []string{"wrong,ax,1,no", "right,ox,1,no", "solved,,1,no"} {
				if n := strings.Count(export, ","+pupil.Name+",ox,hangman,"+row); n != words {
					t.Errorf("%s has %d rows of %s, want %d", pupil.Name, n, row, words)
				}
			}
		}
	})
}
