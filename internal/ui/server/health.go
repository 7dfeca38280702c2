package server

import (
	"context"
	"net/http"
)

func isProbe(r *http.Request) bool { return r.URL.Path == "/healthz" || r.URL.Path == "/readyz" }

// addHealthRoutes tells a process that lives from one that can serve: a restart would not mend the database.
func (s *server) addHealthRoutes(mux *http.ServeMux) {
	ok := func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("ok\n")) }
	mux.HandleFunc("GET /healthz", ok)
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, r *http.Request) {
		if !s.ready(r.Context()) {
			writeProblem(w, errUnavailable)
			return
		}
		ok(w, r)
	})
}

func (s *server) ready(ctx context.Context) bool {
	return !s.Hall.Unavailable() && s.Store.Ping(ctx) == nil
}
