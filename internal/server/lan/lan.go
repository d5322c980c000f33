// Package lan finds the addresses at which phones may reach this computer.
package lan

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"
)

// The starts of the names that systems give to tunnels, and to the networks of containers and virtual machines.
var (
	tunnels  = []string{"tun", "tap", "utun", "wg", "tailscale", "ppp", "ipsec", "zt", "wireguard", "openvpn", "nordlynx"}
	virtuals = []string{"docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vboxnet", "virtualbox", "lxc", "lxd"}
)

// A link is one address of one of this computer's interfaces.
type link struct {
	name         string
	address      netip.Addr
	pointToPoint bool
}

func (l link) isNamed(starts []string) bool {
	name := strings.ToLower(l.name)
	return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(name, start) })
}

// rank is low for the likeliest. A VPN often has the default route, but phones in the room are not on it.
func (l link) rank(routed netip.Addr) int {
	switch {
	case l.pointToPoint || l.isNamed(tunnels) || strings.Contains(strings.ToLower(l.name), "vpn"):
		return 4
	case l.address == routed:
		return 0
	case l.isNamed(virtuals):
		return 3
	case l.address.IsPrivate():
		return 1
	}
	return 2
}

func ranked(links []link, routed netip.Addr) (addresses []netip.Addr) {
	slices.SortStableFunc(links, func(a, b link) int { return cmp.Compare(a.rank(routed), b.rank(routed)) })
	for _, l := range links {
		addresses = append(addresses, l.address)
	}
	return addresses
}

func links() (all []link) {
	interfaces, _ := net.Interfaces() // without them there is no address to give
	for _, i := range interfaces {
		networks, _ := i.Addrs()
		for _, network := range networks {
			prefix, _ := netip.ParsePrefix(network.String())
			address := prefix.Addr()
			if address.Is4() && address.IsGlobalUnicast() && i.Flags&net.FlagRunning != 0 {
				all = append(all, link{i.Name, address, i.Flags&net.FlagPointToPoint != 0})
			}
		}
	}
	return all
}

// defaultRoute returns the address from which the system would send to the internet. Nothing is sent:
// connecting a UDP socket only chooses a route, here to an address that is reserved for examples.
func defaultRoute() netip.Addr {
	socket, err := net.DialUDP("udp4", nil, &net.UDPAddr{IP: net.IPv4(203, 0, 113, 1), Port: 9})
	if err != nil {
		return netip.Addr{}
	}
	defer socket.Close()
	return socket.LocalAddr().(*net.UDPAddr).AddrPort().Addr().Unmap()
}

// A Finder has this computer's addresses, at most a second old.
type Finder struct {
	mu        sync.Mutex
	addresses []netip.Addr
	found     time.Time
}

// Addresses returns the IPv4 addresses, the likeliest for phones first.
func (f *Finder) Addresses() []netip.Addr {
	f.mu.Lock()
	defer f.mu.Unlock()
	if time.Since(f.found) >= time.Second {
		f.addresses, f.found = ranked(links(), defaultRoute()), time.Now()
	}
	return f.addresses
}
