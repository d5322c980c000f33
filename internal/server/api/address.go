package api

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// Addresses say where a server is, and which proxies stand before it.
type Addresses struct {
	TrustedProxies []netip.Prefix
	// PublicURL is the address in links. By default it is the one that the request used.
	PublicURL string
	// Nearby, if set, returns the server's addresses in the local network, the likeliest first.
	// One replaces that for a request from this computer, whose own address phones cannot use.
	Nearby func() []string
	// AllowedOrigins are the other sites whose pages may call the API and frame ours.
	AllowedOrigins []string
}

func (s *Server) trusts(address netip.Addr) bool {
	return slices.ContainsFunc(s.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(address) })
}

func peer(r *http.Request) netip.Addr {
	remote, _ := netip.ParseAddrPort(r.RemoteAddr)
	return remote.Addr().Unmap().WithZone("")
}

// address returns the client's address: the nearest hop that is not a trusted proxy.
// An IPv6 client has a whole /64 to choose from, so that counts as one.
func (s *Server) address(r *http.Request) netip.Prefix {
	address := peer(r)
	if s.trusts(address) {
		hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
		for i := len(hops) - 1; i >= 0 && s.trusts(address); i-- {
			hop, err := parseHop(strings.TrimSpace(hops[i]))
			if err != nil {
				break
			}
			address = hop.Unmap()
		}
	}
	network, _ := address.Prefix(min(address.BitLen(), 64))
	return network
}

// parseHop reads an address, to which some proxies add the client's port.
func parseHop(hop string) (netip.Addr, error) {
	withPort, err := netip.ParseAddrPort(hop)
	if err == nil {
		return withPort.Addr(), nil
	}
	return netip.ParseAddr(strings.Trim(hop, "[]"))
}

// Base returns the start of the links that the server gives out.
func (s *Server) Base(r *http.Request) string {
	nearby := s.nearby(r)
	switch {
	case s.PublicURL != "":
		return s.PublicURL
	case len(nearby) > 0:
		return nearby[0]
	case s.trusts(peer(r)) && r.Header.Get("X-Forwarded-Proto") == "https":
		return "https://" + r.Host
	}
	return "http://" + r.Host
}
