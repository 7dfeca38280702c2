package sqlstore

import (
	"context"
	"database/sql"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
)

const (
	putDeadline = `INSERT INTO deadlines (match_id, due_at) VALUES ($1, $2)
		ON CONFLICT (match_id) DO UPDATE SET due_at = excluded.due_at`
	deleteDeadline = `DELETE FROM deadlines WHERE match_id = $1`
)

func moveDeadline(match string, to time.Time) statement {
	if to.IsZero() {
		return bind(deleteDeadline, match)
	}
	return bind(putDeadline, match, to.UnixMilli())
}

// Deadlines implements table.DeadlineStore.
func (s *Store) Deadlines(ctx context.Context, until time.Time) ([]matchlog.Deadline, error) {
	return collect(ctx, s, func(d *matchlog.Deadline) []any { return []any{&d.Match, unixMilli{&d.At}} },
		`SELECT match_id, due_at FROM deadlines
		WHERE due_at <= coalesce((SELECT min(due_at) FROM deadlines WHERE due_at > $1), $1) ORDER BY due_at`, until.UnixMilli())
}

// Uptime implements table.DeadlineStore.
func (s *Store) Uptime(ctx context.Context) ([]matchlog.Period, error) {
	ctx, cancel := s.backend.inTime(ctx)
	defer cancel()
	return readUptime(ctx, s.backend)
}

func readUptime(ctx context.Context, db querier) ([]matchlog.Period, error) {
	return scan(ctx, db, func(p *matchlog.Period) []any { return []any{unixMilli{&p.From}, unixMilli{&p.To}} }, `SELECT from_at, to_at FROM uptime`)
}

// NoteUptime implements table.DeadlineStore.
func (s *Store) NoteUptime(ctx context.Context, up matchlog.Period, forgetBefore time.Time) (all []matchlog.Period, err error) {
	err = s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := execute(ctx, tx, `INSERT INTO uptime (from_at, to_at) VALUES ($1, $2)
			ON CONFLICT (from_at) DO UPDATE SET to_at = excluded.to_at WHERE uptime.to_at < excluded.to_at`, up.From.UnixMilli(), up.To.UnixMilli())
		if err == nil {
			_, err = execute(ctx, tx, `DELETE FROM uptime WHERE to_at < $1`, forgetBefore.UnixMilli())
		}
		if err == nil {
			all, err = readUptime(ctx, tx)
		}
		return err
	})
	return all, err
}
