package sqlstore

import (
	"maps"
	"slices"

	"github.com/hangman/hangman/internal/store"
)

// The statements of shared records. The column "uses" names the one that a record uses.
const (
	isShared = `kind = '` + store.SharedKind + `'`
	isUnused = isShared + ` AND NOT EXISTS (SELECT 1 FROM records AS users WHERE users.uses = records.name)`

	// HasShare tells whether a shared record is stored.
	HasShare = `SELECT EXISTS (SELECT 1 FROM records WHERE ` + isShared + ` AND name = $1)`
	// SweepShares deletes those whose last user has expired.
	SweepShares = `DELETE FROM records WHERE ` + isUnused
	// Unused finds the same ones.
	Unused = `SELECT name FROM records WHERE ` + isUnused
	// DropShare deletes one, unless it has a user.
	DropShare = SweepShares + ` AND name = $1`

	use      = `UPDATE records SET uses = nullif($4, '') WHERE kind = $1 AND name = $2 AND version = $3`
	addShare = `INSERT INTO records (kind, name, version, expires, data) SELECT '` + store.SharedKind + `', $1, 1, $2, $3
		WHERE EXISTS (SELECT 1 FROM records WHERE uses = $1)`
)

// KeepSharesByUse ends the migration that fills the column "uses". Until then, shared records expired by themselves.
const KeepSharesByUse = `CREATE INDEX records_uses ON records (uses) WHERE uses IS NOT NULL; ` + SweepShares + `;
	UPDATE records SET expires = 9223372036854775807 WHERE ` + isShared

// A Query is a statement with its arguments.
type Query struct {
	SQL  string
	Args []any
}

// Swaps reports whether any write of a group changes which shared record is used.
func Swaps(group []*Pending) bool { return slices.ContainsFunc(group, (*Pending).Swaps) }

// ShareQueries returns what to run after a group's writes, in their transaction. None has an effect
// for a write that was in conflict. No other transaction may change shared records meanwhile.
func ShareQueries(group []*Pending, isStored func(name string) (bool, error)) (queries []Query, _ error) {
	taken, left := map[string][]byte{}, map[string]bool{}
	for _, p := range group {
		if !p.Swaps() {
			continue
		}
		queries = append(queries, Query{use, []any{p.Kind, p.Name, p.Version, p.Takes.Name}})
		taken[p.Takes.Name] = p.Takes.Data
		left[p.Leaves] = true
	}
	delete(taken, "")
	delete(left, "")
	for _, name := range slices.Sorted(maps.Keys(taken)) {
		stored, err := isStored(name) // asking spares a class that opens one list from sending its words each time
		if err != nil {
			return nil, err
		}
		if !stored {
			queries = append(queries, Query{addShare, []any{name, store.Expiry(0), taken[name]}})
		}
	}
	for _, name := range slices.Sorted(maps.Keys(left)) {
		queries = append(queries, Query{DropShare, []any{name}})
	}
	return queries, nil
}
