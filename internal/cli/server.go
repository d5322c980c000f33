package cli

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/internal/cli/profile"
	"github.com/hangman/hangman/internal/headroom"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/server"
	"github.com/hangman/hangman/internal/store"
	"github.com/hangman/hangman/internal/store/postgres"
	"github.com/hangman/hangman/internal/store/sqlite"
)

func (f *serveFlags) open(ctx context.Context) (store.Store, error) {
	if f.database != "" {
		return postgres.Open(ctx, f.database)
	}
	dir, err := profile.Dir(f.data.get())
	if err != nil {
		return nil, err
	}
	return sqlite.Open(ctx, filepath.Join(dir, "server.db"))
}

func (f *serveFlags) run(cmd *cobra.Command) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	dir, dirErr := profile.Dir(f.data.get())
	own, ports := &ownDesk{dir: dir}, new(portFile)
	if f.browse && dirErr != nil {
		return dirErr
	}
	if f.browse && !cmd.Flags().Changed("listen") {
		ports = readPortFile(dir)
	}
	switch running := ports.isRunning(); {
	case running && f.lan && !ports.lan:
		return message.Error("serve.already_local")
	case running:
		reopenDesk(cmd, linkTo("127.0.0.1", ports.port), own)
		return nil
	case ports.port != 0 && ports.isTaken() && sqlite.InUse(ctx, filepath.Join(dir, "server.db")):
		return message.Error("serve.folder_in_use") // moving to another port would break every link for good
	}
	db, err := f.open(ctx)
	if err != nil {
		return err
	}
	defer db.Close()
	listener, err := f.listenOn(cmd, ports)
	if err != nil {
		return message.Error("serve.cannot_listen", "address", f.listen, "cause", errors.Unwrap(err))
	}
	headroom.ForServer()
	at := listener.Addr().(*net.TCPAddr)
	newConsole(cmd).Say("serve.serving", "link", localLink(at))
	f.server.Nearby, f.server.LinkReplaced = nearbyLinks(at), own.follow
	handler := server.New(db, f.server)
	var background sync.WaitGroup
	defer background.Wait()
	defer stop()
	background.Go(func() { handler.Run(ctx) })
	defer handler.Close()
	if f.lan && f.server.Nearby != nil {
		background.Go(func() { f.invitePhones(ctx, cmd) })
	}
	if f.browse {
		go openDesk(cmd, localLink(at), own, handler)
	}
	return serveUntil(ctx, listener, ports.naming(handler), f.server.Log)
}

// listenOn listens where it was told to or, given a port file that has been read, at any port that is free.
func (f *serveFlags) listenOn(cmd *cobra.Command, ports *portFile) (net.Listener, error) {
	if ports.port == 0 {
		return net.Listen("tcp", f.listen)
	}
	host, _, _ := net.SplitHostPort(f.listen) // it has been checked
	listener, err := ports.listen(host)
	if err != nil {
		return nil, err
	}
	port := listener.Addr().(*net.TCPAddr).Port
	if port != ports.port {
		notify(cmd, message.New("serve.other_port", "taken", strconv.Itoa(ports.port), "port", strconv.Itoa(port)))
	}
	if err := ports.keep(port, f.lan); err != nil {
		notify(cmd, err)
	}
	return listener, nil
}

// reopenDesk opens the desk of a server that is running already.
func reopenDesk(cmd *cobra.Command, local string, own *ownDesk) {
	newConsole(cmd).Say("serve.already", "link", local)
	token, _ := own.read() // without it, the page shows the desk that the browser has
	showLink(cmd, strings.TrimSuffix(local+"/desk#"+token, "#"))
}

// openDesk opens this computer's desk in a browser. If its token cannot be had, the games are served all the same.
func openDesk(cmd *cobra.Command, local string, own *ownDesk, s *server.Server) {
	link := local
	token, err := own.token(s.ClaimDesk)
	if err == nil {
		link += "/desk#" + token
	} else {
		notify(cmd, message.New("serve.no_desk", "cause", err))
	}
	showLink(cmd, link)
}

func showLink(cmd *cobra.Command, link string) {
	if openBrowser(link) != nil {
		notify(cmd, message.New("serve.no_browser", "link", link))
	}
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
