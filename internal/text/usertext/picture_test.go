package usertext_test

import (
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/text/usertext"
)

func TestOnlyAFewEmojiAreAPicture(t *testing.T) {
	for text, want := range map[string]bool{
		"🐄": true, "☀\ufe0f": true, "👩\u200d🌾": true, "👋🏽": true, "🇫🇷": true, "3\ufe0f\u20e3": true, "🌧🌈": true,
		"": false, "cow": false, "🐄 cow": false, "3": false, "猫": false, "\u200d": false, strings.Repeat("🐄", 20): false,
	} {
		if usertext.IsPicture(text) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func TestAnEmojiHintStandsInOnlyForAMissingPicture(t *testing.T) {
	for given, want := range map[[2]string]string{{"", "🐄"}: "🐄|", {"", "cow"}: "|cow", {"🐄", "🥛"}: "🐄|🥛", {}: "|"} {
		if picture, text := usertext.PictureAndText(given[0], given[1]); picture+"|"+text != want {
			t.Errorf("%q: got %q and %q, want %q", given, picture, text, want)
		}
	}
}
