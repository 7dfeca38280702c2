package sqlstore

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/pressly/goose/v3"
)

const (
	// postgresTimeout is how long PostgreSQL may take to answer before it counts as
	// unavailable. Two such waits fit into the time that a page gives a request.
	postgresTimeout = 4 * time.Second
	// migrationLock is "playfiel" in ASCII.
	migrationLock = 0x706c61796669656c

	listPostgresTables = `SELECT tablename FROM pg_tables WHERE schemaname = current_schema()`
)

type postgres struct {
	store  *Store
	config *postgresConfig
	pools  pools
	// cut breaks all connections, and allows no more.
	cut func()
	// origin tells this store's notifications from the others'.
	origin string
}

func (p *postgres) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	return patiently(ctx, &p.pools, func() (*sql.Rows, error) { return p.store.reader.QueryContext(ctx, query, args...) }) //nolint:sqlclosecheck // The caller closes them.
}

func (p *postgres) begin(ctx context.Context) (*sql.Tx, error) {
	return patiently(ctx, &p.pools, func() (*sql.Tx, error) { return p.store.writer.BeginTx(ctx, nil) })
}

func (p *postgres) abandon() { p.cut() }

func (*postgres) inTime(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(ctx, postgresTimeout)
}

// close reports no error, since a connection that had broken already has lost nothing.
func (p *postgres) close() error {
	_, _ = p.store.reader.Close(), p.store.writer.Close()
	return nil
}

// OpenPostgres opens a PostgreSQL database and brings its schema up to date.
// No error repeats the URL's password.
func OpenPostgres(ctx context.Context, url string) (*Store, error) {
	config, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	if config.ValidateConnect == nil {
		// A connection to a standby would stay in the pool after the name leads to the primary again.
		config.ValidateConnect = pgconn.ValidateConnectTargetSessionAttrsReadWrite
	}
	cut := config.cuttable()
	writers := max(2, config.connections/3)
	readers := config.connections - writers - 1 // One is the listener's.
	s := &Store{reader: config.connect(readers), writer: config.connect(writers)}
	s.backend = &postgres{
		store: s, config: config, origin: rand.Text(), cut: cut, pools: pools{sizes: map[*sql.DB]int{s.reader: readers, s.writer: writers}},
	}
	if err := migratePostgres(ctx, s.writer); err != nil {
		_ = s.backend.close()
		return nil, fmt.Errorf("cannot open the database %q on %s: %w", config.Database, config.Host, explain(err))
	}
	return s.start(), nil
}

// migratePostgres lets servers that start together take turns. Goose's own lock
// would leave out the check, and the making of its table.
func migratePostgres(ctx context.Context, db *sql.DB) error {
	turn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer turn.Close()
	var encoding string
	var hasSchema bool
	if err := turn.QueryRowContext(ctx, `SELECT current_setting('server_encoding'), current_schema() IS NOT NULL`).Scan(&encoding, &hasSchema); err != nil {
		return err
	}
	if !hasSchema {
		return errors.New("search_path names no schema that exists and that this user may use")
	}
	if encoding != "UTF8" {
		return fmt.Errorf("its encoding is %s, and players' names need UTF8", encoding)
	}
	if _, err := turn.ExecContext(ctx, `SELECT pg_advisory_lock($1)`, int64(migrationLock)); err != nil {
		return err
	}
	// If this fails, the lock ends with its connection.
	defer func() { _, _ = turn.ExecContext(ctx, `SELECT pg_advisory_unlock_all()`) }()

	schema, err := checkSchema(ctx, db, goose.DialectPostgres, listPostgresTables)
	if err == nil {
		_, err = schema.Up(ctx)
	}
	return err
}

const (
	channel = "playfield"
	// idsPerNotification keeps a payload under PostgreSQL's 8,000 bytes, also where each id comes with a player's.
	idsPerNotification = 150
	// listenerPause is the wait before a listener connects again.
	listenerPause = 500 * time.Millisecond
)

// notifications name all the matches that a transaction changes at once, since
// transactions that notify are committed one at a time.
func (p *postgres) notifications(matches []string) (all []statement) {
	for some := range slices.Chunk(matches, idsPerNotification) {
		all = append(all, bind(`SELECT pg_notify('`+channel+`', $1)`, p.origin+" "+strings.Join(some, " ")))
	}
	return all
}

func (p *postgres) listen(ctx context.Context, changed func(match string), missed func()) {
	for ctx.Err() == nil {
		p.listenOnce(ctx, changed, missed)
		select {
		case <-ctx.Done():
		case <-time.After(listenerPause):
		}
	}
}

// listenOnce lasts as long as one connection. Why that failed shows in every other call.
func (p *postgres) listenOnce(ctx context.Context, changed func(match string), missed func()) {
	conn, err := patiently(ctx, &p.pools, func() (*pgx.Conn, error) { return pgx.ConnectConfig(ctx, p.config.ConnConfig) })
	if err != nil {
		return
	}
	defer conn.Close(ctx)
	inTime := func(work func(context.Context) error) error {
		ctx, cancel := p.inTime(ctx)
		defer cancel()
		return work(ctx)
	}
	subscribe := func(ctx context.Context) error {
		_, err := conn.Exec(ctx, "LISTEN "+channel)
		return err
	}
	receive := func(ctx context.Context) error {
		notification, err := conn.WaitForNotification(ctx)
		if err != nil {
			return err
		}
		if origin, matches, _ := strings.Cut(unescaped(notification.Payload), " "); origin != p.origin {
			for match := range strings.FieldsSeq(matches) {
				changed(match)
			}
		}
		return nil
	}

	if err = inTime(subscribe); err == nil {
		missed()
	}
	for err == nil {
		// Silence may be a connection that has died without a word.
		if err = inTime(receive); errors.Is(err, context.DeadlineExceeded) {
			err = inTime(conn.Ping)
		}
	}
}
