package store

import (
	"errors"
	"path/filepath"
	"slices"
	"testing"
)

func newPath(t *testing.T) string { return filepath.Join(t.TempDir(), "test.db") }

func openAt(t *testing.T, path string) *Store {
	t.Helper()
	s, err := Open(t.Context(), path)
	must(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func must(t *testing.T, err error) {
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

func change(match string, after int, bodies ...string) Change {
	c := Change{Match: match, After: after, Summary: Summary{Status: "playing"}}
	for _, body := range bodies {
		c.Entries = append(c.Entries, Entry{Body: []byte(body)})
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
	wantError(t, err, ErrNotFound)
}
