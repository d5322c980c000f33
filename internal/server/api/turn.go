package api

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"path"
	"strings"
	"time"

	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/server/limits"
	"github.com/hangman/hangman/internal/store"
)

const (
	// maxWork bounds the time that one request works, which leaves a second to answer in.
	maxWork = 7 * time.Second
	// quickWork is how much of that may be spent among the small work.
	quickWork = time.Second
	// turnPatience is how long a request may wait for its turn.
	turnPatience = 10 * time.Second

	// Up to these, an upload is small work: its values, the bytes of a text, and those that an archive unpacks to.
	smallValues   = 10_000
	smallText     = 128 << 10
	smallUnpacked = 1 << 20
)

// lanes keep small work from waiting behind large, and bound the memory of all work together.
type lanes struct {
	quick *limits.Lane
	// Large work goes by its kind: lists and whole desks, or word searches.
	reading, making *limits.Lane
}

func newLanes() lanes {
	return lanes{
		quick:   limits.NewLane(2, turnPatience),
		reading: limits.NewLane(1, turnPatience),
		making:  limits.NewLane(1, turnPatience),
	}
}

// A turn is a call's place in a lane. It lasts until the answer begins, and its time is charged to the caller's address.
type turn struct {
	lane  *limits.Lane // nil for none
	start time.Time
	share limits.Share
	// spent is the time of the call's earlier turns.
	spent time.Duration
}

// takeTurn moves a call to a lane.
func (c *call) takeTurn(lane *limits.Lane) error {
	if c.turn.lane == lane {
		return nil
	}
	c.endTurn()
	share := limits.Share{Address: c.address, Small: lane == c.server.lanes.quick}
	if err := c.server.Rates.MayWork(share); err != nil {
		return err
	}
	if err := lane.Enter(c.request.Context()); err != nil {
		return err
	}
	c.turn.lane, c.turn.share, c.turn.start = lane, share, time.Now()
	return c.server.Rates.MayWork(share) // those who were ahead may have used up the share
}

func (c *call) endTurn() {
	if c.turn.lane == nil {
		return
	}
	took := time.Since(c.turn.start)
	c.turn.lane.Leave()
	c.server.Rates.Worked(c.turn.share, took)
	c.turn = turn{spent: c.turn.spent + took}
}

// A job is work that may take seconds. It must store nothing unless it finishes, since it may be run twice.
type job[Out any] struct {
	// lane is where it goes if it is large. Large says that it is known to be.
	lane  *limits.Lane
	large bool
	// tooSlow is the message for running out of time. A job with none has all the time that it needs.
	tooSlow string
	work    func(context.Context) (Out, error)
}

// run does a job in its turn. One that is not known to be large is first tried among the small work.
func (j job[Out]) run(ctx context.Context, s *Server) (out Out, err error) {
	c := callOf(ctx)
	if !j.large && c.turn.lane != s.lanes.reading {
		out, err = j.within(ctx, s.lanes.quick, quickWork)
		if !ranOutOfTime(err) {
			return out, err
		}
	}
	if j.tooSlow == "" {
		return j.within(ctx, j.lane, time.Hour)
	}
	out, err = j.within(ctx, j.lane, maxWork)
	if ranOutOfTime(err) {
		err = refusal.Invalid(j.tooSlow)
	}
	return out, err
}

// within works in a lane, until the call has worked for so long in all or its caller hangs up.
func (j job[Out]) within(ctx context.Context, lane *limits.Lane, most time.Duration) (none Out, _ error) {
	c := callOf(ctx)
	if err := c.takeTurn(lane); err != nil {
		return none, err
	}
	ctx, cancel := context.WithDeadline(ctx, c.turn.start.Add(most-c.turn.spent))
	defer cancel()
	return j.work(ctx)
}

func ranOutOfTime(err error) bool {
	return errors.Is(err, context.DeadlineExceeded) && !errors.As(err, new(store.Fault))
}

// readInTurn runs work that reads a list which came with the request. File is nil if it came as entries.
func readInTurn[Out any](
	ctx context.Context, s *Server, file []byte, work func(context.Context) (Out, error),
) (Out, error) {
	return job[Out]{lane: s.lanes.reading, large: isLargeFile(file), tooSlow: "read.too_slow", work: work}.run(ctx, s)
}

// isLargeFile does not count the pictures in a document, which are never unpacked.
func isLargeFile(file []byte) bool {
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return len(file) > smallText
	}
	var size float64
	for _, part := range archive.File {
		isPicture := strings.Contains(part.Name, "/media/") && path.Ext(part.Name) != ".xml"
		if !isPicture {
			size += float64(part.UncompressedSize64)
		}
	}
	return size > smallUnpacked
}
