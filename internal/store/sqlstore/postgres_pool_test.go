package sqlstore

import (
	"context"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/playfield/playfield/internal/live/matchlog"
)

func databaseName(t *testing.T, address string) string {
	parsed, err := url.Parse(address)
	must(t, err)
	return parsed.Path[1:]
}

func runSQL(t *testing.T, address, statements string) {
	t.Helper()
	db := direct(t, address)
	_, err := db.Exec(statements)
	must(t, err)
	must(t, db.Close())
}

func TestUnderAConnectionLimitCallsWaitTheirTurn(t *testing.T) {
	address := newURL(t)
	role := databaseName(t, address)
	runSQL(t, address, fmt.Sprintf(`CREATE ROLE %[1]s LOGIN CONNECTION LIMIT 4 PASSWORD '%s'; ALTER DATABASE %[1]s OWNER TO %[1]s`, role, postgresCluster.Password))
	s := openURL(t, strings.Replace(address, "playfield:", role+":", 1))
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var players errgroup.Group
	for i := range 20 {
		players.Go(func() error {
			_, err := column(ctx, s, `SELECT pg_sleep(0.02)::text`)
			if err == nil {
				err = s.Append(change(fmt.Sprint(i), 0, "start"))
			}
			if err == nil {
				err = s.Erase(ctx, fmt.Sprint(i))
			}
			return err
		})
	}
	must(t, players.Wait())
	s.Listen(ctx, func(string) {}, stop) // It returns once it has had a connection too.
}

func TestNoConnectionToAStandbyIsKept(t *testing.T) {
	address := newURL(t)
	s, other := openURL(t, address), newURL(t)
	alter := `ALTER DATABASE ` + databaseName(t, address)
	runSQL(t, other, alter+` SET default_transaction_read_only = on`)
	s.writer.SetMaxIdleConns(0)
	s.writer.SetMaxIdleConns(3)
	wantError(t, s.AddSpareKey(t.Context(), "key", "ada"), matchlog.ErrUnavailable)
	runSQL(t, other, alter+` RESET ALL`)
	must(t, s.AddSpareKey(t.Context(), "key", "ada"))
}

func TestASchemaIsChosenWithoutAStartupParameter(t *testing.T) {
	r, address := &relay{text: "search_path\x00games"}, newURL(t)
	runSQL(t, address, `CREATE SCHEMA games; CREATE TABLE recipes (name TEXT)`)
	r.cuts.Store(100)
	must(t, openURL(t, r.before(t, address)+"&search_path=games").Append(change("m", 0, "start")))
	runSQL(t, address, `SELECT FROM games.matches`)
}

func TestTheURLSetsTheNumberOfConnections(t *testing.T) {
	address := newURL(t)
	for setting, want := range map[string]int{"": 9, "&pool_max_conns=4": 4, "&pool_max_conns=30": 30} {
		s := openURL(t, address+setting)
		if got := s.reader.Stats().MaxOpenConnections + s.writer.Stats().MaxOpenConnections + 1; got != want {
			t.Errorf("%q gives %d connections", setting, got)
		}
	}
	if _, err := OpenPostgres(t.Context(), address+"&pool_max_conns=3"); err == nil || !strings.Contains(err.Error(), "from 4 up") {
		t.Errorf("too few give %v", err)
	}
}

func TestAbandonEndsACallThatWouldWaitForEver(t *testing.T) {
	s := openURL(t, newURL(t))
	tx, err := s.writer.Begin()
	must(t, err)
	go s.Abandon()
	_, err = tx.Exec(`SELECT pg_sleep(3600)`)
	wantError(t, explain(err), matchlog.ErrUnavailable)
	_ = tx.Rollback()
	wantError(t, s.Ping(t.Context()), matchlog.ErrUnavailable)
}
