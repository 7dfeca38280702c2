package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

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
	db := config.connect(1)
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

// lasting are the tables that a copy takes, each after those that it refers to.
// One that a migration drops stays here, for backups of older databases.
var lasting = []string{
	"matches", "events", "members", "spare_keys", "persons", "profile_items", "deadlines", "uptime", "rated_seats", "invitations", "push_key", "subscriptions", "outside_bots",
	"tournaments", "tournament_events", "tournament_members",
}

const rowsPerInsert = 50

// Copy fills an empty store with all that another holds at one moment, while
// that one stays in use. It copies everything or nothing, and returns the number
// of matches.
func Copy(ctx context.Context, from, to *Store) (matches int, err error) {
	source, err := takeSnapshot(ctx, from.reader, from.Shared())
	if err != nil {
		return 0, err
	}
	defer func() { _ = source.tx.Rollback() }()
	return source.copyTo(ctx, to.writer, to.Shared())
}

// copyTo needs a database of the snapshot's own schema.
func (s *Snapshot) copyTo(ctx context.Context, db *sql.DB, shared bool) (matches int, err error) {
	target, err := beginLong(ctx, db, shared, nil)
	if err != nil {
		return 0, err
	}
	defer func() { _ = target.Rollback() }()
	tables := slices.DeleteFunc(slices.Clone(lasting), func(table string) bool { return !slices.Contains(s.tables, table) })
	for _, table := range tables {
		found, err := scan(ctx, target, only[int], `SELECT 1 FROM `+table+` LIMIT 1`)
		if err != nil {
			return 0, err
		}
		if len(found) > 0 {
			return 0, ErrNotEmpty
		}
	}
	copied := map[string]int{}
	for _, table := range tables {
		if copied[table], err = copyTable(ctx, s.tx, target, table); err != nil {
			return 0, explain(err)
		}
	}
	return copied["matches"], explain(target.Commit())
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

func copyTable(ctx context.Context, source, target *sql.Tx, table string) (count int, err error) {
	rows, err := source.QueryContext(ctx, `SELECT * FROM `+table)
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	columns, err := rows.ColumnTypes()
	if err != nil {
		return 0, err
	}
	names := make([]string, len(columns))
	for i, column := range columns {
		names[i] = column.Name()
	}

	var waiting []any
	flush := func() error {
		_, err := target.ExecContext(ctx, `INSERT INTO `+table+` (`+strings.Join(names, ", ")+`) VALUES `+
			placeholders(len(waiting)/len(names), len(names)), waiting...)
		waiting = waiting[:0]
		return err
	}
	for rows.Next() {
		row, err := scanRow(rows, columns)
		if err != nil {
			return 0, err
		}
		waiting = append(waiting, row...)
		if count++; count%rowsPerInsert == 0 {
			if err := flush(); err != nil {
				return 0, err
			}
		}
	}
	if err := rows.Err(); err != nil || len(waiting) == 0 {
		return count, err
	}
	return count, flush()
}

func scanRow(rows *sql.Rows, columns []*sql.ColumnType) ([]any, error) {
	values, into := make([]any, len(columns)), make([]any, len(columns))
	for i := range values {
		into[i] = &values[i]
	}
	err := rows.Scan(into...)
	for i, column := range columns {
		// SQLite keeps truth as a number.
		if number, ok := values[i].(int64); ok && column.DatabaseTypeName() == "BOOLEAN" {
			values[i] = number != 0
		}
	}
	return values, err
}
