package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"

	"github.com/pressly/goose/v3"
)

const listFileTables = `SELECT name FROM sqlite_schema`

// ErrUnused is a database without Playfield's tables.
var ErrUnused = errors.New("no Playfield has used it yet")

// Snapshot is a database as it was at one moment. Unlike a Store it only reads,
// so it upgrades nothing under the servers that are using the database.
type Snapshot struct {
	db      *sql.DB
	tx      *sql.Tx
	version int64
	tables  []string
}

// OpenSnapshot reads a SQLite file, until Close or the end of ctx.
func OpenSnapshot(ctx context.Context, path string) (*Snapshot, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, err // SQLite would make it.
	}
	db, err := connectFile(path, 1, "query_only(ON)")
	if err != nil {
		return nil, err
	}
	s, err := takeSnapshot(ctx, db, false)
	if err != nil {
		_ = db.Close()
		return nil, fmt.Errorf("cannot open %s: %w", path, err)
	}
	return s, nil
}

// OpenPostgresSnapshot is OpenSnapshot for PostgreSQL.
func OpenPostgresSnapshot(ctx context.Context, url string) (*Snapshot, error) {
	config, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	db := connectPostgres(config, 1)
	s, err := takeSnapshot(ctx, db, true)
	if err != nil {
		_ = db.Close()
		return nil, fmt.Errorf("cannot open the database %q on %s: %w", config.Database, config.Host, err)
	}
	return s, nil
}

func takeSnapshot(ctx context.Context, db *sql.DB, shared bool) (_ *Snapshot, err error) {
	s, listTables := &Snapshot{db: db}, listFileTables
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

// Save fills an empty file with a SQLite database of the snapshot's own schema,
// which the Playfield that wrote it can open. After an error the file is of no use.
func (s *Snapshot) Save(ctx context.Context, path string) (matches int, err error) {
	// With no journal on disk, it takes no more room than its own.
	db, err := connectFile(path, 1, "journal_mode(MEMORY)", "foreign_keys(ON)")
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	schema, err := checkSchema(ctx, db, goose.DialectSQLite3, listFileTables)
	if err == nil {
		_, err = schema.UpTo(ctx, s.version)
	}
	if err != nil {
		return 0, explain(err)
	}
	return s.copyTo(ctx, db, false)
}

// Close lets go of the database.
func (s *Snapshot) Close() {
	// Nothing was written, so nothing can be lost.
	_, _ = s.tx.Rollback(), s.db.Close()
}
