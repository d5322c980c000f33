package web

import (
	"net/http"

	"github.com/hangman/hangman/internal/message"
)

// localeCookie holds the choice in the page's menu of languages. The server sets
// it, because Safari drops one that a script has set after a week.
const localeCookie = "hangman_locale"

// localeHeaders are those that the language of a page depends on.
const localeHeaders = "Accept-Language, Cookie"

// localeOf returns the language that was chosen in the menu, or else the browser's own.
func localeOf(r *http.Request) *message.Locale {
	if cookie, err := r.Cookie(localeCookie); err == nil {
		if chosen, known := message.Find(cookie.Value); known {
			return chosen
		}
	}
	return message.Accepted(r.Header.Get("Accept-Language"))
}

// chooseLocale keeps a choice in the menu for a year.
func chooseLocale(w http.ResponseWriter, r *http.Request) {
	const year = 365 * 24 * 60 * 60
	chosen, known := message.Find(r.PathValue("tag"))
	if !known {
		http.NotFound(w, r)
		return
	}
	http.SetCookie(w, &http.Cookie{
		Name: localeCookie, Value: chosen.Tag(), Path: "/", MaxAge: year,
		HttpOnly: true, SameSite: http.SameSiteLaxMode,
	})
}
