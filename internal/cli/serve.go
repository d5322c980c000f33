package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/hangman/hangman/internal/api"
	"github.com/hangman/hangman/internal/profile"
	"github.com/hangman/hangman/internal/room"
	"github.com/hangman/hangman/internal/shelf"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/ui/web"
)

const defaultListen = "127.0.0.1:8080"

type serveFlags struct {
	listen, database, logLevel string
	lan, browse                bool
	keepLists                  time.Duration
	proxies                    []string
	data                       dataFlag
	rooms                      room.Options
	api                        api.Options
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
	flags.StringVar(&f.listen, "listen", defaultListen, "listen on `ADDRESS`")
	flags.BoolVar(&f.lan, "lan", false, "listen on the local network, and print the address for phones")
	flags.BoolVar(&f.browse, "open", false, "open the front page in your browser")
	flags.StringVar(&f.api.PublicURL, "public-url", "", "start links with `URL`, behind a proxy")
	f.data.register(cmd)
	flags.StringVar(&f.database, "database", "", "keep games in the PostgreSQL at `URL`, which servers can share")
	flags.DurationVar(&f.rooms.Keep, "keep", 30*24*time.Hour, "delete games, rooms and challenges that are idle for this `TIME`")
	flags.DurationVar(&f.keepLists, "keep-lists", 365*24*time.Hour, "delete lists and puzzles that are unused for this `TIME`")
	flags.Float64Var(&f.api.RateLimit, "rate-limit", 30, "allow each player `N` requests a second; 0 turns all rate limits off")
	flags.IntVar(&f.rooms.MaxRooms, "max-rooms", 100_000, "keep at most `N` rooms, and as many of each other kind")
	flags.IntVar(&f.api.MaxConnections, "max-connections", 20_000, "allow `N` live connections")
	flags.StringSliceVar(&f.proxies, "trusted-proxy", nil, "believe X-Forwarded-For from this `ADDRESS` or network; repeatable")
	flags.StringVar(&f.logLevel, "log-level", "info", "log from this `LEVEL`: debug (every request), info, warn or error")
	return cmd
}

// fromEnvironment sets the flags that were not given from HANGMAN_ variables.
func fromEnvironment(flags *pflag.FlagSet) (err error) {
	flags.VisitAll(func(flag *pflag.Flag) {
		name := "HANGMAN_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		if value := os.Getenv(name); value != "" && !flag.Changed && err == nil {
			if err = flags.Set(flag.Name, value); err != nil {
				err = fmt.Errorf("%s: %w", name, err)
			}
		}
	})
	return err
}

func (f *serveFlags) check(cmd *cobra.Command) error {
	if err := fromEnvironment(cmd.Flags()); err != nil {
		return err
	}
	for _, proxy := range f.proxies {
		network, err := netip.ParsePrefix(proxy)
		if address, addressErr := netip.ParseAddr(proxy); addressErr == nil {
			network = netip.PrefixFrom(address, address.BitLen())
		} else if err != nil {
			return fmt.Errorf("--trusted-proxy must be an address such as 10.0.0.1 or a network such as 10.0.0.0/8, not %q", proxy)
		}
		f.api.TrustedProxies = append(f.api.TrustedProxies, network)
	}
	if f.api.PublicURL != "" {
		var err error
		if f.api.PublicURL, err = checkPublicURL(f.api.PublicURL); err != nil {
			return err
		}
	}
	var level slog.Level
	host, port, listenErr := net.SplitHostPort(f.listen)
	if f.lan && (net.ParseIP(host).IsLoopback() || host == "localhost") {
		f.listen = ":" + port
	}
	switch {
	case level.UnmarshalText([]byte(f.logLevel)) != nil:
		return fmt.Errorf("--log-level must be debug, info, warn or error, not %q", f.logLevel)
	case listenErr != nil:
		return fmt.Errorf("--listen must be an address and port such as %s or :8080, not %q", defaultListen, f.listen)
	case f.api.RateLimit < 0:
		return errors.New("--rate-limit cannot be negative; 0 turns it off")
	case min(f.rooms.Keep, f.keepLists) < time.Second || f.rooms.MaxRooms < 1 || f.api.MaxConnections < 1:
		return errors.New("--keep, --keep-lists, --max-rooms and --max-connections must be more than 0")
	}
	f.api.Log = slog.New(slog.NewJSONHandler(cmd.ErrOrStderr(), &slog.HandlerOptions{Level: level}))
	return nil
}

func (f *serveFlags) open(ctx context.Context) (store.Store, error) {
	if f.database != "" {
		return store.OpenPostgres(ctx, f.database)
	}
	dir, err := profile.Dir(f.data.get())
	if err != nil {
		return nil, err
	}
	return store.OpenSQLite(ctx, filepath.Join(dir, "server.db"))
}

func (f *serveFlags) run(cmd *cobra.Command) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	db, err := f.open(ctx)
	if err != nil {
		return err
	}
	defer db.Close()
	listener, err := net.Listen("tcp", f.listen)
	if err != nil {
		return fmt.Errorf("cannot listen on %s: %w; choose another address with --listen", f.listen, errors.Unwrap(err))
	}
	rooms := room.New(db, f.rooms)
	f.api.Shelf = shelf.New(rooms, f.keepLists)
	var background sync.WaitGroup
	defer background.Wait()
	defer stop()
	background.Go(func() { rooms.Run(ctx) })
	local, lan := f.announce(cmd, listener.Addr().(*net.TCPAddr))
	f.api.LANURL = lan
	handler := api.New(rooms, f.api)
	defer handler.Close()
	web.Register(handler.Mux(), web.Options{Base: handler.Base, KeepGames: f.rooms.Keep, KeepLists: f.keepLists})
	if f.browse {
		go func() {
			if openBrowser(local) != nil {
				notify(cmd, "cannot start a browser; open %s yourself", local)
			}
		}()
	}
	return serveUntil(ctx, listener, handler, f.api.Log)
}

// serveUntil answers requests until ctx ends, and then finishes those in hand.
func serveUntil(ctx context.Context, listener net.Listener, handler http.Handler, log *slog.Logger) error {
	server := &http.Server{
		Handler: handler, ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn), MaxHeaderBytes: 16 << 10,
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, WriteTimeout: time.Minute, IdleTimeout: time.Minute,
	}
	ended := make(chan error, 1)
	go func() { ended <- server.Serve(listener) }()
	log.Info("serving", "address", listener.Addr().String(), "version", buildVersion())
	select {
	case err := <-ended:
		return err
	case <-ctx.Done():
	}
	log.Info("stopping")
	grace, cancel := context.WithTimeout(context.Background(), store.Timeout+time.Second)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}
