package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

const (
	// A server that freezes in a transaction must not keep its locks, and no
	// default of the database may weaken an acknowledgement or fail a race's loser.
	sessionSettings = `SET idle_in_transaction_session_timeout = '10s';
		SET default_transaction_isolation = 'read committed';
		SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`
)

var errBadURL = errors.New("the database's URL cannot be read, or names a file that cannot: " +
	"its form is postgres://USER:PASSWORD@HOST:PORT/NAME?SETTING=VALUE, with @ : / ? # % in a password written as %40 %3A %2F %3F %23 %25")

// postgresConfig is what a database's URL says.
type postgresConfig struct {
	*pgx.ConnConfig
	connections int
	// searchPath is set after connecting, since PgBouncer refuses it before.
	searchPath string
}

func parseURL(url string) (*postgresConfig, error) {
	// A piece of a password that is not escaped would be taken for a host or a name, which errors repeat.
	_, rest, _ := strings.Cut(url, "://")
	if at := strings.LastIndex(rest, "@"); at >= 0 && strings.ContainsAny(rest[:at], "@/?#") {
		return nil, errBadURL
	}
	config, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, errBadURL
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = postgresTimeout
	}
	if config.RuntimeParams["application_name"] == "" {
		config.RuntimeParams["application_name"] = "playfield"
	}
	config.RuntimeParams["client_encoding"] = "UTF8"
	c := &postgresConfig{ConnConfig: config, connections: defaultConnections, searchPath: config.RuntimeParams["search_path"]}
	if text, given := config.RuntimeParams["pool_max_conns"]; given {
		if c.connections, err = strconv.Atoi(text); err != nil || c.connections < leastConnections {
			return nil, fmt.Errorf("pool_max_conns in the database's URL is a number from %d up", leastConnections)
		}
	}
	delete(config.RuntimeParams, "search_path")
	delete(config.RuntimeParams, "pool_max_conns")
	return c, nil
}

func (c *postgresConfig) connect(connections int) *sql.DB {
	db := stdlib.OpenDB(*c.ConnConfig, stdlib.OptionAfterConnect(func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, sessionSettings)
		if err == nil && c.searchPath != "" {
			_, err = conn.Exec(ctx, `SELECT set_config('search_path', $1, false)`, c.searchPath)
		}
		return err
	}))
	resize(db, connections)
	db.SetConnMaxIdleTime(regrowAfter)
	db.SetConnMaxLifetime(time.Hour) // So that a host name is looked up again.
	return db
}

// cuttable returns a function that breaks all connections made from now on, whatever they are waiting for.
func (c *postgresConfig) cuttable() (cut func()) {
	life, cut := context.WithCancel(context.Background())
	dial := c.DialFunc
	c.DialFunc = func(ctx context.Context, network, address string) (net.Conn, error) {
		if life.Err() != nil {
			return nil, errClosed
		}
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		defer context.AfterFunc(life, cancel)()
		conn, err := dial(ctx, network, address)
		if err != nil {
			return nil, err
		}
		return cuttableConn{conn, context.AfterFunc(life, func() { _ = conn.Close() })}, nil
	}
	return cut
}

type cuttableConn struct {
	net.Conn
	forget func() bool
}

func (c cuttableConn) Close() error {
	c.forget()
	return c.Conn.Close()
}
