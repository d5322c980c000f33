package cli

import (
	"fmt"
	"net"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/server/web"
)

func checkPublicURL(text string) (string, error) {
	u, err := url.Parse(text)
	if err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" || strings.Trim(u.Path, "/") != "" {
		return "", message.Error("serve.bad_public_url", "given", message.Quote(text))
	}
	return u.Scheme + "://" + u.Host, nil
}

// lanAddresses returns this computer's IPv4 addresses, the likeliest for phones first.
func lanAddresses() []string {
	var usual, others []string
	interfaces, _ := net.Interfaces()
	for _, i := range interfaces {
		addresses, _ := i.Addrs()
		virtual := slices.ContainsFunc([]string{"docker", "br-", "veth", "vEthernet", "virbr", "vmnet", "VirtualBox", "tun", "utun", "wg", "tailscale"},
			func(prefix string) bool { return strings.HasPrefix(i.Name, prefix) })
		for _, address := range addresses {
			switch network, _ := address.(*net.IPNet); {
			case network == nil || network.IP.To4() == nil || !network.IP.IsGlobalUnicast() || i.Flags&net.FlagRunning == 0:
			case network.IP.IsPrivate() && !virtual:
				usual = append(usual, network.IP.String())
			default:
				others = append(others, network.IP.String())
			}
		}
	}
	return append(usual, others...)
}

// announce says where the server is, and returns its address for this computer and for others.
func (f *serveFlags) announce(cmd *cobra.Command, at *net.TCPAddr) (local, lan string) {
	link := func(host string) string { return "http://" + net.JoinHostPort(host, strconv.Itoa(at.Port)) }
	var hosts []string
	if local = link(at.IP.String()); at.IP.IsUnspecified() {
		local, hosts = link("127.0.0.1"), lanAddresses()
	} else if !at.IP.IsLoopback() {
		hosts = []string{at.IP.String()}
	}
	console := newConsole(cmd)
	console.Say("serve.serving", "link", local)
	invite := func(id, link string) {
		console.Line("")
		console.Say(id, "link", link)
		fmt.Fprint(cmd.OutOrStdout(), "\n", web.TextQR(link))
	}
	if hosts != nil {
		lan = link(hosts[0])
	}
	switch {
	case !f.lan:
	case f.server.PublicURL != "":
		invite("serve.phones", f.server.PublicURL)
	case hosts == nil:
		notify(cmd, message.New("serve.no_network"))
	default:
		invite("serve.phones_nearby", lan)
		for _, host := range hosts[1:] {
			console.Say("serve.other_address", "link", link(host))
		}
	}
	return local, lan
}
