package cli

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/server/lan"
	"github.com/hangman/hangman/internal/server/web"
	"github.com/hangman/hangman/internal/ui/line"
)

// networkGap is how often the terminal looks for a change of network.
const networkGap = 2 * time.Second

func checkPublicURL(text string) (string, error) {
	u, err := url.Parse(text)
	if err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" || strings.Trim(u.Path, "/") != "" {
		return "", message.Error("serve.bad_public_url", "given", message.Quote(text))
	}
	return u.Scheme + "://" + u.Host, nil
}

// checkOrigin returns a site's address as a browser sends it.
func checkOrigin(text string) (string, error) {
	origin, err := checkPublicURL(strings.ToLower(strings.TrimSpace(text)))
	isPlain := regexp.MustCompile(`://([a-z0-9._-]+|\[[0-9a-f:]+\])(:\d+)?$`).MatchString(origin)
	if err != nil || !isPlain {
		return "", message.Error("serve.bad_origin", "given", message.Quote(text))
	}
	if strings.HasPrefix(origin, "https:") {
		return strings.TrimSuffix(origin, ":443"), nil
	}
	return strings.TrimSuffix(origin, ":80"), nil
}

func linkTo(host string, port int) string {
	return "http://" + net.JoinHostPort(host, strconv.Itoa(port))
}

// localLink returns the address of a server for this computer.
func localLink(at *net.TCPAddr) string {
	if at.IP.IsUnspecified() {
		return linkTo("127.0.0.1", at.Port)
	}
	return linkTo(at.IP.String(), at.Port)
}

// nearbyLinks returns a source of a server's addresses for other devices, or nil if it can have none.
func nearbyLinks(at *net.TCPAddr) func() []string {
	if at.IP.IsLoopback() {
		return nil
	}
	find := new(lan.Finder).Addresses
	if !at.IP.IsUnspecified() {
		find = func() []netip.Addr { return []netip.Addr{at.AddrPort().Addr().Unmap()} }
	}
	return func() (links []string) {
		for _, address := range find() {
			links = append(links, linkTo(address.String(), at.Port))
		}
		return links
	}
}

// invitePhones prints the address for phones, and again whenever it changes, until ctx ends.
func (f *serveFlags) invitePhones(ctx context.Context, cmd *cobra.Command) {
	if f.server.PublicURL != "" {
		invite(cmd, "serve.phones", f.server.PublicURL)
		return
	}
	for shown := []string{""}; ; {
		links := f.server.Nearby()
		if !slices.Equal(links[:min(1, len(links))], shown) {
			inviteNearby(cmd, links)
			shown = links[:min(1, len(links))]
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(networkGap):
		}
	}
}

func inviteNearby(cmd *cobra.Command, links []string) {
	if len(links) == 0 {
		notify(cmd, message.New("serve.no_network"))
		return
	}
	invite(cmd, "serve.phones_nearby", links[0])
	for _, link := range links[1:] {
		newConsole(cmd).Say("serve.other_address", "link", link)
	}
}

func invite(cmd *cobra.Command, id, link string) {
	console := newConsole(cmd)
	console.Line("")
	console.Say(id, "link", link)
	if line.AllowColours(cmd.OutOrStdout()) {
		fmt.Fprint(cmd.OutOrStdout(), "\n", web.TextQR(link))
	}
}
