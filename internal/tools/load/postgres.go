package load

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

const dropTime = time.Minute

// schema holds a run's tables, so that nothing else in the database is touched.
type schema struct {
	conn      *pgx.Conn
	name, url string
}

func createSchema(ctx context.Context, database string) (*schema, error) {
	// The parsers' errors would repeat a password.
	address, badURL := url.Parse(database)
	config, badConfig := pgx.ParseConfig(database)
	if badURL != nil || badConfig != nil || address.Scheme == "" {
		return nil, errors.New("the database's URL cannot be read; its form is postgres://USER:PASSWORD@localhost/NAME")
	}
	hosts := []string{config.Host}
	for _, fallback := range config.Fallbacks {
		hosts = append(hosts, fallback.Host)
	}
	for _, host := range hosts {
		if ip, _ := netip.ParseAddr(host); !ip.IsLoopback() && host != "localhost" && !strings.HasPrefix(host, "/") {
			return nil, errors.New("the database must be on this machine, since the load would slow its other users")
		}
	}
	delete(config.RuntimeParams, "pool_max_conns") // It is for the server.
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	name := "playfield_load_" + strings.ToLower(rand.Text())
	if _, err := conn.Exec(ctx, "CREATE SCHEMA "+name); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot make a schema for the run: %w", err), conn.Close(ctx))
	}
	settings := address.Query()
	settings.Set("search_path", name)
	address.RawQuery = settings.Encode()
	return &schema{conn, name, address.String()}, nil
}

func (s *schema) drop(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, dropTime)
	defer cancel()
	if _, err := s.conn.Exec(ctx, "DROP SCHEMA "+s.name+" CASCADE"); err != nil {
		return errors.Join(fmt.Errorf("the schema %s is left in the database: %w", s.name, err), s.conn.Close(ctx))
	}
	return s.conn.Close(ctx)
}
