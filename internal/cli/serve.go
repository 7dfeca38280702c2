package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/pkg/browser"
	"github.com/skip2/go-qrcode"

	"github.com/playfield/playfield/internal/server"
	"github.com/playfield/playfield/internal/site"
	"github.com/playfield/playfield/internal/store"
	"github.com/playfield/playfield/internal/table"
	"github.com/playfield/playfield/web"
)

const shutdownGrace = 5 * time.Second

func (f *serveFlags) serve(ctx context.Context, out, errOut io.Writer) (err error) {
	config, err := f.config()
	if err != nil {
		return err
	}
	file, err := f.file()
	if err != nil {
		return err
	}
	lock, claimed, err := file.claim()
	if err != nil {
		return err
	}
	if !claimed {
		running, _ := file.lastAddresses()
		fmt.Fprintf(out, "Playfield is already running on this data, at %s\n", running)
		f.openBrowser(running)
		return nil
	}
	defer func() { err = errors.Join(err, lock.Unlock()) }()

	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	if config.Store, err = store.Open(ctx, string(file)); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, config.Store.Close()) }()

	listener, err := f.openListener()
	if err != nil {
		return err
	}
	defer listener.Close()
	listening := listener.Addr().(*net.TCPAddr).AddrPort()
	if config.PublicURL == nil {
		config.PublicURL = f.homeURL(listening)
	}
	settings := site.Settings{OpenTables: f.openTables, Private: listening.Addr().IsLoopback()}
	if config.PublicURL != nil {
		settings.PublicURL, settings.Private = config.PublicURL.String(), false
	}
	if err := file.noteAddresses(localURL(listening), settings.PublicURL); err != nil {
		return err
	}
	if config.Site, err = site.New(web.Files, settings); err != nil {
		return err
	}
	config.Log = slog.New(slog.NewTextHandler(errOut, nil))
	config.Hall = table.NewHall(config.Store, time.Duration(f.retentionDays)*24*time.Hour, config.Log)
	defer config.Hall.Close()

	fmt.Fprintln(out, "listening on", localURL(listening))
	if f.lan {
		printInvitation(out, config.PublicURL)
	}
	go f.openBrowser(localURL(listening))
	return serveUntilDone(ctx, listener, config)
}

func serveUntilDone(ctx context.Context, listener net.Listener, config server.Config) error {
	// Shutdown does not see WebSockets; ending their context closes them.
	requests, endRequests := context.WithCancel(context.WithoutCancel(ctx))
	defer endRequests()
	httpServer := &http.Server{
		Handler:           server.New(config),
		BaseContext:       func(net.Listener) context.Context { return requests },
		ReadHeaderTimeout: 10 * time.Second,
		WriteTimeout:      time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(config.Log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- httpServer.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(requests, shutdownGrace)
	defer cancel()
	if httpServer.Shutdown(grace) != nil {
		return httpServer.Close()
	}
	return nil
}

// homeURL is the address for the home network, or nil.
func (f *serveFlags) homeURL(listening netip.AddrPort) *url.URL {
	address, found := listening.Addr().Unmap(), f.lan
	if f.lan && address.IsUnspecified() {
		address, found = homeAddress(machineAddresses())
	}
	if !found {
		return nil
	}
	return &url.URL{Scheme: "http", Host: netip.AddrPortFrom(address, listening.Port()).String()}
}

func printInvitation(out io.Writer, address *url.URL) {
	if address == nil {
		fmt.Fprintln(out, "This machine seems to be on no network. Connect it and start again, or give --public-url.")
		return
	}
	fmt.Fprintln(out, "On the home network, open", address)
	if code, err := qrcode.New(address.String(), qrcode.Low); err == nil {
		fmt.Fprint(out, code.ToSmallString(false))
	}
}

func (f *serveFlags) openBrowser(address string) {
	if !f.noOpen {
		browser.Stdout, browser.Stderr = nil, nil
		_ = browser.OpenURL(address) // The address has been printed for machines without one.
	}
}
