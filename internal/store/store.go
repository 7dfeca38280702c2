// Package store keeps the matches' logs in SQLite. It knows nothing of games:
// an event is a numbered piece of text.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrations embed.FS

const readConnections = 4

// Store is an open database.
type Store struct {
	// SQLite has one writer at a time, so writes queue for one connection
	// instead of polling for the lock.
	writer, reader *sql.DB

	appends chan *pendingAppend
	closing chan struct{}
	closed  chan struct{}
}

// Open opens or creates the database file and brings its schema up to date.
// A file that this version cannot use is left as it is.
func Open(ctx context.Context, path string) (*Store, error) {
	s, err := open(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", path, explain(err))
	}
	go s.commitBatches()
	return s, nil
}

func open(ctx context.Context, path string) (_ *Store, err error) {
	// SQLite would fall back to reading only, and the first move would fail. The
	// mode keeps dice secrets from the machine's other users.
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	if err := file.Close(); err != nil {
		return nil, err
	}

	s := &Store{appends: make(chan *pendingAppend), closing: make(chan struct{}), closed: make(chan struct{})}
	if s.writer, err = connect(path, 1, "synchronous(FULL)", "foreign_keys(ON)"); err != nil {
		return nil, err
	}
	if s.reader, err = connect(path, readConnections, "query_only(ON)"); err != nil {
		return nil, errors.Join(err, s.writer.Close())
	}
	if err := migrate(ctx, s.writer); err != nil {
		_, _ = s.reader.Close(), s.writer.Close()
		return nil, err
	}
	return s, nil
}

func connect(path string, connections int, pragmas ...string) (*sql.DB, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	settings := url.Values{"_pragma": append(pragmas, "busy_timeout(5000)"), "_txlock": {"immediate"}}
	address := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"), // Windows paths lack the slash.
		RawQuery: settings.Encode(),
	}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

func migrate(ctx context.Context, db *sql.DB) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files, goose.WithTableName("playfield_schema"))
	if err != nil {
		return err
	}
	sources := provider.ListSources()
	if err := checkSchema(ctx, db, sources[len(sources)-1].Version); err != nil {
		return err
	}
	if _, err := db.ExecContext(ctx, "PRAGMA journal_mode = WAL"); err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}

// checkSchema only reads, so that a database which is not ours to change stays untouched.
func checkSchema(ctx context.Context, db *sql.DB, known int64) error {
	var tables, ours int
	err := db.QueryRowContext(ctx,
		`SELECT count(*), count(*) FILTER (WHERE name = 'playfield_schema') FROM sqlite_schema`).Scan(&tables, &ours)
	if err != nil || tables == 0 {
		return err
	}
	if ours == 0 {
		return errors.New("it is another program's database")
	}
	var found int64
	if err := db.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM playfield_schema`).Scan(&found); err != nil {
		return err
	}
	if found > known {
		return fmt.Errorf("it was written by a newer Playfield (schema %d, and this one knows up to %d); "+
			"it is unchanged, so install the newer version to open it", found, known)
	}
	return nil
}

// Close finishes the commit in hand and closes the database.
func (s *Store) Close() error {
	close(s.closing)
	<-s.closed
	return errors.Join(s.reader.Close(), s.writer.Close())
}
