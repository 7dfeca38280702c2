package sqlstore

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
)

func TestServersThatStartTogetherMigrateOnce(t *testing.T) {
	url := newURL(t)
	var starting sync.WaitGroup
	for i := range 6 {
		starting.Go(func() {
			s, err := OpenPostgres(t.Context(), url)
			if err == nil {
				err = errors.Join(s.Append(change(fmt.Sprint(i), 0, "start")), s.Close())
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	starting.Wait()
}

func TestAnUnusableDatabaseIsExplainedAndLeftAsItIs(t *testing.T) {
	newer, foreign := newURL(t), newURL(t)
	_, err := openURL(t, newer).writer.Exec(`INSERT INTO playfield_schema (version_id, is_applied) VALUES (999, true); DROP TABLE notes`)
	must(t, err)
	_, err = direct(t, foreign).Exec(`CREATE TABLE recipes (name TEXT)`)
	must(t, err)
	for message, url := range map[string]string{
		"newer Playfield": newer, "another program's": foreign,
		"encoding is LATIN1": newURL(t, "ENCODING LATIN1 TEMPLATE template0"),
	} {
		tables := func() []string {
			names, err := scan(t.Context(), direct(t, url), only[string], listPostgresTables+" ORDER BY 1")
			must(t, err)
			return names
		}
		before := tables()
		if _, err := OpenPostgres(t.Context(), url); err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("the error is %v, want %s", err, message)
		}
		if after := tables(); !slices.Equal(before, after) {
			t.Errorf("the tables %v have become %v", before, after)
		}
	}
}

func direct(t *testing.T, url string) *sql.DB {
	db, err := sql.Open("pgx", url)
	must(t, err)
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func TestNoErrorRepeatsThePassword(t *testing.T) {
	sound := newURL(t)
	for _, password := range []string{"hunter2", "12/hunter2", "x@hunter2", "1?hunter2", "1#hunter2", "hunter2%", "hunter2 x"} {
		_, err := OpenPostgres(t.Context(), strings.Replace(sound, postgresCluster.Password, password, 1))
		if err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("with the password %s: %v", password, err)
		}
	}
	for _, settings := range []string{"&password=hunter2", "&password=hunter2&connect_timeout=soon"} {
		if _, err := OpenPostgres(t.Context(), sound+settings); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("with %s: %v", settings, err)
		}
	}
}

func TestTheDatabasesDefaultsCannotWeakenACommit(t *testing.T) {
	s := openURL(t, newURL(t)+"&synchronous_commit=off&default_transaction_isolation=serializable")
	settings, err := scan(t.Context(), s.writer, only[string],
		`SELECT current_setting('synchronous_commit') || ', ' || current_setting('transaction_isolation')`)
	if err != nil || settings[0] != "on, read committed" {
		t.Errorf("the settings are %v, %v", settings, err)
	}
}

func TestBatchesInOppositeOrdersDoNotDeadlock(t *testing.T) {
	const matches, rounds = 100, 5
	url := newURL(t)
	stores := []*Store{openURL(t, url), openURL(t, url)}
	for seq := range rounds {
		batches := make([][]*pendingAppend, len(stores))
		var racing sync.WaitGroup
		for i, s := range stores {
			for match := range matches {
				batches[i] = append(batches[i], &pendingAppend{change: change(fmt.Sprint(match), seq, fmt.Sprint(i))})
			}
			racing.Go(func() {
				batch := slices.Clone(batches[i])
				if i == 1 {
					slices.Reverse(batch)
				}
				if err := s.backend.(*postgres).tryCommit(batch); err != nil { // A second try would hide a deadlock.
					t.Error(err)
				}
			})
		}
		racing.Wait()
		for match := range matches {
			if a, b := batches[0][match].result, batches[1][match].result; (a == nil) == (b == nil) {
				t.Fatalf("at seq %d of match %d the results are %v and %v", seq, match, a, b)
			}
		}
	}
}
