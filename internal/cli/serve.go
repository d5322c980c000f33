package cli

import (
	"log/slog"
	"net"
	"net/netip"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/server"
)

const defaultListen = "127.0.0.1:8080"

type serveFlags struct {
	listen, database, logLevel string
	lan, browse                bool

	proxies, origins []string
	data             dataFlag
	server           server.Options
}

func serveCommand() *cobra.Command {
	var f serveFlags
	cmd := &cobra.Command{
		Use:     "serve",
		GroupID: groupServer,
		Short:   "Serve the games to browsers and programs",
		Long: "Serve the games to browsers and programs. Each move is on disk before it is answered.\n\n" +
			"Each flag can also be set in the environment: --rate-limit is HANGMAN_RATE_LIMIT.",
		Example: `  hangman serve
  hangman serve --lan --open
  hangman serve --listen :8080 --data /var/lib/hangman
  HANGMAN_DATABASE=postgres://hangman@db/hangman hangman serve`,
		Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := f.check(cmd); err != nil {
				return err
			}
			return failed(f.run(cmd))
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	f.server.MaxRecords, f.server.MaxConnections, f.logLevel = 100_000, 20_000, "info"
	f.server.MaxStorage = 4096
	flags.StringVar(&f.listen, "listen", defaultListen, "listen on `ADDRESS`")
	flags.BoolVar(&f.lan, "lan", false, "listen on the local network, and print the address for phones")
	flags.BoolVar(&f.browse, "open", false, "open this computer's desk in your browser")
	flags.StringVar(&f.server.PublicURL, "public-url", "", "start links with `URL`, behind a proxy")
	f.data.register(cmd)
	flags.StringVar(&f.database, "database", "", "keep games in the PostgreSQL at `URL`, which servers can share")
	f.server.Keep, f.server.KeepLists, f.server.KeepResults = 30*day, 365*day, 365*day
	timeFlag(cmd, &f.server.Keep, "keep", "delete games, rooms and challenges that are idle for this `TIME`")
	timeFlag(cmd, &f.server.KeepLists, "keep-lists", "delete lists, worksheets and puzzles unused for this `TIME`")
	timeFlag(cmd, &f.server.KeepResults, "keep-results", "keep the results on a desk for this `TIME`")
	flags.Float64Var(&f.server.RateLimit, "rate-limit", 30,
		"allow each player `N` requests a second; 0 turns all rate limits off")
	numberFlag(cmd, &f.server.MaxRecords, "max-rooms",
		"keep at most `N` rooms, and as many of each other kind", 1, unbounded)
	numberFlag(cmd, &f.server.MaxStorage, "max-storage", "take nothing new once `MB` megabytes are stored", 1, unbounded)
	numberFlag(cmd, &f.server.MaxConnections, "max-connections", "allow `N` live connections", 1, unbounded)
	flags.StringSliceVar(&f.proxies, "trusted-proxy", nil, "believe X-Forwarded-For from this `ADDRESS` or network; repeatable")
	choiceFlag(cmd, &f.logLevel, "log-level", "log from this `LEVEL`: debug (every request), info, warn or error", "debug", "info", "warn", "error")
	flags.StringSliceVar(&f.origins, "allow-origin", nil,
		"let pages of the site at `ORIGIN` call the API and frame ours; repeatable")
	return cmd
}

// fromEnvironment sets the flags that were not given from HANGMAN_ variables.
func fromEnvironment(cmd *cobra.Command) (err error) {
	flags := cmd.Flags()
	flags.VisitAll(func(flag *pflag.Flag) {
		name := "HANGMAN_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		if value := os.Getenv(name); value != "" && !flag.Changed && err == nil {
			if err = flags.Set(flag.Name, value); err != nil {
				err = message.At(name, flagError(cmd, err))
			}
		}
	})
	return err
}

func (f *serveFlags) check(cmd *cobra.Command) error {
	if err := fromEnvironment(cmd); err != nil {
		return err
	}
	for _, proxy := range f.proxies {
		network, err := netip.ParsePrefix(proxy)
		if address, addressErr := netip.ParseAddr(proxy); addressErr == nil {
			network = netip.PrefixFrom(address, address.BitLen())
		} else if err != nil {
			return message.Error("serve.bad_proxy", "given", message.Quote(proxy))
		}
		f.server.TrustedProxies = append(f.server.TrustedProxies, network)
	}
	for _, given := range f.origins {
		origin, err := checkOrigin(given)
		if err != nil {
			return err
		}
		f.server.AllowedOrigins = append(f.server.AllowedOrigins, origin)
	}
	if f.server.PublicURL != "" {
		var err error
		if f.server.PublicURL, err = checkPublicURL(f.server.PublicURL); err != nil {
			return err
		}
	}
	host, port, listenErr := net.SplitHostPort(f.listen)
	if f.lan && (net.ParseIP(host).IsLoopback() || host == "localhost") {
		f.listen = ":" + port
	}
	switch {
	case listenErr != nil:
		return message.Error("serve.bad_listen", "example", defaultListen, "given", message.Quote(f.listen))
	case f.server.RateLimit < 0:
		return message.Error("serve.negative_rate")
	case min(f.server.Keep, f.server.KeepLists, f.server.KeepResults) < time.Second:
		return message.Error("serve.short_keep")
	}
	var level slog.Level
	_ = level.UnmarshalText([]byte(f.logLevel)) // the flag takes only names that it knows
	f.server.Log = slog.New(slog.NewJSONHandler(cmd.ErrOrStderr(), &slog.HandlerOptions{Level: level}))
	return nil
}
