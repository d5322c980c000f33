package room

import (
	"encoding/json"
	"errors"
	"strconv"
	"sync"
	"time"

	"github.com/hangman/hangman/internal/engine/deck"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/solver"
)

const (
	// A deck is stored again this often while it is in use, and so outlives its rooms.
	deckRenewal = 24 * time.Hour
	// maxCachedWords bounds the memory that decks take.
	maxCachedWords = 1_000_000
)

// decks stores each deck once, under the digest of its content. A room keeps
// the words that it began with, even if a later release changes a built-in list.
type decks struct {
	table store.Table[deck.Deck]
	// transient decks stay in memory, which spares a short game the cost of storing one.
	transient bool

	mu       sync.Mutex
	byID     map[string]*cachedDeck
	builtins map[builtinKey]string
	words    int
}

type cachedDeck struct {
	*deck.Deck
	solver       func() *solver.Solver
	stored, used time.Time
}

func newCached(d *deck.Deck) *cachedDeck {
	return &cachedDeck{Deck: d, solver: sync.OnceValue(d.Solver)}
}

// solver returns the one solver that all rooms on a deck share.
func (c *decks) solver(id string) (*solver.Solver, error) {
	d, err := c.get(id)
	if err != nil {
		return nil, err
	} else if shared := c.cached(id).solver; shared != nil {
		return shared(), nil
	}
	return d.Solver(), nil
}

func (c *decks) init(db store.Store, keep time.Duration) {
	if c.table = (store.Table[deck.Deck]{Store: db, Kind: "deck", Format: 1}); keep > 0 {
		c.table.Keep = keep + 2*deckRenewal
	}
	c.byID, c.builtins = map[string]*cachedDeck{}, map[builtinKey]string{}
}

// put returns the id of a deck, once it is stored. That of no deck is "".
func (c *decks) put(d *deck.Deck) (string, error) {
	if d == nil {
		return "", nil
	}
	if c.transient {
		c.mu.Lock()
		defer c.mu.Unlock()
		id := strconv.Itoa(len(c.byID))
		c.byID[id] = newCached(d)
		return id, nil
	}
	data, err := json.Marshal(d)
	if err != nil {
		return "", err
	}
	id := digest(string(data))
	c.remember(id, d)
	return id, c.renew(id)
}

func (c *decks) remember(id string, d *deck.Deck) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for other, cached := range c.byID {
		if c.words > maxCachedWords && time.Since(cached.used) > store.Timeout {
			c.drop(other)
		}
	}
	if c.byID[id] == nil {
		c.byID[id], c.words = newCached(d), c.words+len(d.Entries)
	}
	c.byID[id].used = time.Now()
}

func (c *decks) drop(id string) {
	c.words -= len(c.byID[id].Entries)
	delete(c.byID, id)
}

func (c *decks) cached(id string) cachedDeck {
	c.mu.Lock()
	defer c.mu.Unlock()
	if cached := c.byID[id]; cached != nil {
		cached.used = time.Now()
		return *cached
	}
	return cachedDeck{}
}

func (c *decks) get(id string) (*deck.Deck, error) {
	if d := c.cached(id).Deck; d != nil {
		return d, nil
	}
	d, err := c.table.Get(id)
	if c.table.Forget(0); err != nil {
		return nil, err
	} else if d == nil || len(d.Entries) == 0 {
		return nil, errors.New("the room's word list is missing from the database")
	}
	c.remember(id, d)
	return d, nil
}

// renew stores a deck, unless this process did so lately.
func (c *decks) renew(id string) error {
	if c.transient || time.Since(c.cached(id).stored) < deckRenewal {
		return nil
	}
	d, err := c.get(id)
	if err != nil {
		return err
	}
	_, err = c.table.Apply(id, func(*deck.Deck) (*deck.Deck, error) { return new(*d), nil })
	c.table.Forget(0)
	c.mu.Lock()
	defer c.mu.Unlock()
	if cached := c.byID[id]; cached != nil && err == nil {
		cached.stored = time.Now()
	}
	return err
}

// keepAlive may fail: the next change of the room tries again, long before the deck expires.
func (c *decks) keepAlive(id string) {
	if id != "" && c.table.Keep > 0 {
		_ = c.renew(id)
	}
}

func (c *decks) forget() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for id, cached := range c.byID {
		if time.Since(cached.used) > time.Hour {
			c.drop(id)
		}
	}
	clear(c.builtins)
}
