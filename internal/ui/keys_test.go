package ui

import (
	"testing"

	"github.com/hangman/hangman/protocol"
)

func TestKeysWithNoPlaceComeBelowTheTable(t *testing.T) {
	table := KeyTable([]protocol.Key{{Key: "a", Row: 1, Column: 2}, {Key: "x"}, {Key: "b", Row: 2, Column: 1}})
	got := ""
	for _, row := range table {
		for _, key := range row {
			got += key.Key + ","
		}
		got += "/"
	}
	if got != ",a,/b,,/x,/" || KeyTable([]protocol.Key{{Key: "a"}}) != nil {
		t.Errorf("got %s", got)
	}
}
