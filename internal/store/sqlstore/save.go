package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pressly/goose/v3"
)

// Loss is what damage has kept out of a copy.
type Loss struct {
	Matches, Tournaments []string
	// Tables are those with rows that could not be read.
	Tables []string
}

// Err says what is lost, or is nil.
func (l Loss) Err() error {
	var parts []string
	name := func(kind string, names []string) {
		if len(names) > 0 {
			parts = append(parts, kind+" "+strings.Join(names, ", "))
		}
	}
	name("the matches", l.Matches)
	name("the tournaments", l.Tournaments)
	name("unreadable rows of", l.Tables)
	if parts == nil {
		return nil
	}
	return fmt.Errorf("the database is damaged, so these are left out: %s", strings.Join(parts, "; "))
}

// Save fills an empty file with a SQLite database of the snapshot's own schema, which the Playfield
// that wrote it can open. It leaves out what is damaged. After an error the file is of no use.
func (s *Snapshot) Save(ctx context.Context, path string) (matches int, lost Loss, err error) {
	// With nothing else on disk, it takes no more room than its own.
	db, err := connectFile(path, 1, "journal_mode(MEMORY)", "temp_store(MEMORY)")
	if err != nil {
		return 0, lost, err
	}
	defer func() { err = errors.Join(explain(err), db.Close()) }()
	schema, err := checkSchema(ctx, db, goose.DialectSQLite3, listFileTables)
	if err == nil {
		_, err = schema.UpTo(ctx, s.version)
	}
	if err != nil {
		return 0, lost, err
	}
	target, err := db.BeginTx(ctx, nil)
	if err != nil {
		return 0, lost, err
	}
	defer func() { _ = target.Rollback() }()
	if lost, err = s.saveTables(ctx, target); err != nil {
		return 0, lost, err
	}
	if matches, err = commitCopy(ctx, target); err != nil {
		return 0, lost, err
	}
	faults, err := scan(ctx, db, only[string], `PRAGMA integrity_check(1)`)
	if err == nil && faults[0] != "ok" {
		err = fmt.Errorf("the copy fails its check: %s", faults[0])
	}
	return matches, lost, err
}

func (s *Snapshot) saveTables(ctx context.Context, target *sql.Tx) (lost Loss, err error) {
	for _, table := range s.lastingTables() {
		whole := true
		if s.shared {
			err = s.copyTable(ctx, target, table)
		} else {
			whole, err = s.salvageTable(ctx, target, table)
		}
		if err != nil {
			return lost, err
		}
		if !whole {
			lost.Tables = append(lost.Tables, table)
		}
	}
	lost.Matches, err = dropBrokenLogs(ctx, target, "matches", "events", "match_id")
	if err == nil && slices.Contains(s.tables, "tournaments") {
		lost.Tournaments, err = dropBrokenLogs(ctx, target, "tournaments", "tournament_events", "tournament_id")
	}
	for _, table := range s.lastingTables() {
		if err == nil {
			_, err = execute(ctx, target, `DELETE FROM `+table+` WHERE rowid IN (SELECT f.rowid FROM pragma_foreign_key_check($1) AS f)`, table)
		}
	}
	return lost, err
}

// salvageTable copies the rows of a SQLite table that can be read. It uses no index, which may be damaged too.
func (s *Snapshot) salvageTable(ctx context.Context, target *sql.Tx, table string) (whole bool, err error) {
	into := inserter{tx: target, head: `INSERT OR IGNORE INTO ` + table}
	var next, skipped int64
	whole = true
	take := func(columns []string, row []any) error {
		if id, _ := row[0].(int64); id >= next {
			next, skipped = id+1, 0
		}
		if slices.ContainsFunc(row, isGarbled) {
			whole = false
			return nil
		}
		return into.add(ctx, columns[1:], row[1:])
	}
	// The search for the next sound page goes row by row at first, and ends when the number overflows.
	for next >= 0 {
		err = explain(s.eachRow(ctx, `SELECT rowid, * FROM `+table+` NOT INDEXED WHERE rowid >= $1 ORDER BY rowid`, take, next))
		if !errors.Is(err, ErrDamaged) {
			break
		}
		step := 1 + skipped/1024
		whole, err, next, skipped = false, nil, next+step, skipped+step
	}
	if err == nil {
		err = into.flush(ctx)
	}
	return whole && !into.ignored, err
}

// isGarbled finds damage that SQLite does not see: text that would have been stored escaped.
func isGarbled(value any) bool {
	text, _ := value.(string)
	return strings.IndexByte(text, 0) >= 0 || !utf8.ValidString(text)
}

// dropBrokenLogs deletes the logs that lack an event, and names them and those that lack their own row.
func dropBrokenLogs(ctx context.Context, target *sql.Tx, logs, events, key string) ([]string, error) {
	broken, err := scan(ctx, target, only[string],
		`DELETE FROM `+logs+` WHERE seq <> (SELECT count(*) FROM `+events+` WHERE `+key+` = `+logs+`.id) RETURNING id`)
	if err != nil {
		return nil, err
	}
	headless, err := scan(ctx, target, only[string], `SELECT DISTINCT `+key+` FROM `+events+` WHERE `+key+` NOT IN (SELECT id FROM `+logs+`)`)
	return slices.Compact(slices.Sorted(slices.Values(append(broken, headless...)))), err
}
