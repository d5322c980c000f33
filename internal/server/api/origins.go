package api

import (
	"net/http"
	"slices"
	"strings"
)

// contentPolicy lets pages load only what is ours, and be framed only by the sites that are allowed.
// It leaves the sockets to [socketPolicy].
func contentPolicy(allowed []string) string {
	framers := "'none'"
	if len(allowed) > 0 {
		framers = strings.Join(allowed, " ")
	}
	return "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'self'; frame-ancestors " + framers
}

// socketPolicy names the server's own sockets, which Safari before 15.5 does not take 'self' to cover.
func (a Addresses) socketPolicy(r *http.Request) string {
	_, public, _ := strings.Cut(a.PublicURL, "://")
	policy := "; connect-src 'self'"
	for _, host := range slices.Compact([]string{r.Host, public}) {
		if host != "" && strings.Trim(strings.ToLower(host), hostCharacters) == "" {
			policy += " ws://" + host + " wss://" + host
		}
	}
	return policy
}

// hostCharacters are all that a policy's host can have. It has no way to write an IPv6 address.
const hostCharacters = "abcdefghijklmnopqrstuvwxyz0123456789.-:"

// trustedOrigins returns the sites, beside the server's own host, whose pages may call it.
func (a Addresses) trustedOrigins() []string {
	if a.PublicURL == "" {
		return a.AllowedOrigins
	}
	return append([]string{a.PublicURL}, a.AllowedOrigins...)
}

// socketOrigins returns those as patterns, in which the bracket of an IPv6 address would have a meaning.
func (a Addresses) socketOrigins() (patterns []string) {
	for _, origin := range a.trustedOrigins() {
		patterns = append(patterns, strings.ReplaceAll(origin, "[", `\[`))
	}
	return patterns
}

// shareWithOrigin lets an allowed site's page read the answer to a call of the API.
// It reports whether the request is only the browser's question before such a call.
func (s *Server) shareWithOrigin(w http.ResponseWriter, r *http.Request) (isPreflight bool) {
	if len(s.AllowedOrigins) == 0 || !strings.HasPrefix(r.URL.Path, prefix+"/") {
		return false
	}
	header, origin := w.Header(), r.Header.Get("Origin")
	header.Add("Vary", "Origin")
	if !slices.Contains(s.AllowedOrigins, origin) {
		return false
	}
	header.Set("Access-Control-Allow-Origin", origin)
	header.Set("Access-Control-Expose-Headers", "Content-Disposition, ETag, Retry-After")
	if r.Method != http.MethodOptions {
		return false
	}
	header.Set("Access-Control-Allow-Methods", "GET, POST, PUT, DELETE")
	header.Set("Access-Control-Allow-Headers", "Accept-Language, Authorization, Content-Type, Idempotency-Key, If-Match")
	header.Set("Access-Control-Max-Age", "7200")
	return true
}
