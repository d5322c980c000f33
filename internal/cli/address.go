package cli

import (
	"fmt"
	"net"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/internal/server/web"
)

func checkPublicURL(text string) (string, error) {
	u, err := url.Parse(text)
	if err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" || strings.Trim(u.Path, "/") != "" {
		return "", fmt.Errorf("--public-url must be an address with no path, such as https://hangman.example.org, not %q", text)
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
	out := cmd.OutOrStdout()
	fmt.Fprintf(out, "Serving on %s\n", local)
	if hosts != nil {
		lan = link(hosts[0])
	}
	switch {
	case !f.lan:
	case f.api.PublicURL != "":
		fmt.Fprintf(out, "\nOn phones, open %s\n\n%s", f.api.PublicURL, web.TextQR(f.api.PublicURL))
	case hosts == nil:
		notify(cmd, "this computer is on no network that phones can reach; connect it, and start again")
	default:
		fmt.Fprintf(out, "\nOn phones in the same network, open %s\n\n%s", lan, web.TextQR(lan))
		for _, host := range hosts[1:] {
			fmt.Fprintf(out, "If that does not answer, try %s\n", link(host))
		}
	}
	return local, lan
}
