package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
)

const (
	readConnections = 4
	// cacheSize is in pages, for each connection. It holds what a large commit touches, and the system caches the rest.
	cacheSize = "cache_size(128)"
)

type sqliteFile struct {
	store *Store
	// The writer's and the reader's statements, by their text.
	prepared    map[string]*sql.Stmt
	queries     sync.Map
	checkpoints checkpoints
}

// QueryContext parses each query once, as PostgreSQL's driver does by itself.
func (f *sqliteFile) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	prepared, known := f.queries.Load(query)
	if !known {
		fresh, err := f.store.reader.PrepareContext(ctx, query) //nolint:sqlclosecheck // It is closed with the database.
		if err != nil {
			return nil, err
		}
		prepared, _ = f.queries.LoadOrStore(query, fresh)
	}
	return prepared.(*sql.Stmt).QueryContext(ctx, args...)
}

func (*sqliteFile) inTime(ctx context.Context) (context.Context, context.CancelFunc) {
	return ctx, func() {}
}

func (*sqliteFile) notifications([]string) []statement           { return nil }
func (*sqliteFile) listen(context.Context, func(string), func()) {}

func (f *sqliteFile) close() error {
	if f.checkpoints.copied != nil {
		<-f.checkpoints.copied
	}
	return errors.Join(f.store.reader.Close(), f.store.writer.Close(), f.checkpoints.file.Close())
}

// Open opens or creates a SQLite file and brings its schema up to date.
// A file that this version cannot use is left as it is.
func Open(ctx context.Context, path string) (*Store, error) {
	s, err := openFile(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", path, explain(err))
	}
	return s.start(), nil
}

func openFile(ctx context.Context, path string) (_ *Store, err error) {
	// SQLite would fall back to reading only, and the first move would fail. The
	// mode keeps dice secrets from the machine's other users.
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			_ = file.Close()
		}
	}()

	// As durable as fsync, without waiting for the file's timestamps. Not every system has it.
	_, _ = sqlite.Fdatasync(true)

	// SQLite has one writer at a time, so writes queue for one connection
	// instead of polling for the lock.
	s := new(Store)
	f := &sqliteFile{store: s, checkpoints: checkpoints{file: file}}
	s.backend = f
	if s.writer, err = connectFile(path, 1, lateCheckpoint, walLimit, "foreign_keys(ON)"); err != nil {
		return nil, err
	}
	if s.reader, err = connectFile(path, readConnections, "query_only(ON)"); err != nil {
		return nil, errors.Join(err, s.writer.Close())
	}
	if err = migrateFile(ctx, s.writer); err == nil {
		err = f.prepare(ctx)
	}
	if err != nil {
		_, _ = s.reader.Close(), s.writer.Close()
		return nil, err
	}
	return s, nil
}

func connectFile(path string, connections int, pragmas ...string) (*sql.DB, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	settings := url.Values{"_pragma": append(pragmas, "synchronous(FULL)", "busy_timeout(5000)", cacheSize), "_txlock": {"immediate"}}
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

func migrateFile(ctx context.Context, db *sql.DB) error {
	schema, err := checkSchema(ctx, db, goose.DialectSQLite3, listFileTables)
	if err != nil {
		return err
	}
	if _, err := db.ExecContext(ctx, "PRAGMA journal_mode = WAL"); err != nil {
		return err
	}
	_, err = schema.Up(ctx)
	return err
}
