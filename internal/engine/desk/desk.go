package desk

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/hangman/hangman/internal/engine/card"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/engine/token"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/protocol"
)

// Kind is the stored format of a desk. What is on it is told by its cards.
var Kind = store.Kind{Name: "desk"}

type desk struct {
	Owner string `json:"owner"` // the digest of the token
	Used  int64  `json:"used"`  // in Unix seconds

	effects []store.Effect // for its next write
}

func prepareDesk(w *store.Write, _, next *desk) *desk {
	if next == nil {
		return nil
	}
	w.Effects = next.effects
	return &desk{Owner: next.Owner, Used: time.Now().Unix()}
}

// A desk's token is "desk.ID.SECRET". The id stays when the link is replaced.
const tokenPrefix = "desk."

var errBadLink = refusal.New(protocol.ErrBadToken, "desk.bad_link")

// IDOf returns the id in a desk's token, or "" for any other token.
func IDOf(key string) string {
	rest, isDesk := strings.CutPrefix(key, tokenPrefix)
	id, _, hasSecret := strings.Cut(rest, ".")
	if !isDesk || !hasSecret || !token.CouldBeID(id) {
		return ""
	}
	return id
}

func receiptFor(id, secret string) Receipt {
	return Receipt{ID: id, Token: tokenPrefix + id + "." + secret}
}

// A Key is what a caller has shown.
type Key = card.Key

// Unlock checks a token that claims to be a desk's. Any other is left for its own thing to check.
func (s *Service) Unlock(key string) (Key, error) {
	id := IDOf(key)
	if id == "" {
		return Key{Token: key}, nil
	}
	_, err := s.desks.Apply(id, func(d *desk) (*desk, error) {
		if d == nil || d.Owner != token.Digest(key) {
			return d, errBadLink
		}
		if isFresh(d.Used, s.desks.Keep) {
			return d, nil
		}
		return new(*d), nil
	})
	return Key{Token: key, Desk: id}, err
}

// UnlockDesk is [Service.Unlock] for a token that must be a desk's. It returns the desk's id.
func (s *Service) UnlockDesk(key string) (string, error) {
	if IDOf(key) == "" {
		return "", errBadLink
	}
	unlocked, err := s.Unlock(key)
	return unlocked.Desk, err
}

// Create makes an empty desk.
func (s *Service) Create() (Receipt, error) {
	receipt := receiptFor(token.ID(token.New()), token.New())
	return receipt, s.desks.Create(receipt.ID, &desk{Owner: token.Digest(receipt.Token)})
}

// ReplaceLink gives a desk a new token, and ends the old one. If the reply is lost,
// the same call with the same retry key gives the same token. That key may be "".
func (s *Service) ReplaceLink(key, retryKey string) (Receipt, error) {
	id := IDOf(key)
	if id == "" {
		return Receipt{}, errBadLink
	}
	receipt := receiptFor(id, token.New())
	if retryKey != "" {
		receipt = receiptFor(id, token.From(key, retryKey))
	}
	owner := token.Digest(receipt.Token)
	_, err := s.desks.Apply(id, func(d *desk) (*desk, error) {
		if d == nil || d.Owner != token.Digest(key) && d.Owner != owner {
			return d, errBadLink
		}
		return &desk{Owner: owner, effects: d.effects}, nil
	})
	return receipt, err
}

// Claim returns a working token for the desk of an earlier one, or for "" of a new desk. It is for
// whoever runs the server. A token that was replaced stays dead: the desk gets yet another.
func (s *Service) Claim(earlier string) (Receipt, error) {
	id := IDOf(earlier)
	if id == "" {
		return s.Create()
	}
	_, err := s.Unlock(earlier)
	if !errors.Is(err, protocol.ErrBadToken) {
		return Receipt{ID: id, Token: earlier}, err
	}
	receipt := receiptFor(id, token.New())
	_, err = s.desks.Apply(id, func(*desk) (*desk, error) { return &desk{Owner: token.Digest(receipt.Token)}, nil })
	return receipt, err
}

// write stores effects that have no other record to go with.
func (s *Service) write(id string, effects []store.Effect) error {
	_, err := s.desks.Apply(id, func(d *desk) (*desk, error) {
		if d == nil {
			return nil, errBadLink
		}
		return &desk{Owner: d.Owner, effects: slices.Concat(d.effects, effects)}, nil
	})
	return err
}
