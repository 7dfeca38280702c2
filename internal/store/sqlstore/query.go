package sqlstore

import (
	"context"
	"database/sql"
	"encoding/hex"
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

type statement struct {
	query string
	args  []any
}

func bind(query string, args ...any) statement { return statement{query, escape(args)} }

func placeholder(n int) string { return "$" + strconv.Itoa(n) }

// placeholders gives "($1, $2), ($3, $4)" for two rows of two.
func placeholders(rows, columns int) string {
	groups, row := make([]string, rows), make([]string, columns)
	for i := range groups {
		for j := range row {
			row[j] = placeholder(i*columns + j + 1)
		}
		groups[i] = "(" + strings.Join(row, ", ") + ")"
	}
	return strings.Join(groups, ", ")
}

func (s *Store) transact(ctx context.Context, work func(context.Context, *sql.Tx) error) (err error) {
	defer func() { s.stall.notice(err) }()
	ctx, cancel := s.backend.inTime(ctx)
	defer cancel()
	tx, err := s.backend.begin(ctx)
	if err != nil {
		return explain(err)
	}
	defer func() { _ = tx.Rollback() }()
	if err = work(ctx, tx); err == nil {
		err = tx.Commit()
	}
	if err != nil && ctx.Err() != nil {
		err = ctx.Err() // The transaction says only that it is over.
	}
	return explain(err)
}

func (s *Store) announce(ctx context.Context, tx *sql.Tx, matches ...string) error {
	for _, next := range s.backend.notifications(matches) {
		if _, err := tx.ExecContext(ctx, next.query, next.args...); err != nil {
			return err
		}
	}
	return nil
}

// execute returns how many rows a statement changed.
func execute(ctx context.Context, tx *sql.Tx, query string, args ...any) (int64, error) {
	return rowsChanged(tx.ExecContext(ctx, query, escape(args)...))
}

// change runs one statement, and reports whether it changed a row.
func (s *Store) change(ctx context.Context, query string, args ...any) (bool, error) {
	var rows int64
	err := s.transact(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		rows, err = execute(ctx, tx, query, args...)
		return err
	})
	return rows > 0 && err == nil, err
}

func rowsChanged(result sql.Result, err error) (int64, error) {
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// scan runs a query and scans each row into the fields of a new T.
func scan[T any](ctx context.Context, db querier, fields func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := db.QueryContext(ctx, query, escape(args)...)
	if err != nil {
		return nil, explain(err)
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		var row T
		into := fields(&row)
		if err := rows.Scan(into...); err != nil {
			return nil, explain(err)
		}
		unescape(into)
		all = append(all, row)
	}
	return all, explain(rows.Err())
}

// collect is scan for a query that somebody is waiting for.
func collect[T any](ctx context.Context, s *Store, fields func(*T) []any, query string, args ...any) ([]T, error) {
	ctx, cancel := s.backend.inTime(ctx)
	defer cancel()
	return scan(ctx, s.backend, fields, query, args...)
}

func only[T any](value *T) []any { return []any{value} }

func column(ctx context.Context, s *Store, query string, args ...any) ([]string, error) {
	return collect(ctx, s, only[string], query, args...)
}

// PostgreSQL refuses NUL and broken UTF-8, which a URL or an action's id may
// hold. Both databases keep such text as this mark and its bytes in hexadecimal.
const hexMark = "\x01"

func needsEscape(text string) bool {
	return strings.HasPrefix(text, hexMark) || strings.IndexByte(text, 0) >= 0 || !utf8.ValidString(text)
}

// escape changes a query's arguments in place.
func escape(args []any) []any {
	for i, arg := range args {
		if text, ok := arg.(string); ok && needsEscape(text) {
			args[i] = hexMark + hex.EncodeToString([]byte(text))
		}
	}
	return args
}

// unescape restores the fields that a row was scanned into.
func unescape(fields []any) {
	for _, field := range fields {
		switch text := field.(type) {
		case *string:
			*text = unescaped(*text)
		case *[]byte:
			*text = unescaped(*text)
		}
	}
}

func unescaped[Text string | []byte](text Text) Text {
	if len(text) == 0 || text[0] != hexMark[0] {
		return text
	}
	plain, err := hex.DecodeString(string(text[1:]))
	if err != nil {
		return text
	}
	return Text(plain)
}

// unixMilli scans a column of Unix milliseconds into a time.
type unixMilli struct{ into *time.Time }

// Scan implements sql.Scanner.
func (u unixMilli) Scan(value any) error {
	ms, ok := value.(int64)
	if !ok {
		return fmt.Errorf("a time is stored as %T", value)
	}
	*u.into = time.UnixMilli(ms)
	return nil
}
