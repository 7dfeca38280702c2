package promises

import (
	"database/sql"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/store/backup"
	"github.com/playfield/playfield/internal/store/sqlstore"
	"github.com/playfield/playfield/internal/tests/check"
)

// restore puts a backup, or a database, in the place of a folder's database.
func restore(t *testing.T, from, folder string) {
	contents := must(backup.Read(t.Context(), from))
	defer contents.Close()
	check.NoError(t, contents.Lost.Err())
	path := filepath.Join(folder, databaseFile)
	check.NoError(t, os.RemoveAll(path))
	to := must(sqlstore.Open(t.Context(), path))
	must(sqlstore.Copy(t.Context(), contents.Store, to))
	check.NoError(t, to.Close())
}

func column(db *sql.DB, query string, args ...any) []string {
	var joined sql.NullString
	if err := db.QueryRow(`SELECT group_concat(name, ' ') FROM (`+query+`)`, args...).Scan(&joined); err != nil {
		panic(err)
	}
	return strings.Fields(joined.String)
}

func TestEveryTableHasStoredRowsAndKeepsThem(t *testing.T) {
	// A backup leaves out the outbox. The other two tables last only while their server runs.
	const tables = `SELECT name FROM pragma_table_list WHERE schema = $1 AND name NOT LIKE 'sqlite%' AND name NOT IN ('playfield_schema', 'notes', 'servers')`
	var today, filled []string
	for _, stored := range files(t, "testdata", "*", "*", "*.db") {
		for _, restored := range []bool{false, true} {
			folder := t.TempDir()
			then, now := filepath.Join(folder, "then.db"), filepath.Join(folder, databaseFile)
			for _, path := range []string{then, now} {
				check.NoError(t, os.WriteFile(path, must(os.ReadFile(stored)), 0o600))
			}
			if restored {
				restore(t, then, folder)
			}
			check.NoError(t, must(sqlstore.Open(t.Context(), now)).Close())
			db := must(sql.Open("sqlite", now))
			db.SetMaxOpenConns(1)
			must(db.Exec(`ATTACH $1 AS stored`, then))
			today = column(db, tables, "main")
			for _, table := range column(db, tables, "stored") {
				rows := "SELECT " + strings.Join(column(db, `SELECT name FROM pragma_table_info($1, 'stored')`, table), ", ") + " FROM "
				if len(column(db, `SELECT 1 AS name FROM stored.`+table)) > 0 {
					filled = append(filled, table)
				}
				lost := column(db, `SELECT 1 AS name FROM (`+rows+`stored.`+table+` EXCEPT `+rows+`main.`+table+`)`)
				if len(lost) > 0 && (!restored || table != "notices") {
					t.Errorf("%s, restored %t: %d rows of %s are lost or changed", stored, restored, len(lost), table)
				}
			}
			check.NoError(t, db.Close())
		}
	}
	check.Equal(t, "the tables with rows in a fixture", slices.Compact(slices.Sorted(slices.Values(filled))), slices.Sorted(slices.Values(today)))
}
