// Package sqlstore keeps the matches' logs in SQLite or PostgreSQL, with the same
// SQL. It knows nothing of games: an event is a numbered piece of text.
package sqlstore

import (
	"context"
	"database/sql"
	"strings"
	"sync"
	"time"
)

// Store is an open database.
type Store struct {
	writer, reader *sql.DB
	backend        backend

	appends chan *pendingAppend
	closing chan struct{}
	working sync.WaitGroup

	followers followers
	stall     stall

	mu    sync.Mutex
	stats Stats
}

// backend is what SQLite and PostgreSQL do differently.
type backend interface {
	querier
	// inTime bounds the wait for a database that may have gone without a word.
	inTime(ctx context.Context) (context.Context, context.CancelFunc)
	begin(ctx context.Context) (*sql.Tx, error)
	// commit gives each append its result, unless it fails as a whole.
	commit(batch []*pendingAppend) error
	// notifications are the statements that tell other servers of changed matches.
	notifications(matches []string) []statement
	listen(ctx context.Context, changed func(match string), missed func())
	abandon()
	close() error
}

// Stats counts the work of Append since the store was opened.
type Stats struct {
	Stored, Conflicts, Failed int
	Commits                   int
	CommitTime                time.Duration
}

func (s *Store) start() *Store {
	s.appends, s.closing, s.stall.begun = make(chan *pendingAppend), make(chan struct{}), make(chan struct{}, 1)
	s.working.Go(s.commitBatches)
	s.working.Go(s.outlastStalls)
	return s
}

// Shared reports whether other servers may be using the database.
func (s *Store) Shared() bool {
	_, shared := s.backend.(*postgres)
	return shared
}

// Listen implements cluster.Store, and passes other servers' changes to Follow. On SQLite it returns at once.
func (s *Store) Listen(ctx context.Context, changed func(match string), missed func()) {
	s.backend.listen(ctx, func(word string) {
		if list, match, onList := strings.Cut(word, listMark); onList {
			s.followers.wake(match, []string{list})
		} else {
			changed(word)
		}
	}, func() {
		s.followers.wakeAll()
		missed()
	})
}

// Ping checks that the matches can be read, and that changes are not being refused.
// Now and then it tries one, since an idle server would not notice a full disk.
func (s *Store) Ping(ctx context.Context) error {
	if err := s.stall.err(); err != nil {
		return err
	}
	if _, err := column(ctx, s, `SELECT id FROM matches WHERE id = ''`); err != nil {
		return err
	}
	if s.stall.pingProbeDue() {
		_ = s.probe() // A refusal begins a stall.
	}
	return s.stall.err()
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

// Abandon fails every call that waits for PostgreSQL, now or later, so that a frozen one cannot hold up a stop.
func (s *Store) Abandon() { s.backend.abandon() }

// Close finishes the commit in hand and closes the database.
func (s *Store) Close() error {
	close(s.closing)
	s.working.Wait()
	return s.backend.close()
}
