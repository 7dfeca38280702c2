package sqlstore

import (
	"context"
	"database/sql"
	"slices"
	"strings"
)

// lasting are the tables that a copy takes, each after those that it refers to.
// One that a migration drops stays here, for backups of older databases.
// The outbox of notices is left out, since they would be stale after a restore.
var lasting = []string{
	"matches", "events", "members", "spare_keys", "persons", "profile_items", "deadlines", "uptime", "rated_seats", "invitations", "push_key", "subscriptions", "outside_bots",
	"tournaments", "tournament_events", "tournament_members",
}

const rowsPerInsert = 50

// Copy fills an empty store with all that another holds at one moment, while
// that one stays in use. It copies everything or nothing, and returns the number
// of matches.
func Copy(ctx context.Context, from, to *Store) (matches int, err error) {
	source, err := takeSnapshot(ctx, from.reader, from.Shared())
	if err != nil {
		return 0, err
	}
	defer func() { _ = source.tx.Rollback() }()
	target, err := beginLong(ctx, to.writer, to.Shared(), nil)
	if err != nil {
		return 0, err
	}
	defer func() { _ = target.Rollback() }()
	for _, table := range source.lastingTables() {
		found, err := scan(ctx, target, only[int], `SELECT 1 FROM `+table+` LIMIT 1`)
		if err != nil {
			return 0, err
		}
		if len(found) > 0 {
			return 0, ErrNotEmpty
		}
	}
	for _, table := range source.lastingTables() {
		if err := source.copyTable(ctx, target, table); err != nil {
			return 0, explain(err)
		}
	}
	return commitCopy(ctx, target)
}

func commitCopy(ctx context.Context, target *sql.Tx) (matches int, err error) {
	if err = target.QueryRowContext(ctx, `SELECT count(*) FROM matches`).Scan(&matches); err == nil {
		err = target.Commit()
	}
	return matches, explain(err)
}

func (s *Snapshot) lastingTables() []string {
	return slices.DeleteFunc(slices.Clone(lasting), func(table string) bool { return !slices.Contains(s.tables, table) })
}

func (s *Snapshot) copyTable(ctx context.Context, target *sql.Tx, table string) error {
	into := inserter{tx: target, head: `INSERT INTO ` + table}
	err := s.eachRow(ctx, `SELECT * FROM `+table, func(columns []string, row []any) error { return into.add(ctx, columns, row) })
	if err != nil {
		return err
	}
	return into.flush(ctx)
}

func (s *Snapshot) eachRow(ctx context.Context, query string, take func(columns []string, row []any) error, args ...any) error {
	rows, err := s.tx.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	columns, err := rows.ColumnTypes()
	if err != nil {
		return err
	}
	names := make([]string, len(columns))
	for i, column := range columns {
		names[i] = column.Name()
	}
	for rows.Next() {
		row, err := scanRow(rows, columns)
		if err == nil {
			err = take(names, row)
		}
		if err != nil {
			return err
		}
	}
	return rows.Err()
}

func scanRow(rows *sql.Rows, columns []*sql.ColumnType) ([]any, error) {
	values, into := make([]any, len(columns)), make([]any, len(columns))
	for i := range values {
		into[i] = &values[i]
	}
	err := rows.Scan(into...)
	for i, column := range columns {
		// SQLite keeps truth as a number.
		if number, ok := values[i].(int64); ok && column.DatabaseTypeName() == "BOOLEAN" {
			values[i] = number != 0
		}
	}
	return values, err
}

// inserter writes a table's rows, many to a statement.
type inserter struct {
	tx      *sql.Tx
	head    string
	columns []string
	waiting []any
	// ignored is set once the database has passed over a row.
	ignored bool
}

func (i *inserter) add(ctx context.Context, columns []string, row []any) error {
	i.columns, i.waiting = columns, append(i.waiting, row...)
	if len(i.waiting) < rowsPerInsert*len(columns) {
		return nil
	}
	return i.flush(ctx)
}

func (i *inserter) flush(ctx context.Context) error {
	if len(i.waiting) == 0 {
		return nil
	}
	rows := len(i.waiting) / len(i.columns)
	stored, err := rowsChanged(i.tx.ExecContext(ctx,
		i.head+` (`+strings.Join(i.columns, ", ")+`) VALUES `+placeholders(rows, len(i.columns)), i.waiting...))
	i.waiting, i.ignored = i.waiting[:0], i.ignored || stored < int64(rows)
	return err
}
