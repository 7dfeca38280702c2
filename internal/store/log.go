package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// maxBatch bounds how long the first append of a batch waits for the last.
const maxBatch = 256

// Header is what is kept beside a match's log.
type Header struct {
	// Format is the version of the events' bodies.
	Format int
	// Secret is the dice secret.
	Secret string
	// Code is the invitation's short code, if any. It lapses with the first move.
	Code string
}

// Entry is one event of a log.
type Entry struct {
	Player   string
	ActionID string
	Body     []byte
}

// Summary is what lists know of a match.
type Summary struct {
	Status  string
	Played  bool
	Listed  bool
	Updated time.Time
	// Outcome is what a history shows of a match that is over.
	Outcome string
}

// Member is a player who has a match on their list.
type Member struct {
	Player, Name string
}

// Change extends one match's log.
type Change struct {
	Match string
	// After is the number of events that the log must have now. At 0 the match
	// is created, with Header.
	After   int
	Header  Header
	Entries []Entry
	Summary Summary
	Joined  []Member
	Left    []string
}

type pendingAppend struct {
	change    Change
	alongside []Change
	result    error
	done      chan struct{}
}

// Append makes a change, and returns once it is on disk. If the log is not at
// change.After, or a new match's id or code is taken, it returns ErrConflict
// and writes nothing. The changes alongside are made with it or not at all.
//
// It takes no context, since a caller that gave up could not know the outcome.
func (s *Store) Append(change Change, alongside ...Change) error {
	pending := &pendingAppend{change: change, alongside: alongside, done: make(chan struct{})}
	select {
	case s.appends <- pending:
		<-pending.done
		return pending.result
	case <-s.closing:
		return errClosed
	}
}

// commitBatches lets the appends that arrived during one commit share the next.
func (s *Store) commitBatches() {
	defer close(s.closed)
	for {
		select {
		case <-s.closing:
			return
		case first := <-s.appends:
			batch := s.gather(first)
			err := explain(s.commit(batch))
			for _, pending := range batch {
				if err != nil {
					pending.result = err
				}
				close(pending.done)
			}
		}
	}
}

func (s *Store) gather(first *pendingAppend) []*pendingAppend {
	batch := []*pendingAppend{first}
	for len(batch) < maxBatch {
		select {
		case next := <-s.appends:
			batch = append(batch, next)
		default:
			return batch
		}
	}
	return batch
}

func (s *Store) commit(batch []*pendingAppend) error {
	return s.transact(context.Background(), func(tx *sql.Tx) error {
		for _, pending := range batch {
			pending.result = writeTogether(tx, pending.change, pending.alongside)
			if pending.result != nil && !errors.Is(pending.result, ErrConflict) {
				return pending.result
			}
		}
		return nil
	})
}

// writeTogether leaves nothing behind after a conflict, so that the rest of the batch can go on.
func writeTogether(tx *sql.Tx, change Change, alongside []Change) error {
	if len(alongside) == 0 {
		return write(tx, change)
	}
	if _, err := tx.Exec("SAVEPOINT together"); err != nil {
		return err
	}
	for _, c := range append([]Change{change}, alongside...) {
		err := write(tx, c)
		if errors.Is(err, ErrConflict) {
			if _, err := tx.Exec("ROLLBACK TO together"); err != nil {
				return err
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) transact(ctx context.Context, work func(*sql.Tx) error) error {
	tx, err := s.writer.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

func write(tx *sql.Tx, c Change) error {
	if err := claim(tx, c); err != nil {
		return err
	}
	for i, entry := range c.Entries {
		_, err := tx.Exec(`INSERT INTO events (match_id, seq, player, action_id, body) VALUES ($1, $2, $3, $4, $5)`,
			c.Match, c.After+1+i, entry.Player, entry.ActionID, string(entry.Body))
		if err != nil {
			return err
		}
	}
	for _, member := range c.Joined {
		_, err := tx.Exec(`INSERT INTO members (player, match_id, name) VALUES ($1, $2, $3)
			ON CONFLICT (player, match_id) DO UPDATE SET name = excluded.name`, member.Player, c.Match, member.Name)
		if err != nil {
			return err
		}
	}
	for _, player := range c.Left {
		if _, err := tx.Exec(`DELETE FROM members WHERE player = $1 AND match_id = $2`, player, c.Match); err != nil {
			return err
		}
	}
	return nil
}

// claim moves the match's row to its new seq. It comes first, so that the loser
// of a race has written nothing and the rest of its batch can go on.
func claim(tx *sql.Tx, c Change) error {
	query := `UPDATE matches SET seq = $2, status = $3, played = $4, listed = $5, updated_at = $6, outcome = $7,
		code = CASE WHEN $4 THEN NULL ELSE code END WHERE id = $1 AND seq = $8`
	args := []any{c.Match, c.After + len(c.Entries), c.Summary.Status, c.Summary.Played, c.Summary.Listed,
		c.Summary.Updated.UnixMilli(), c.Summary.Outcome}
	if c.After == 0 {
		query = `INSERT INTO matches (id, seq, status, played, listed, updated_at, outcome, format, secret, code)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, nullif($10, '')) ON CONFLICT DO NOTHING`
		args = append(args, c.Header.Format, c.Header.Secret, c.Header.Code)
	} else {
		args = append(args, c.After)
	}
	claimed, err := rowsChanged(tx.Exec(query, args...))
	if err == nil && claimed == 0 {
		return ErrConflict
	}
	return err
}

func rowsChanged(result sql.Result, err error) (int64, error) {
	if err != nil {
		return 0, explain(err)
	}
	return result.RowsAffected()
}

// Read returns a match's header and its events after the first few.
func (s *Store) Read(ctx context.Context, match string, after int) (Header, []Entry, error) {
	// The header is read last, so that a match erased meanwhile is missing and not empty.
	entries, err := collect(ctx, s.reader, func(e *Entry) []any { return []any{&e.Player, &e.ActionID, &e.Body} },
		`SELECT player, action_id, body FROM events WHERE match_id = $1 AND seq > $2 ORDER BY seq`, match, after)
	if err != nil {
		return Header{}, nil, err
	}
	var header Header
	err = s.reader.QueryRowContext(ctx, `SELECT format, secret, coalesce(code, '') FROM matches WHERE id = $1`, match).
		Scan(&header.Format, &header.Secret, &header.Code)
	if errors.Is(err, sql.ErrNoRows) {
		return Header{}, nil, ErrNotFound
	}
	return header, entries, explain(err)
}

// collect runs a query and scans each row into the fields of a new T.
func collect[T any](ctx context.Context, db *sql.DB, fields func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, explain(err)
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		var row T
		if err := rows.Scan(fields(&row)...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, explain(rows.Err())
}

func column(ctx context.Context, db *sql.DB, query string, args ...any) ([]string, error) {
	return collect(ctx, db, func(value *string) []any { return []any{value} }, query, args...)
}
