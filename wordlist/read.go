package wordlist

import (
	"errors"
	"io"
	"strings"
)

// Options override what [Read] would guess.
type Options struct {
	Header                             Header
	Column, HintColumn, Encoding, Lang string
}

// Header says whether a list's first line is a title or header.
type Header int

// The choices for [Options.Header].
const (
	HeaderAuto Header = iota
	HeaderYes
	HeaderNo
)

// The limits of [Read].
const (
	MaxBytes   = 128 << 20
	MaxEntries = 2_000_000
	MaxLetters = 200
)

// Read reads a list of one word a line.
func Read(r io.Reader, _ Options) (*List, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes))
	if err != nil {
		return nil, err
	}
	list := &List{}
	for line := range strings.Lines(string(data)) {
		if word := strings.TrimSpace(line); word != "" {
			list.Entries = append(list.Entries, Entry{Word: word})
		}
	}
	if len(list.Entries) == 0 {
		return nil, errors.New("the list is empty; write one word a line")
	}
	return list, nil
}
