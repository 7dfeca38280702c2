package sqlstore

import (
	"net/url"
	"testing"

	"github.com/playfield/playfield/internal/tests/check"
)

// No piece of a password is taken for a host or a name, which errors repeat. Nothing is dialled.
func FuzzDatabaseURL(f *testing.F) {
	f.Add("p%40ss", "8")
	f.Add("12/a?b#c@d", "0")
	f.Fuzz(func(t *testing.T, password, connections string) {
		parse := func(password string) (*postgresConfig, error) {
			return parseURL("postgres://ada:" + password + "@db.example:5432/games?sslmode=disable&pool_max_conns=" + url.QueryEscape(connections))
		}
		if config, err := parse(password); err == nil {
			check.Equal(t, "the URL's parts", []string{config.User, config.Host, config.Database}, []string{"ada", "db.example", "games"})
			check.Equal(t, "enough connections", config.connections >= leastConnections, true)
		}
	})
}
