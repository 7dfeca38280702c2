package server

import (
	"context"
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/store/sqlstore"
)

// measure registers the metrics, and returns the handler that feeds them. No
// label comes from a request's text, so a visitor cannot make more series.
func (s *server) measure(next http.Handler) http.Handler {
	if s.Metrics == nil {
		return next
	}
	factory := promauto.With(prometheus.WrapRegistererWithPrefix("playfield_", s.Metrics))
	gauge := func(name, help string, read func() int) {
		factory.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	gauge("sockets", "Open WebSockets.", s.quotas.openSockets)
	gauge("tables", "Matches in memory.", s.Hall.Tables)
	gauge("bots_waiting", "Bots and reviews that are thinking or waiting to.", s.Scheduler.Waiting)
	gauge("ready", "1 if the database can be reached and takes changes.", func() int {
		if s.ready(context.Background()) == nil {
			return 1
		}
		return 0
	})

	counter := func(name, help string, labels prometheus.Labels, read func(sqlstore.Stats) float64) {
		options := prometheus.CounterOpts{Name: name, Help: help, ConstLabels: labels}
		factory.NewCounterFunc(options, func() float64 { return read(s.Store.Stats()) })
	}
	for result, read := range map[string]func(sqlstore.Stats) float64{
		"stored":   func(s sqlstore.Stats) float64 { return float64(s.Stored) },
		"conflict": func(s sqlstore.Stats) float64 { return float64(s.Conflicts) },
		"failed":   func(s sqlstore.Stats) float64 { return float64(s.Failed) },
	} {
		counter("appends_total", "Changes to matches' logs.", prometheus.Labels{"result": result}, read)
	}
	counter("commits_total", "Batches of appends.", nil, func(s sqlstore.Stats) float64 { return float64(s.Commits) })
	counter("commit_seconds_total", "Time spent in commits.", nil, func(s sqlstore.Stats) float64 { return s.CommitTime.Seconds() })

	timed := promhttp.InstrumentHandlerDuration(factory.NewHistogramVec(prometheus.HistogramOpts{
		Name: "request_seconds", Help: "Time to answer an HTTP request, WebSockets aside.",
	}, []string{"method", "code"}), next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if wantsSocket(r) {
			next.ServeHTTP(w, r)
			return
		}
		timed.ServeHTTP(w, r)
	})
}

func (q *quotas) openSockets() int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.allSockets
}

func isProbe(r *http.Request) bool { return r.URL.Path == "/healthz" || r.URL.Path == "/readyz" }

// addHealthRoutes tells a process that lives from one that can serve: a restart would not mend the database.
func (s *server) addHealthRoutes(mux *http.ServeMux) {
	ok := func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("ok\n")) }
	mux.HandleFunc("GET /healthz", ok)
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, r *http.Request) {
		if err := s.ready(r.Context()); err != nil {
			cause := s.problemFor(r.Context(), err)
			unready := *errUnavailable
			unready.Code, unready.Detail = cause.Code, cause.Detail
			writeProblem(w, &unready)
			return
		}
		ok(w, r)
	})
}

func (s *server) ready(ctx context.Context) error {
	if s.Hall.Unavailable() {
		return matchlog.ErrUnavailable
	}
	return s.Store.Ping(ctx)
}
