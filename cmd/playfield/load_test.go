package main

import (
	"regexp"
	"testing"

	"github.com/jackc/pgx/v5"
)

func TestALoadOnPostgresLeavesTheDatabaseAsItWas(t *testing.T) {
	url := newDatabase(t)
	conn, err := pgx.Connect(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(t.Context())
	// A server that used this schema would refuse it, or drop this table.
	if _, err := conn.Exec(t.Context(), "CREATE TABLE matches (kept INTEGER)"); err != nil {
		t.Fatal(err)
	}
	load := []string{"load", "--game", "aeroplane", "--matches", "2", "--warm-up", "0", "--duration", "1s", "--postgres"}
	if out := run(t, 0, t.TempDir(), append(load, url)...); !regexp.MustCompile(`Rate +[1-9]`).MatchString(out) {
		t.Errorf("the report is\n%s", out)
	}
	var tables string
	err = conn.QueryRow(t.Context(), "SELECT string_agg(schemaname || '.' || relname, ' ') FROM pg_stat_user_tables").Scan(&tables)
	if err != nil || tables != "public.matches" {
		t.Errorf("the tables are %s (%v)", tables, err)
	}
	// Only a server on PostgreSQL reads this setting.
	if out := run(t, 1, t.TempDir(), append(load, url+"&pool_max_conns=0")...); !regexp.MustCompile(`did not start(?s:.*)pool_max_conns`).MatchString(out) {
		t.Errorf("the error is\n%s", out)
	}
}
