// Package memory keeps matches' logs for as long as the process lives.
package memory

import (
	"context"
	"slices"
	"sync"

	"github.com/playfield/playfield/internal/live/matchlog"
)

// Log implements table.Log. The zero Log is empty and ready.
type Log struct {
	mu      sync.Mutex
	matches map[string]stored
}

type stored struct {
	header  matchlog.Header
	entries []matchlog.Entry
}

// Append implements table.Log.
func (l *Log) Append(change matchlog.Change, alongside ...matchlog.Change) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	changes := append([]matchlog.Change{change}, alongside...)
	if slices.ContainsFunc(changes, l.conflicts) {
		return matchlog.ErrConflict
	}
	if l.matches == nil {
		l.matches = map[string]stored{}
	}
	for _, c := range changes {
		m := l.matches[c.Match]
		if c.After == 0 {
			m.header = c.Header
		}
		m.entries = append(m.entries, c.Entries...)
		l.matches[c.Match] = m
	}
	return nil
}

func (l *Log) conflicts(c matchlog.Change) bool {
	if c.After == 0 && c.Header.Code != "" {
		for _, m := range l.matches {
			if m.header.Code == c.Header.Code {
				return true
			}
		}
	}
	return len(l.matches[c.Match].entries) != c.After
}

// Read implements table.Log.
func (l *Log) Read(_ context.Context, match string, after int) (matchlog.Header, []matchlog.Entry, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch m, found := l.matches[match]; {
	case !found:
		return matchlog.Header{}, nil, matchlog.ErrNotFound
	case after > len(m.entries):
		return matchlog.Header{}, nil, matchlog.ErrRewound
	default:
		return m.header, slices.Clone(m.entries[after:]), nil
	}
}
