package client_test

import (
	"log/slog"
	"net/http/httptest"
	"testing"

	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/engine/room"
	"github.com/hangman/hangman/internal/server/api"
	"github.com/hangman/hangman/internal/store"
)

var server string

func TestMain(m *testing.M) {
	rooms := room.New(store.NewMemory(), room.Options{})
	s := httptest.NewServer(api.New(rooms, api.Options{Shelf: desk.New(rooms, 0), Log: slog.New(slog.DiscardHandler), MaxConnections: 10}))
	defer s.Close()
	server = s.URL
	m.Run()
}
