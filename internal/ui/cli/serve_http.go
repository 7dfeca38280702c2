package cli

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/playfield/playfield/internal/ui/server"
)

const shutdownGrace = 5 * time.Second

func newHTTPServer(handler http.Handler, log *slog.Logger) *http.Server {
	return &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		WriteTimeout:      time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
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
