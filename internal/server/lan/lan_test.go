package lan

import (
	"fmt"
	"net/netip"
	"testing"
)

func TestTheLikeliestAddressComesFirst(t *testing.T) {
	at := netip.MustParseAddr
	wifi, wired := link{name: "Wi-Fi", address: at("192.168.1.5")}, link{name: "Ethernet 2", address: at("192.168.56.1")}
	machine := link{name: "vEthernet (External)", address: at("172.20.0.1")}
	vpn := link{name: "office", address: at("10.8.0.2"), pointToPoint: true}
	campus := link{name: "en0", address: at("198.51.100.7")}
	for _, test := range []struct {
		links  []link
		routed netip.Addr
		want   string
	}{
		{[]link{wired, wifi}, wifi.address, "[192.168.1.5 192.168.56.1]"},
		{[]link{wired, campus}, campus.address, "[198.51.100.7 192.168.56.1]"},
		{[]link{wired, machine}, machine.address, "[172.20.0.1 192.168.56.1]"},
		{[]link{vpn, machine, wifi}, vpn.address, "[192.168.1.5 172.20.0.1 10.8.0.2]"},
		{[]link{machine, campus, wifi}, netip.Addr{}, "[192.168.1.5 198.51.100.7 172.20.0.1]"},
	} {
		got := fmt.Sprint(ranked(test.links, test.routed))
		if got != test.want {
			t.Errorf("with the route from %v: got %s, want %s", test.routed, got, test.want)
		}
	}
}
