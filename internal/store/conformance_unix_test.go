//go:build unix

package store_test

import (
	"testing"

	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/store/postgres"
	"github.com/hangman/hangman/internal/testkit"
)

func TestPostgresConforms(t *testing.T) {
	server := testkit.StartPostgres(t)
	conform(t, func(t *testing.T) (store.Store, store.Store) {
		server.SQL("DROP TABLE IF EXISTS records, hangman_format")
		open := func() store.Store { return closing(t, testkit.Must(postgres.Open(t.Context(), server.URL))) }
		return open(), open()
	})
}

func TestPostgresConformsThroughAPooler(t *testing.T) {
	server := testkit.StartPostgres(t)
	pooler := server.StartPooler("transaction")
	conform(t, func(t *testing.T) (store.Store, store.Store) {
		server.SQL("DROP TABLE IF EXISTS records, hangman_format")
		open := func() store.Store { return closing(t, testkit.Must(postgres.Open(t.Context(), pooler.URL))) }
		return open(), open()
	})
}
