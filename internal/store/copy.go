package store

import (
	"context"
	"database/sql"
	"strings"
)

// lasting are the tables that a copy takes, each after those that it refers to.
var lasting = []string{"matches", "events", "members", "spare_keys"}

const rowsPerInsert = 50

// Copy fills an empty store with all that another holds at one moment, while
// that one stays in use. It copies everything or nothing, and returns the number
// of matches.
func Copy(ctx context.Context, from, to *Store) (matches int, err error) {
	source, err := from.reader.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
	if err != nil {
		return 0, explain(err)
	}
	defer func() { _ = source.Rollback() }()
	target, err := to.writer.BeginTx(ctx, nil)
	if err != nil {
		return 0, explain(err)
	}
	defer func() { _ = target.Rollback() }()
	for store, tx := range map[*Store]*sql.Tx{from: source, to: target} {
		// Each side waits for the other, which may be slow.
		if store.Shared() {
			if _, err := tx.ExecContext(ctx, `SET LOCAL idle_in_transaction_session_timeout = 0`); err != nil {
				return 0, explain(err)
			}
		}
	}

	for _, table := range lasting {
		found, err := scan(ctx, target, only[int], `SELECT 1 FROM `+table+` LIMIT 1`)
		if err != nil {
			return 0, err
		}
		if len(found) > 0 {
			return 0, ErrNotEmpty
		}
	}
	copied := map[string]int{}
	for _, table := range lasting {
		if copied[table], err = copyTable(ctx, source, target, table); err != nil {
			return 0, explain(err)
		}
	}
	return copied["matches"], explain(target.Commit())
}

func copyTable(ctx context.Context, source, target *sql.Tx, table string) (count int, err error) {
	rows, err := source.QueryContext(ctx, `SELECT * FROM `+table)
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	columns, err := rows.ColumnTypes()
	if err != nil {
		return 0, err
	}
	names := make([]string, len(columns))
	for i, column := range columns {
		names[i] = column.Name()
	}

	var waiting []any
	flush := func() error {
		_, err := target.ExecContext(ctx, `INSERT INTO `+table+` (`+strings.Join(names, ", ")+`) VALUES `+
			placeholders(len(waiting)/len(names), len(names)), waiting...)
		waiting = waiting[:0]
		return err
	}
	for rows.Next() {
		row, err := scanRow(rows, columns)
		if err != nil {
			return 0, err
		}
		waiting = append(waiting, row...)
		if count++; count%rowsPerInsert == 0 {
			if err := flush(); err != nil {
				return 0, err
			}
		}
	}
	if err := rows.Err(); err != nil || len(waiting) == 0 {
		return count, err
	}
	return count, flush()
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
