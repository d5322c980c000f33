package web_test

import (
	"html"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/hangman/hangman/internal/message"
)

// choose picks a language in the menu, and returns the Cookie header that the browser then sends.
func (s site) choose(tag string) string {
	s.t.Helper()
	cookies := s.send("POST /locale/"+tag, "").Result().Cookies()
	if len(cookies) != 1 {
		s.t.Fatalf("choosing %s set the cookies %v", tag, cookies)
	}
	return cookies[0].Name + "=" + cookies[0].Value
}

func TestAPageAndItsCatalogAreInTheReadersLanguage(t *testing.T) {
	s, es := newSite(t), spanish(t)
	for _, c := range []struct {
		name, accepted, cookie string
		want                   *message.Locale
	}{
		{"no wish", "", "", message.English},
		{"a region", "es-MX,es;q=0.9,en;q=0.8", "", es},
		{"a second choice", "tlh,es;q=0.5,en;q=0.4", "", es},
		{"no catalog", "tlh", "", message.English},
		{"the menu over English", "en-GB", s.choose("es"), es},
		{"the menu over Spanish", "es", s.choose("en"), message.English},
		{"a cookie with no catalog", "es", "hangman_locale=tlh", es},
		{"the pseudo-locale", "en", s.choose("en-XA"), message.Pseudo},
	} {
		headers := []string{"Accept-Language", c.accepted, "Cookie", c.cookie}
		for _, path := range []string{"/", "/desk", "/r/BCDFGH", "/nowhere"} {
			page := html.UnescapeString(s.get(path, headers...).Body.String())
			for _, want := range []string{
				`<html lang="` + c.want.Tag() + `" dir="ltr">`,
				`aria-label="` + c.want.Text("site.language") + `"`,
				c.want.Text("site.privacy", "n", 1, "lists", 90),
				c.want.Text("site.results_kept", "n", 200),
			} {
				if !strings.Contains(page, want) {
					t.Errorf("%s: %s lacks %s", c.name, path, want)
				}
			}
		}
		got := s.catalog(headers...)
		if got.Locale != c.want.Tag() || got.Texts["home.title"]["other"] != c.want.Text("home.title") {
			t.Errorf("%s: the catalog is in %s, with the title %q", c.name, got.Locale, got.Texts["home.title"])
		}
	}
}

func TestTheMenuOffersRealLanguagesOnly(t *testing.T) {
	offered := newSite(t).catalog("Accept-Language", "en-XA").Locales
	if !slices.Contains(offered, "en") || !slices.Contains(offered, "es") || slices.Contains(offered, "en-XA") {
		t.Errorf("the menu offers %q", offered)
	}
}

func TestAChoiceOutlastsTheBrowsersRun(t *testing.T) {
	const month = 30 * 24 * 60 * 60
	cookie := newSite(t).send("POST /locale/en", "").Result().Cookies()[0]
	// A school's server may have no HTTPS, and a pupil may come by a link on another site.
	if cookie.MaxAge < month || cookie.Path != "/" || cookie.Secure || cookie.SameSite != http.SameSiteLaxMode {
		t.Errorf("the cookie is %s", cookie)
	}
}

func TestARefusedChoiceSetsNoCookie(t *testing.T) {
	s := newSite(t)
	for _, c := range []struct {
		route, origin string
		want          int
	}{
		{"POST /locale/tlh", "", http.StatusNotFound},
		{"GET /locale/en", "", http.StatusNotFound},
		{"POST /locale/en", "http://other.test", http.StatusForbidden},
	} {
		reply := s.send(c.route, "", "Origin", c.origin)
		if cookie := reply.Header().Get("Set-Cookie"); reply.Code != c.want || cookie != "" {
			t.Errorf("%s from %q got %d and the cookie %q", c.route, c.origin, reply.Code, cookie)
		}
	}
}

func TestNoCacheMayGiveOneReadersLanguageToAnother(t *testing.T) {
	s := newSite(t)
	etag := s.get(catalogPath).Header().Get("ETag")
	for _, c := range []struct {
		path, copyHeld, cacheControl string
		status                       int
	}{
		{"/", "", "no-store", http.StatusOK},
		{"/nowhere", "", "no-store", http.StatusNotFound},
		{catalogPath, "", "private, no-cache", http.StatusOK},
		{catalogPath, etag, "private, no-cache", http.StatusNotModified},
	} {
		reply := s.get(c.path, "If-None-Match", c.copyHeld)
		if got := reply.Header().Get("Cache-Control"); reply.Code != c.status || got != c.cacheControl {
			t.Errorf("%s got %d with Cache-Control %q, want %d with %q", c.path, reply.Code, got, c.status, c.cacheControl)
		}
		vary := strings.Join(reply.Header().Values("Vary"), ", ")
		if !strings.Contains(vary, "Accept-Language") || !strings.Contains(vary, "Cookie") {
			t.Errorf("%s with status %d varies by %q", c.path, reply.Code, vary)
		}
	}
}

func TestACopyInAnotherLanguageIsReplaced(t *testing.T) {
	s := newSite(t)
	english := s.get(catalogPath).Header().Get("ETag")
	for name, value := range map[string]string{"Accept-Language": "es", "Cookie": s.choose("es")} {
		if got := s.catalog("If-None-Match", english, name, value).Locale; got != "es" {
			t.Errorf("with %s: %s, the catalog is in %s", name, value, got)
		}
	}
}
