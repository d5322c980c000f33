package api

import (
	"encoding/json"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
)

// nearbyCookie holds the address that the host chose for phones. It counts only while the computer has that address.
const nearbyCookie = "hangman_address"

// nearby returns the addresses that stand in for "localhost" in links, the one to use first.
// It returns none if the request came by an address that phones can use too.
func (s *Server) nearby(r *http.Request) []string {
	host := (&url.URL{Host: r.Host}).Hostname()
	address, _ := netip.ParseAddr(host)
	if s.Nearby == nil || s.PublicURL != "" || host != "localhost" && !address.IsLoopback() {
		return nil
	}
	links := s.Nearby()
	cookie, err := r.Cookie(nearbyCookie)
	if err != nil || !slices.Contains(links, cookie.Value) {
		return links
	}
	others := slices.DeleteFunc(slices.Clone(links), func(link string) bool { return link == cookie.Value })
	return append([]string{cookie.Value}, others...)
}

// listAddresses tells the host's page where phones should go now, and what else it may offer.
func (s *Server) listAddresses(w http.ResponseWriter, r *http.Request) {
	choices := []string{}
	if peer(r).IsLoopback() {
		choices = append(choices, s.nearby(r)...)
	}
	slices.Sort(choices)
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(map[string]any{"base": s.Base(r), "choices": choices}) // it fails only if the page has gone
}

// chooseAddress keeps the host's choice in the browser for a year.
func (s *Server) chooseAddress(w http.ResponseWriter, r *http.Request) {
	const year = 365 * 24 * 60 * 60
	chosen := r.URL.Query().Get("base")
	if !slices.Contains(s.nearby(r), chosen) {
		http.NotFound(w, r)
		return
	}
	http.SetCookie(w, &http.Cookie{
		Name: nearbyCookie, Value: chosen, Path: "/", MaxAge: year, HttpOnly: true, SameSite: http.SameSiteLaxMode,
	})
}
