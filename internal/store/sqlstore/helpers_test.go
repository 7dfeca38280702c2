package sqlstore

import (
	"errors"
	"path/filepath"
	"slices"
	"testing"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/store/postgrestest"
)

// postgresCluster is started by the first test that needs it.
var postgresCluster *postgrestest.Cluster

func TestMain(m *testing.M) {
	m.Run()
	if postgresCluster != nil {
		postgresCluster.Close()
	}
}

func newURL(t testing.TB, options ...string) string {
	if postgresCluster == nil {
		postgresCluster = postgrestest.Start(t)
	}
	return postgresCluster.NewDatabase(t, options...)
}

func openURL(t testing.TB, url string) *Store {
	t.Helper()
	s, err := OpenPostgres(t.Context(), url)
	must(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

// databases make a new database, and return a function that opens it once more.
var databases = map[string]func(t testing.TB) func() *Store{
	"sqlite": func(t testing.TB) func() *Store {
		path := newPath(t)
		return func() *Store { return openAt(t, path) }
	},
	"postgres": func(t testing.TB) func() *Store {
		url := newURL(t)
		return func() *Store { return openURL(t, url) }
	},
}

func onBoth(t *testing.T, test func(t *testing.T, open func() *Store)) {
	for name, create := range databases {
		t.Run(name, func(t *testing.T) { test(t, create(t)) })
	}
}

func newPath(t testing.TB) string { return filepath.Join(t.TempDir(), "test.db") }

func openAt(t testing.TB, path string) *Store {
	t.Helper()
	s, err := Open(t.Context(), path)
	must(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got the error %v, want %v", err, want)
	}
}

func change(match string, after int, bodies ...string) matchlog.Change {
	c := matchlog.Change{Match: match, After: after, Summary: matchlog.Summary{Status: "playing"}}
	for _, body := range bodies {
		c.Entries = append(c.Entries, matchlog.Entry{Body: []byte(body)})
	}
	return c
}

func wantLog(t *testing.T, s *Store, match string, want ...string) {
	t.Helper()
	_, entries, err := s.Read(t.Context(), match, 0)
	must(t, err)
	var bodies []string
	for _, entry := range entries {
		bodies = append(bodies, string(entry.Body))
	}
	if !slices.Equal(bodies, want) {
		t.Fatalf("the log of %s is %.20q, want %.20q", match, bodies, want)
	}
}

func wantNoMatch(t *testing.T, s *Store, match string) {
	t.Helper()
	_, _, err := s.Read(t.Context(), match, 0)
	wantError(t, err, matchlog.ErrNotFound)
}
