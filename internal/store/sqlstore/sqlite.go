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

	"github.com/playfield/playfield/internal/live/matchlog"
)

const (
	readConnections = 4
	// cacheSize is in pages, for each connection. It holds what a large commit touches, and the system caches the rest.
	cacheSize = "cache_size(128)"
	// walLimit gives back the disk after a backup has kept the WAL from starting over.
	walLimit = "journal_size_limit(33554432)"
)

type sqliteFile struct {
	store *Store
	// The writer's and the reader's statements, by their text.
	prepared map[string]*sql.Stmt
	queries  sync.Map
	// file is the database. Closing it would drop the process's locks on it, so it outlives the connections.
	file *os.File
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

func (f *sqliteFile) begin(ctx context.Context) (*sql.Tx, error) {
	return f.store.writer.BeginTx(ctx, nil)
}

func (*sqliteFile) abandon()                                     {}
func (*sqliteFile) notifications([]string) []statement           { return nil }
func (*sqliteFile) listen(context.Context, func(string), func()) {}

func (f *sqliteFile) close() error {
	return errors.Join(f.store.reader.Close(), f.store.writer.Close(), f.file.Close())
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
	f := &sqliteFile{store: s, file: file}
	s.backend = f
	if s.writer, err = connectFile(path, 1, walLimit, "foreign_keys(ON)"); err != nil {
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
	// Without fullfsync, macOS leaves a commit in the drive's cache.
	return connectBareFile(path, connections, append(pragmas, "synchronous(FULL)", "fullfsync(ON)", cacheSize)...)
}

// connectBareFile leaves out the pragmas that would read the file before the given ones have acted.
func connectBareFile(path string, connections int, pragmas ...string) (*sql.DB, error) {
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
	resize(db, connections)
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

// prepare saves parsing the statements of every change. They are closed with the database.
func (f *sqliteFile) prepare(ctx context.Context) (err error) {
	f.prepared = map[string]*sql.Stmt{}
	for _, query := range []string{
		insertEvent, insertMatch, updateMatch, putMember, deleteMember, finishMembers, putDeadline, deleteDeadline, insertRatedSeat, putNotices,
		insertTournament, updateTournament, insertTournamentEvent, putTournamentMember, deleteTournamentMember,
	} {
		if f.prepared[query], err = f.store.writer.PrepareContext(ctx, query); err != nil { //nolint:sqlclosecheck
			break
		}
	}
	return err
}

// fileBatch is a transaction, and the prepared statements that it has used so far.
type fileBatch struct {
	tx             *sql.Tx
	prepared, used map[string]*sql.Stmt
}

func (f *sqliteFile) commit(batch []*pendingAppend) error {
	return f.store.transact(context.Background(), func(_ context.Context, tx *sql.Tx) error {
		b := fileBatch{tx, f.prepared, map[string]*sql.Stmt{}}
		for _, pending := range batch {
			pending.result = b.writeTogether(pending.change, pending.alongside)
			if pending.result != nil && !errors.Is(pending.result, matchlog.ErrConflict) {
				return pending.result
			}
		}
		return nil
	})
}

// run returns how many rows a statement changed.
func (b fileBatch) run(next statement) (int64, error) {
	if b.used[next.query] == nil {
		b.used[next.query] = b.tx.Stmt(b.prepared[next.query]) //nolint:sqlclosecheck // The transaction closes it.
	}
	return rowsChanged(b.used[next.query].Exec(next.args...))
}

// writeTogether leaves nothing behind after a conflict, so that the rest of the batch can go on.
func (b fileBatch) writeTogether(change matchlog.Change, alongside []matchlog.Change) error {
	if len(alongside) == 0 {
		return b.write(change)
	}
	if _, err := b.tx.Exec("SAVEPOINT together"); err != nil {
		return err
	}
	for _, c := range append([]matchlog.Change{change}, alongside...) {
		err := b.write(c)
		if errors.Is(err, matchlog.ErrConflict) {
			if _, err := b.tx.Exec("ROLLBACK TO together"); err != nil {
				return err
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (b fileBatch) write(c matchlog.Change) error {
	claimed, err := b.run(claim(c))
	if err != nil {
		return err
	}
	if claimed == 0 {
		return matchlog.ErrConflict
	}
	for _, next := range contents(c) {
		if _, err := b.run(next); err != nil {
			return err
		}
	}
	return nil
}
