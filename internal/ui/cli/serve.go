package cli

import (
	"context"
	"crypto/tls"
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
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"github.com/skip2/go-qrcode"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/live/scheduler"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/store/backup"
	"github.com/playfield/playfield/internal/store/sqlstore"
	"github.com/playfield/playfield/internal/tools/wasm"
	"github.com/playfield/playfield/internal/ui/certificate"
	"github.com/playfield/playfield/internal/ui/push"
	"github.com/playfield/playfield/internal/ui/server"
	"github.com/playfield/playfield/internal/ui/site"
	"github.com/playfield/playfield/web"
)

func (f *serveFlags) serve(ctx context.Context, out, errOut io.Writer) (err error) {
	config, err := f.config()
	if err != nil {
		return err
	}
	if config.Log, err = f.newLog(errOut); err != nil {
		return err
	}
	f.warn(config.Log)
	db, err := f.locate()
	if err != nil {
		return err
	}
	release, err := db.file.claim()
	if errors.Is(err, errClaimed) {
		running, _ := db.file.lastAddresses()
		fmt.Fprintf(out, "Playfield is already running on this data, at %s\n", running)
		f.openBrowser(running)
		return nil
	}
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, release()) }()

	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	listener, err := f.openListener()
	if err != nil {
		return err
	}
	defer listener.Close()
	listening := listener.Addr().(*net.TCPAddr).AddrPort()
	if config.PublicURL == nil {
		config.PublicURL = f.homeURL(listening)
	}
	local := localURL(listening)
	if config.PublicURL != nil {
		local += config.PublicURL.Path
	}
	var keeper *certificate.Keeper
	if f.domain.name != "" {
		if keeper, err = f.domain.open(ctx, config.PublicURL, f.folder, config.Log); err != nil {
			return err
		}
		listener = tls.NewListener(listener, keeper.TLSConfig())
		local = config.PublicURL.String() // The certificate is for no other address.
	}
	engine, err := wasm.Embedded()
	if errors.Is(err, wasm.ErrOutdated) {
		config.Log.Warn(wasm.OutdatedWarning, "error", err)
	}
	settings := site.Settings{Engine: engine, OpenTables: f.openTables, OutsideBots: config.OutsideBots, Private: listening.Addr().IsLoopback()}
	settings.Password = config.Password != ""
	if config.PublicURL != nil {
		settings.PublicURL, settings.Private = config.PublicURL.String(), false
		settings.Base = config.PublicURL.Path
	}
	if err := db.file.noteAddresses(local, settings.PublicURL); err != nil {
		return err
	}
	settings.FindMatch = func(ctx context.Context, id string) (table.View, error) { return config.Hall.ReadView(ctx, id, "") }
	if config.Site, err = site.New(web.Files, settings); err != nil {
		return err
	}
	if config.Store, err = f.openStore(ctx, db); err != nil {
		if ctx.Err() != nil {
			return nil // It was told to stop.
		}
		return explainDamage(err)
	}
	defer func() { err = errors.Join(err, config.Store.Close()) }()
	context.AfterFunc(ctx, func() { time.AfterFunc(shutdownGrace+time.Second, config.Store.Abandon) })
	if f.backups != "" {
		stopBackups, err := backup.Daily{Folder: f.backups, Snapshot: db.snapshot, Log: config.Log}.Start()
		if err != nil {
			return fmt.Errorf("--backups %s: %w", f.backups, err)
		}
		defer stopBackups()
	}
	var metrics *http.Server
	if f.metrics != "" {
		if metrics, err = serveMetrics(f.metrics, &config); err != nil {
			return err
		}
		defer metrics.Close()
	}
	scheduler.ReserveThreads()
	config.Club = club.Open(config.Store, time.Duration(f.retentionDays)*24*time.Hour, config.Log)
	defer config.Close()
	stopSending := push.NewSender(config.Store, config.Club, config.PublicURL, config.Log).Start()
	defer stopSending()

	fmt.Fprintln(out, "listening on", local)
	if metrics != nil {
		fmt.Fprintf(out, "metrics on http://%s/metrics\n", metrics.Addr)
	}
	if f.lan {
		printInvitation(out, config.PublicURL)
	}
	if keeper != nil {
		go func() {
			if keeper.Obtain(ctx) {
				fmt.Fprintln(out, "the certificate is ready: open", local)
			}
		}()
	}
	go f.openBrowser(local)
	return serveUntilDone(ctx, listener, config)
}

// openStore makes no new database beside old backups. The data is then lost or
// misnamed, and copies of an empty site would displace those that can bring it back.
func (f *serveFlags) openStore(ctx context.Context, db database) (*sqlstore.Store, error) {
	if backup.HasCopies(f.backups) && isUnused(db.checkCurrent(ctx)) {
		return nil, fmt.Errorf("%s is new, but %s has backups of an earlier one; "+
			"correct --data or --database, or bring the latest back with 'playfield restore', or give a new site other --backups", db, f.backups)
	}
	return db.open(ctx)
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
	if !f.noOpen && f.domain.name == "" {
		browser.Stdout, browser.Stderr = nil, nil
		_ = browser.OpenURL(address) // The address has been printed for machines without one.
	}
}

const shutdownGrace = 5 * time.Second

func newHTTPServer(handler http.Handler, log *slog.Logger) *http.Server {
	errorLog := slog.NewLogLogger(log.Handler(), slog.LevelWarn)
	errorLog.SetOutput(withoutHandshakes{errorLog.Writer()})
	return &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		WriteTimeout:      time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          errorLog,
	}
}

// serveUntilDone lets the requests in hand finish, and tells each socket that the server is going.
func serveUntilDone(ctx context.Context, listener net.Listener, config server.Config) error {
	handler := server.New(config)
	httpServer := newHTTPServer(handler, config.Log)
	requests, endRequests := context.WithCancel(context.WithoutCancel(ctx))
	defer endRequests()
	httpServer.BaseContext = func(net.Listener) context.Context { return requests }
	failed := make(chan error, 1)
	go func() { failed <- httpServer.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	config.Log.Info("stopping")
	grace, cancel := context.WithTimeout(requests, shutdownGrace)
	defer cancel()
	// Shutdown does not see WebSockets.
	handler.CloseSockets()
	if httpServer.Shutdown(grace) != nil {
		return httpServer.Close()
	}
	go func() {
		handler.WaitForSockets()
		cancel()
	}()
	<-grace.Done()
	return nil
}

// serveMetrics gives the metrics an address of their own, which need not be public.
func serveMetrics(address string, config *server.Config) (*http.Server, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("--metrics: %w", err)
	}
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	config.Metrics = registry
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	httpServer := newHTTPServer(mux, config.Log)
	httpServer.Addr = listener.Addr().String()
	go func() { _ = httpServer.Serve(listener) }() // It ends only by Close.
	return httpServer, nil
}
