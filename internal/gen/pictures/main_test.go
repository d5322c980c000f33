package main

import (
	"fmt"
	"testing"
)

func TestANameWinsOverTheNounOfAnother(t *testing.T) {
	got := pictures(map[string]annotation{
		"🍎": {Default: []string{"apple", "red"}, TTS: []string{"red apple"}},
		"🐃": {Default: []string{"buffalo", "water"}, TTS: []string{"water buffalo"}},
		"🦬": {TTS: []string{"Buffalo"}},
		"☀": {TTS: []string{"sun"}},
		"{": {TTS: []string{"brace"}},
		"🚬": {TTS: []string{"cigarette"}},
	}, true)
	if fmt.Sprint(got) != "map[apple:🍎 buffalo:🦬 red apple:🍎 sun:☀\ufe0f water buffalo:🐃]" {
		t.Errorf("got %v", got)
	}
}
