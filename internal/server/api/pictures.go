package api

import (
	"context"
	"strings"

	"github.com/hangman/hangman/internal/text/emoji"
	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/wordlist"
)

type pictureRequest struct {
	Lang    string           `json:"lang" maxLength:"40"`
	Entries []wordlist.Entry `json:"entries" maxItems:"10000"`
}

type pictureOffer struct {
	Pictures []string `json:"pictures" doc:"An emoji for each entry, or an empty text if none fits or it has a picture"`
}

// offerPictures goes by the word or else, as in a list of translations, by an English hint.
func offerPictures(_ context.Context, in *body[pictureRequest]) (pictureOffer, error) {
	own, english := emoji.In(in.Body.Lang), emoji.In("en")
	if strings.HasPrefix(in.Body.Lang, "en") {
		english = nil // its hints are then clues, and a picture of a clue is not one of the word
	}
	offer := pictureOffer{Pictures: make([]string, len(in.Body.Entries))}
	for i, e := range in.Body.Entries {
		if e.Picture != "" || usertext.IsPicture(e.Hint) {
			continue
		}
		offer.Pictures[i] = own.Find(usertext.Tidy(e.Word))
		if offer.Pictures[i] == "" {
			offer.Pictures[i] = english.Find(usertext.Tidy(e.Hint))
		}
	}
	return offer, nil
}
