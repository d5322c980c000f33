package desk

import (
	"archive/zip"
	"cmp"
	"context"
	"crypto/sha256"
	"slices"
	"time"

	"github.com/hangman/hangman/internal/engine/card"
	"github.com/hangman/hangman/internal/engine/match"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/engine/token"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/protocol"
)

// ErrUnfinished says that a file is too large to be loaded at one go.
var ErrUnfinished = refusal.New(protocol.ErrUnavailable, "desk.file.unfinished")

// Loaded counts what became of the things in a desk's file.
type Loaded struct {
	Added      int `json:"added"`
	Updated    int `json:"updated" doc:"Things that the desk had in an earlier state"`
	Known      int `json:"known" doc:"Things that the desk had already"`
	Copied     int `json:"copied" doc:"Lists that were changed in both places, so that the desk now has both"`
	Expired    int `json:"expired" doc:"Matches that are older than this server keeps results"`
	Unplayable int `json:"unplayable" doc:"Rooms whose words or settings this server does not have"`
}

// A loader adds one file to a desk.
type loader struct {
	*Service
	progress
	desk string
	// here has the ids of what the desk holds, by kind and origin.
	here map[[2]string]string
	// families has the ids of the desk's lists by origin.
	families map[string][]string
	// packedMedia has the file's pictures and sounds by address.
	packedMedia map[string]*zip.File
}

// Load adds a file's things to a desk. It removes nothing, and loading a file twice changes nothing,
// so a desk can go to and fro between two servers. If any of the file is damaged, none is loaded.
//
// Unless patience is 0, it stops after that long with [ErrUnfinished]. Loading the file again goes on from there.
func (s *Service) Load(ctx context.Context, desk string, file []byte, patience time.Duration) (Loaded, error) {
	start := time.Now()
	things, err := parcels(file)
	if err != nil {
		return Loaded{}, err
	}
	cards, err := card.Read(ctx, s.db, desk)
	if err != nil {
		return Loaded{}, err
	}
	key := loadKey{desk, sha256.Sum256(file)}
	l := &loader{Service: s, progress: s.pauses.take(key), desk: desk}
	l.here, l.families = map[[2]string]string{}, map[string][]string{}
	l.packedMedia = map[string]*zip.File{}
	for _, p := range things {
		if p.kind == files.Name {
			l.packedMedia[p.address()] = p.entry
		}
	}
	for _, c := range cards {
		if c.Kind == ListKind.Name {
			l.families[c.Origin] = append(l.families[c.Origin], c.ID)
		}
		l.here[[2]string{c.Kind, c.Origin}] = c.ID
	}
	for l.stored < len(things) {
		if err := cmp.Or(l.step(ctx, things), ctx.Err()); err != nil {
			return l.Loaded, err
		}
		if patience > 0 && time.Since(start) > patience && l.stored < len(things) {
			s.pauses.put(key, l.progress)
			return l.Loaded, ErrUnfinished
		}
	}
	return l.Loaded, nil
}

// step checks one thing or, once all have passed, stores one. Each is read twice, so that only one is in memory.
func (l *loader) step(ctx context.Context, things []parcel) error {
	if l.checked < len(things) {
		p := things[l.checked]
		l.checked++
		if err := p.checkSize(); err != nil {
			return err
		}
		_, err := l.check(ctx, p)
		return err
	}
	if things[l.stored].kind == files.Name {
		l.stored++ // each thing that has it stores its own copy
		return nil
	}
	store, err := l.check(ctx, things[l.stored])
	if err != nil {
		return err
	}
	l.stored++
	return store()
}

// add stores a thing unless the desk has it, and returns its id there.
func add[T thing](l *loader, things *Owned[T], origin string, record owned[T]) (string, error) {
	key := [2]string{things.table.Kind.Name, origin}
	if id := l.here[key]; id != "" {
		l.Known++
		return id, nil
	}
	place := card.Place{Desk: l.desk, Origin: origin, Made: record.Made}
	receipt, err := things.create(token.ID(token.New()), record, place, l.findMedia)
	if err != nil {
		return "", err
	}
	l.here[key] = receipt.ID
	l.Added++
	return receipt.ID, nil
}

// addList adds a list unless the desk has it. If the desk has an earlier state of it, that is brought up to date.
// A list that was edited in two places so becomes two with one origin, and each is kept up to date from then on.
func (l *loader) addList(name string, list *owned[List]) error {
	arrived := owned[List]{Made: list.Made, Tag: list.Thing.tag(), Edits: list.Edits, Thing: list.Thing}
	arrived.Editions = withEditions(nil, list.Editions...)
	var earlier string
	for _, id := range l.families[list.Origin] {
		own, err := l.Lists.use(id)
		if err != nil {
			return err
		}
		if historyOf(own).includes(historyOf(list)) || own.Thing.tag() == arrived.Tag {
			l.lists[name] = id
			l.Known++
			return l.addEditions(id, arrived.Editions)
		}
		if historyOf(list).includes(historyOf(own)) {
			earlier = id
		}
	}
	if earlier != "" {
		if err := l.Lists.table.CheckSpace(); err != nil {
			return err
		}
		l.lists[name] = earlier
		updated, err := l.updateList(earlier, &arrived)
		if updated || err != nil {
			return err
		}
	}
	tally := &l.Added
	if len(l.families[list.Origin]) > 0 {
		tally = &l.Copied
		arrived.Made = 0 // it is new here, and so shows at the top
	}
	place := card.Place{Desk: l.desk, Origin: list.Origin, Made: arrived.Made}
	receipt, err := l.Lists.create(token.ID(token.New()), arrived, place, l.findMedia)
	if err != nil {
		return err
	}
	l.lists[name] = receipt.ID
	l.families[list.Origin] = append(l.families[list.Origin], receipt.ID)
	*tally++
	return nil
}

// updateList replaces a list by a later state of it. It returns false if the list has just been edited here.
func (l *loader) updateList(id string, later *owned[List]) (updated bool, err error) {
	fetched, err := finder(l.findMedia).fetch(later.Thing.media(), nil)
	if err != nil {
		return false, err
	}
	_, err = l.Lists.apply(id, func(old *owned[List]) (*owned[List], error) {
		updated = historyOf(later).includes(historyOf(old))
		if !updated {
			return old, nil
		}
		next := old.withFiles(fetched)
		next.Thing, next.Tag, next.Edits = later.Thing, later.Tag, later.Edits
		next.Editions = withEditions(old.Editions, later.Editions...)
		return next, nil
	})
	if updated && err == nil {
		l.Updated++
	}
	return updated, err
}

func (l *loader) addChallenge(
	ctx context.Context, origin string, c *owned[Challenge], attempts []record.Attempt,
) error {
	known := l.here[[2]string{ChallengeKind.Name, origin}] != ""
	fresh := owned[Challenge]{Made: c.Made, Thing: Challenge{ChallengeSetup: c.Thing.ChallengeSetup}}
	id, err := add(l, l.Challenges, origin, fresh)
	if err != nil {
		return err
	}
	own, err := record.OfChallenge(ctx, l.db, id)
	if err != nil {
		return err
	}
	var added []record.Attempt
	var amended []store.Effect
	for _, attempt := range attempts {
		attempt.Code = "" // its room is on another server
		i := slices.IndexFunc(own, func(other record.Attempt) bool { return other.Room == attempt.Room })
		if i < 0 {
			added = append(added, attempt)
		} else if own[i].At < attempt.At {
			amended = append(amended, attempt.Amend(id))
		}
	}
	if added == nil && amended == nil {
		return nil
	}
	if known {
		l.Known--
		l.Updated++
	}
	_, err = l.Challenges.apply(id, func(old *owned[Challenge]) (*owned[Challenge], error) {
		return withAttempts(old.with(amended...), id, added...), nil
	})
	return err
}

// addMatch keeps a match for what is left of its time. One that has gone on since it was last loaded is replaced.
func (l *loader) addMatch(ctx context.Context, m record.Match, outcomes []match.Outcome) error {
	keep := l.options.KeepResults
	if keep > 0 {
		keep -= max(0, time.Since(time.UnixMilli(m.Ended)))
		if keep <= 0 {
			l.Expired++
			return nil
		}
	}
	key := [2]string{card.Results, m.ID.Room}
	l.here[key] = cmp.Or(l.here[key], token.ID(token.New()))
	m.Origin, m.ID.Room = m.ID.Room, l.here[key]
	own, err := record.OfRoom(ctx, l.db, m.ID.Room)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(own, func(other record.Match) bool { return other.ID == m.ID })
	if i >= 0 && (own[i].Finished || own[i].Ended >= m.Ended) {
		l.Known++
		return nil
	}
	if err := l.desks.CheckSpace(); err != nil {
		return err
	}
	expires := store.Expiry(keep)
	effects := append(m.ID.Erase(), m.Put(expires))
	for n, outcome := range outcomes {
		effects = append(effects, m.ID.PutOutcome(n+1, outcome, expires))
	}
	results := card.Card{Kind: card.Results, ID: m.ID.Room, Origin: m.Origin}
	effects = append(effects, results.Move(nil, []string{l.desk}, store.Expiry(l.options.KeepResults))...)
	if i >= 0 {
		l.Updated++
	} else {
		l.Added++
	}
	return l.write(l.desk, effects)
}

func (l *loader) addRoom(ctx context.Context, origin string, p *plan) error {
	if l.here[[2]string{card.Room, origin}] != "" {
		l.Known++
		return nil
	}
	setup := p.Setup
	setup.Name, setup.File = "", nil
	if setup.Saved != "" {
		setup.Saved = cmp.Or(l.lists[setup.Saved], setup.Saved)
	}
	seat, err := l.rooms.CreateAt(ctx, setup, card.Place{Desk: l.desk, Origin: origin, Made: p.Made})
	code, _ := refusal.Code(err)
	if code == protocol.ErrInvalid || code == protocol.ErrNotFound {
		l.Unplayable++
		return nil
	}
	if err != nil {
		return err
	}
	l.here[[2]string{card.Room, origin}] = seat.Code
	l.Added++
	return nil
}
