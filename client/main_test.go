package client_test

import (
	"log/slog"
	"net/http/httptest"
	"testing"

	hangmanserver "github.com/hangman/hangman/internal/server"
	"github.com/hangman/hangman/internal/store"
)

var server string

func TestMain(m *testing.M) {
	options := hangmanserver.Options{Log: slog.New(slog.DiscardHandler), MaxRecords: 100, MaxConnections: 10}
	s := httptest.NewServer(hangmanserver.New(store.NewMemory(), options))
	defer s.Close()
	server = s.URL
	m.Run()
}
