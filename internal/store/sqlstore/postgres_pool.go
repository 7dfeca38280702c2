package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"sync"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

const (
	// defaultConnections lets two servers and a backup share PgBouncer's default pool of 20.
	defaultConnections = 9
	// leastConnections are the listener's, a reader's, and the two that a migration takes.
	leastConnections = 4
	// crowdedPause is the wait after PostgreSQL has had no connection to spare.
	crowdedPause = 50 * time.Millisecond
	// regrowAfter is how long the pools then stay small. An idle connection is given back after as long.
	regrowAfter = time.Minute
)

// pools keeps a store's connections within what the database allows.
type pools struct {
	sizes map[*sql.DB]int

	mu       sync.Mutex
	shrunkAt time.Time
	regrow   *time.Timer
}

// patiently repeats a call while the database has no connection to spare. With smaller pools, it then waits for an open one.
func patiently[T any](ctx context.Context, p *pools, call func() (T, error)) (T, error) {
	for {
		result, err := call()
		const tooManyConnections = "53300"
		if failure, ok := errors.AsType[*pgconn.PgError](err); !ok || failure.Code != tooManyConnections {
			return result, err
		}
		p.shrink()
		select {
		case <-ctx.Done():
			return result, err
		case <-time.After(crowdedPause):
		}
	}
}

// shrink gives up a connection of each pool, since the other pool, the listener or another server may have none.
func (p *pools) shrink() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if time.Since(p.shrunkAt) < crowdedPause {
		return
	}
	p.shrunkAt = time.Now()
	for db := range p.sizes {
		resize(db, max(1, db.Stats().OpenConnections-1))
	}
	if p.regrow != nil {
		p.regrow.Stop()
	}
	p.regrow = time.AfterFunc(regrowAfter, func() {
		for db, size := range p.sizes {
			resize(db, size)
		}
	})
}

func resize(db *sql.DB, connections int) {
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
}
