package langtag_test

import (
	"testing"

	"github.com/hangman/hangman/internal/text/langtag"
)

func TestTagsAsPeopleAndSystemsWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"pt":          "pt",
		"PT-br":       "pt-BR",
		"pt_BR":       "pt-BR",
		"pt_BR.UTF-8": "pt-BR",
		"es.UTF-8":    "es",
		"de_DE@euro":  "de-DE",
		"sr-latn":     "sr-Latn",
		"sr_Latn_RS":  "sr-Latn-RS",
		"es-419":      "es-419",
		"es;q=0.8":    "es",
		"":            "",
		"--":          "",
	} {
		if got := langtag.Parse(text).String(); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestListsGoByTheLanguageAlone(t *testing.T) {
	for text, want := range map[string]string{"pt_BR": "pt", "nb-NO": "no", "nn": "no", "no": "no", "": ""} {
		if got := langtag.ListName(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
