// Package store keeps the matches' logs in SQLite or PostgreSQL, with the same
// SQL. It knows nothing of games: an event is a numbered piece of text.
package store

import (
	"context"
	"database/sql"
	"errors"
	"sync"
	"time"
)

// Store is an open database.
type Store struct {
	writer, reader *sql.DB
	// postgres is nil on SQLite.
	postgres *postgres
	// The writer's and the reader's statements by their text, on SQLite.
	prepared    map[string]*sql.Stmt
	queries     sync.Map
	checkpoints checkpoints

	appends chan *pendingAppend
	closing chan struct{}
	closed  chan struct{}

	mu    sync.Mutex
	stats Stats
}

// Stats counts the work of Append since the store was opened.
type Stats struct {
	Stored, Conflicts, Failed int
	Commits                   int
	CommitTime                time.Duration
}

func (s *Store) start() *Store {
	s.appends, s.closing, s.closed = make(chan *pendingAppend), make(chan struct{}), make(chan struct{})
	go s.commitBatches()
	return s
}

// Shared reports whether other servers may be using the database.
func (s *Store) Shared() bool { return s.postgres != nil }

// Ping checks that the matches can be read.
func (s *Store) Ping(ctx context.Context) error {
	_, err := column(ctx, s, `SELECT id FROM matches WHERE id = ''`)
	return err
}

// Stats returns the counts so far.
func (s *Store) Stats() Stats {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.stats
}

func (s *Store) count(batch []*pendingAppend, err error, took time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stats.Commits++
	s.stats.CommitTime += took
	for _, pending := range batch {
		switch {
		case err != nil:
			s.stats.Failed++
		case pending.result != nil:
			s.stats.Conflicts++
		default:
			s.stats.Stored++
		}
	}
}

// Close finishes the commit in hand and closes the database.
func (s *Store) Close() error {
	close(s.closing)
	<-s.closed
	err := errors.Join(s.reader.Close(), s.writer.Close())
	if s.Shared() {
		return nil // A connection that had broken already has lost nothing.
	}
	return errors.Join(err, s.checkpoints.file.Close())
}
