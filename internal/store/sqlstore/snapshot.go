package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
)

const listFileTables = `SELECT name FROM sqlite_schema`

// ErrUnused is a database without Playfield's tables.
var ErrUnused = errors.New("no Playfield has used it yet")

// Snapshot is a database as it was at one moment. Unlike a Store it only reads,
// so it upgrades nothing under the servers that are using the database.
type Snapshot struct {
	db      *sql.DB
	tx      *sql.Tx
	shared  bool
	version int64
	tables  []string
}

// OpenSnapshot reads a SQLite file, until Close or the end of ctx.
func OpenSnapshot(ctx context.Context, path string) (*Snapshot, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, err // SQLite would make it.
	}
	s, err := snapshotFile(ctx, path, "NORMAL")
	if errors.Is(err, ErrFull) || errors.Is(err, ErrUnwritable) {
		// With no server running, the WAL's index must be made. A reader that locks others out keeps it in memory.
		s, err = snapshotFile(ctx, path, "EXCLUSIVE")
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", path, err)
	}
	return s, nil
}

func snapshotFile(ctx context.Context, path, locking string) (*Snapshot, error) {
	// Despite its name, writable_schema here only lets a file be read that has lost its end.
	db, err := connectBareFile(path, 1, "locking_mode("+locking+")", "query_only(ON)", "writable_schema(ON)")
	if err != nil {
		return nil, err
	}
	s, err := takeSnapshot(ctx, db, false)
	if err != nil {
		_ = db.Close()
	}
	return s, err
}

// OpenPostgresSnapshot is OpenSnapshot for PostgreSQL.
func OpenPostgresSnapshot(ctx context.Context, url string) (*Snapshot, error) {
	config, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	db := config.connect(1)
	s, err := takeSnapshot(ctx, db, true)
	if err != nil {
		_ = db.Close()
		return nil, fmt.Errorf("cannot open the database %q on %s: %w", config.Database, config.Host, err)
	}
	return s, nil
}

func takeSnapshot(ctx context.Context, db *sql.DB, shared bool) (_ *Snapshot, err error) {
	s, listTables := &Snapshot{db: db, shared: shared}, listFileTables
	if shared {
		listTables = listPostgresTables
	}
	if s.tx, err = beginLong(ctx, db, shared, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}); err != nil {
		return nil, err
	}
	if s.version, s.tables, err = readSchema(ctx, s.tx, listTables); err == nil && s.version == 0 {
		err = ErrUnused
	}
	if err != nil {
		_ = s.tx.Rollback()
		return nil, err
	}
	return s, nil
}

// Outdated reports whether opening the database as a Store would upgrade it.
func (s *Snapshot) Outdated() bool { return s.version < latestSchema() }

// Close lets go of the database.
func (s *Snapshot) Close() {
	// Nothing was written, so nothing can be lost.
	_, _ = s.tx.Rollback(), s.db.Close()
}

// beginLong begins a transaction that may lie idle, since each side of a copy waits for the other.
func beginLong(ctx context.Context, db *sql.DB, shared bool, options *sql.TxOptions) (*sql.Tx, error) {
	tx, err := db.BeginTx(ctx, options)
	if err != nil || !shared {
		return tx, explain(err)
	}
	if _, err := tx.ExecContext(ctx, `SET LOCAL idle_in_transaction_session_timeout = 0`); err != nil {
		_ = tx.Rollback()
		return nil, explain(err)
	}
	return tx, nil
}
