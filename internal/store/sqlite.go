package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
)

const (
	readConnections = 4
	// cacheSize is in pages, for each connection. It holds what a large commit touches, and the system caches the rest.
	cacheSize = "cache_size(128)"
)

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
	s := &Store{checkpoints: checkpoints{file: file}}
	if s.writer, err = connectFile(path, 1, lateCheckpoint, walLimit, "foreign_keys(ON)"); err != nil {
		return nil, err
	}
	if s.reader, err = connectFile(path, readConnections, "query_only(ON)"); err != nil {
		return nil, errors.Join(err, s.writer.Close())
	}
	if err = migrateFile(ctx, s.writer); err == nil {
		err = s.prepare(ctx)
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
