// Package server puts the tables on HTTP and WebSocket, and serves the site.
package server

import (
	"context"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
	"github.com/prometheus/client_golang/prometheus"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/store/sqlstore"
)

// Config is what a server is made of.
type Config struct {
	Store *sqlstore.Store
	*club.Club
	Site http.Handler
	Log  *slog.Logger

	// PublicURL is the address for invitations, if not the one that the page was loaded from. The site is under its path.
	PublicURL *url.URL
	// Proxies are the addresses whose X-Forwarded-For counts.
	Proxies []netip.Prefix
	// Password, if set, is needed to start a match or a tournament.
	Password string
	// OpenTables turns on the public list of tables.
	OpenTables bool
	// OutsideBots lets programs connect as bots: those that give BotKey, if that is set.
	OutsideBots bool
	BotKey      string
	// RefusedBots names those that may not.
	RefusedBots []string
	Limits      Limits
	// Metrics is nil if none are wanted.
	Metrics prometheus.Registerer
}

type server struct {
	Config
	quotas  *quotas
	friends friends
	// stopping ends when the server does.
	stopping context.Context
	sockets  sync.WaitGroup
	// unknownProxy keeps that warning to one line.
	unknownProxy sync.Once
	failures     recentFailures
	// Choices have their own queues, so that a hint that waits for the bots holds up no move.
	thinkers, reviewers, choosers addressQueues
}

// Handler serves all routes.
type Handler struct {
	http.Handler
	// CloseSockets tells every WebSocket that the server is going away.
	CloseSockets func()
	// WaitForSockets returns once all have closed. No request may arrive meanwhile.
	WaitForSockets func()
}

// New returns the handler for all routes. A WebSocket stays open until its
// other end goes, or until CloseSockets.
func New(config Config) Handler {
	stopping, stop := context.WithCancel(context.Background())
	s := &server{Config: config, quotas: newQuotas(config.Limits), stopping: stopping}
	mux := http.NewServeMux()
	api := humago.New(mux, apiConfig())
	if s.base() != "" {
		api.OpenAPI().Servers = []*huma.Server{{URL: s.base()}}
	}
	s.addMatchRoutes(api)
	s.addAdviceRoutes(api)
	s.addLobbyRoutes(api)
	s.addProfileRoutes(api)
	s.addRatingRoutes(api)
	s.addInvitationRoutes(api)
	s.addSearchRoutes(api)
	s.addNoticeRoutes(api)
	s.addOutsideBotRoutes(api)
	mux.HandleFunc("POST "+keysPath, s.serveKeys)
	s.addStudyRoutes(api)
	s.addRecordRoutes(mux)
	mux.HandleFunc("POST "+importPath, s.serveImport)
	s.addPitchRoute(api)
	s.addLiveRoute(api, mux)
	s.addInboxRoutes(api, mux)
	s.addTournamentRoutes(api, mux)
	s.addHealthRoutes(mux)
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		if isDataRoute(r) {
			refuseRoute(w, r, mux)
			return
		}
		s.Site.ServeHTTP(w, r)
	})
	return Handler{s.belowBase(s.measure(s.guard(mux))), stop, s.sockets.Wait}
}

// refuseRoute tells a wrong method from a wrong path, which a mux with a catch-all does not.
func refuseRoute(w http.ResponseWriter, r *http.Request, mux *http.ServeMux) {
	for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodDelete} {
		if _, pattern := mux.Handler(&http.Request{Method: method, URL: r.URL}); pattern != "/" {
			w.Header().Set("Allow", method)
			writeProblem(w, newProblem(http.StatusMethodNotAllowed, "wrong-method", "this route takes "+method))
			return
		}
	}
	writeProblem(w, newProblem(http.StatusNotFound, "no-such-route", "there is no such route; /api/v1/openapi.json lists them"))
}

func apiConfig() huma.Config {
	config := huma.DefaultConfig("Playfield", "1")
	config.Info.Description = "Create, join, play and watch matches of football and Aeroplane Chess."
	config.OpenAPIPath = "/api/v1/openapi"
	// The docs page would load from another origin, and the hooks add $schema to every reply.
	config.DocsPath, config.SchemasPath, config.CreateHooks = "", "", nil
	config.Components.Schemas = huma.NewMapRegistry("#/components/schemas/", schemaName)
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{"token": {Type: "http", Scheme: "bearer"}}
	return config
}
