package server

import (
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"testing/cryptotest"
	"testing/synctest"

	"github.com/playfield/playfield/internal/tests/check"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/store/sqlstore"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

const (
	adaToken, boToken = "ada-ada-ada-ada-ada-ada", "bo-bo-bo-bo-bo-bo-bo-bo"

	oneDevice = `{"game":"aeroplane","options":"first=blue","players":{"blue":"me","green":"me"}}`
	openTable = `{"game":"aeroplane","options":"first=blue","players":{"blue":"me","green":"open"},"public":true}`
	create    = "POST " + servertest.Matches
)

var (
	roll = match.Action{Action: "roll"}
	join = match.Action{Action: "join"}
)

// fixture is a server on a real database, and three of its clients.
type fixture struct {
	*testing.T
	config          Config
	folder          string
	anyone, ada, bo servertest.Client
}

func newFixture(t *testing.T, adjust []func(*Config)) *fixture {
	f := &fixture{T: t, folder: t.TempDir()}
	s, err := sqlstore.Open(t.Context(), filepath.Join(f.folder, "test.db"))
	f.must(err)
	logFile, err := os.Create(filepath.Join(f.folder, "log"))
	f.must(err)
	log := slog.New(slog.NewTextHandler(logFile, &slog.HandlerOptions{Level: slog.LevelDebug}))
	page := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "the page") })
	f.config = Config{Store: s, Club: club.Open(s, 0, log), Site: page, Log: log, Limits: DefaultLimits()}
	t.Cleanup(func() {
		f.config.Close()
		_, _ = s.Close(), logFile.Close()
	})
	for _, change := range adjust {
		change(&f.config)
	}
	return f
}

func (f *fixture) useClient(c servertest.Client) {
	f.anyone, f.ada, f.bo = c, c.As(adaToken), c.As(boToken)
}

// serve starts a server on loopback.
func serve(t *testing.T, adjust ...func(*Config)) *fixture {
	cryptotest.SetGlobalRandom(t, 1)
	f := newFixture(t, adjust)
	server := httptest.NewServer(New(f.config))
	t.Cleanup(server.Close)
	f.useClient(servertest.Client{URL: server.URL})
	return f
}

// inFakeTime runs a test in which time passes only while it sleeps.
func inFakeTime(t *testing.T, test func(f *fixture), adjust ...func(*Config)) {
	cryptotest.SetGlobalRandom(t, 1)
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, adjust)
		listener, client := servertest.Pipes(t)
		server := &http.Server{Handler: New(f.config)}
		go func() { _ = server.Serve(listener) }()
		t.Cleanup(func() { _ = server.Close() })
		f.useClient(client)
		test(f)
	})
}

// twoPlayers starts a match at seq 2, with Ada to roll.
func (f *fixture) twoPlayers() table.View { return f.bo.Act(f, f.ada.Create(f, openTable), join) }

func actions(match table.View) string { return servertest.Route("POST", match.ID, "/actions") }

func get(match table.View, rest string) string { return servertest.Route("GET", match.ID, rest) }

func (f *fixture) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f *fixture) want(what string, got, want any) {
	f.Helper()
	check.Equal(f, what, got, want)
}

func (f *fixture) wantProblem(reply servertest.Reply, status int, code string) (p Problem) {
	f.Helper()
	err := json.Unmarshal([]byte(reply.Body), &p)
	if kind := reply.Header.Get("Content-Type"); err != nil || kind != problemType ||
		reply.Status != status || p.Status != status || p.Code != code || p.Detail == "" {
		f.Errorf("got %d, %s, %.300s; want the problem %d %s", reply.Status, kind, reply.Body, status, code)
	}
	return p
}

// refusalToDial returns the answer to a socket that must be refused.
func (f *fixture) refusalToDial(c servertest.Client, id, query string) servertest.Reply {
	f.Helper()
	conn, reply, err := c.Dial(f.Context(), id, query)
	if err == nil {
		_ = conn.CloseNow()
		f.Fatal("the socket was accepted")
	}
	return reply
}
