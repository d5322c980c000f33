package room_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/protocol"
)

// connect puts seats on live connections whose heartbeats are spread over most of their period.
func (c *class) connect(seats ...room.Seat) (screens []*screen) {
	for _, seat := range seats {
		screens = append(screens, c.watch(seat))
		time.Sleep(9 * time.Second / time.Duration(len(seats)-1))
	}
	return screens
}

func cut(screens []*screen) {
	for _, s := range screens {
		s.stop()
	}
}

func (c *class) wantRound(phase protocol.Phase, round int) {
	c.t.Helper()
	v := c.view(c.host)
	if v.Phase != phase || v.Round != round {
		c.t.Errorf("round %d is %s, want round %d %s", v.Round, v.Phase, round, phase)
	}
}

// eachOutage runs a test for outages of several lengths, which begin at several points between two heartbeats.
func eachOutage(t *testing.T, s protocol.Settings, test func(c *class, ada, bo room.Seat, cutOff func(...room.Seat))) {
	for _, outage := range []time.Duration{20, 25, 35, 120} {
		for _, before := range []time.Duration{20, 23, 27} {
			name := fmt.Sprintf("%d seconds after %d", outage, before)
			classTest(t, name, s, func(c *class, ada, bo room.Seat) {
				c.watch(c.host) // the projector is on the server's own computer
				test(c, ada, bo, func(seats ...room.Seat) {
					screens := c.connect(seats...)
					time.Sleep(before * time.Second)
					cut(screens)
					time.Sleep(outage * time.Second)
				})
			})
		}
	}
}

func TestARaceThatWasCutOffGetsTimeToReturn(t *testing.T) {
	eachOutage(t, race, func(c *class, ada, bo room.Seat, cutOff func(...room.Seat)) {
		cy := c.join("Cy")
		c.addBot("hard", 0)
		c.guess(ada, "cat")
		cutOff(bo, cy, ada)
		c.watch(ada)
		time.Sleep(lease - time.Second)
		c.wantRound(protocol.PhasePlaying, 1)
		c.guess(bo, "cat")
		time.Sleep(time.Second)
		c.wantRound(protocol.PhaseBetween, 1) // Cy has had as long as anyone who is silent
	})
}

func TestASharedBoardThatWasCutOffKeepsItsTurn(t *testing.T) {
	eachOutage(t, teams, func(c *class, ada, bo room.Seat, cutOff func(...room.Seat)) {
		c.addBot("hard", 2)
		cutOff(ada, bo)
		c.watch(bo)
		time.Sleep(lease - time.Second)
		c.guess(ada, "c")
		c.want(bo, "playing c__ -0 [*0 0]")
	})
}

func TestAClassThatPollsGetsTimeToReturn(t *testing.T) {
	for _, outage := range []time.Duration{20, 25, 35, 120} {
		classTest(t, fmt.Sprint(int(outage)), race, func(c *class, ada, bo room.Seat) {
			c.guess(ada, "cat")
			for second := range 55 { // the room last notes Bo 13 seconds before Ada
				if second%7 == 0 {
					c.view(bo)
				}
				time.Sleep(time.Second)
				c.view(ada)
			}
			time.Sleep(outage * time.Second)
			for range 29 {
				c.view(ada)
				time.Sleep(time.Second)
			}
			c.guess(bo, "cat")
			c.want(bo, "between cat -0 [24 24]")
		})
	}
}

func TestTheWaitForAClassOutlastsARestart(t *testing.T) {
	classTest(t, "race", race, func(c *class, ada, bo room.Seat) {
		c.guess(ada, "cat")
		time.Sleep(time.Minute)
		c.view(ada)
		c.restart(time.Minute, &ada, &bo)
		c.want(ada, "playing cat -0 [24 0?]")
		c.guess(bo, "cat")
	})
}

func TestOneWhoHasLeftIsPassedOver(t *testing.T) {
	for _, leaves := range []time.Duration{40, 43, 47, 50, 55} {
		classTest(t, fmt.Sprint("on sockets ", int(leaves)), race, func(c *class, ada, bo room.Seat) {
			c.guess(ada, "cat")
			screens := c.connect(ada, bo)
			time.Sleep(leaves * time.Second)
			c.guess(bo, "c")
			screens[1].stop()
			screens[0].wantAfter(lease-instant, "playing cat -0 [24 0]")
			screens[0].wantAfter(instant, "between cat -0 [24 0?]")
		})
		classTest(t, fmt.Sprint("polling ", int(leaves)), race, func(c *class, ada, bo room.Seat) {
			const pace = 20
			c.guess(ada, "cat")
			for second := time.Duration(1); ; second++ {
				time.Sleep(time.Second)
				if second <= leaves {
					c.view(bo)
				}
				if second%pace != 0 {
					continue
				}
				phase := c.view(ada).Phase
				if second >= leaves+30 { // Ada's first look after Bo's lease has run out
					if phase == protocol.PhasePlaying {
						c.t.Errorf("%d seconds after Bo left, the word still waits", second-leaves)
					}
					return
				}
			}
		})
	}
}
