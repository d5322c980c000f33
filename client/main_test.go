package client_test

import (
	"log/slog"
	"net/http/httptest"
	"testing"

	"github.com/hangman/hangman/internal/api"
	"github.com/hangman/hangman/internal/room"
)

var server string

func TestMain(m *testing.M) {
	s := httptest.NewServer(api.New(room.InMemory(), api.Options{Log: slog.New(slog.DiscardHandler), MaxConnections: 10}))
	defer s.Close()
	server = s.URL
	m.Run()
}
