package sqlstore

import (
	"context"
	"time"

	"github.com/playfield/playfield/internal/club/notice"
	"github.com/playfield/playfield/internal/live/matchlog"
)

// putNotices writes nothing for a person without a subscription.
const putNotices = `INSERT INTO notices (match_id, subscription, seq, kind, due_at, attempts)
	SELECT $2, id, $3, $4, $5, 0 FROM subscriptions WHERE player IN ` + playersOfPerson + `
	ON CONFLICT (match_id, subscription) DO UPDATE SET seq = excluded.seq, kind = excluded.kind, due_at = excluded.due_at, attempts = 0`

func noticesOf(c matchlog.Change) (all []statement) {
	put := func(player, kind string) {
		all = append(all, bind(putNotices, player, c.Match, c.After+len(c.Entries), kind, c.Summary.Updated.Add(notice.Delay).UnixMilli()))
	}
	for _, call := range c.Calls {
		put(call.Player, call.For)
	}
	for _, player := range c.Unseen {
		put(player, notice.Result)
	}
	return all
}

// DueNotices lists the notices whose time has come, the oldest first.
func (s *Store) DueNotices(ctx context.Context, now time.Time, limit int) ([]notice.Notice, error) {
	return collect(ctx, s, func(n *notice.Notice) []any {
		return []any{
			&n.Match, &n.Subscription, &n.Seq, &n.Kind, unixMilli{&n.Due}, &n.Attempts,
			&n.Player, &n.To.Endpoint, &n.To.P256DH, &n.To.Auth, &n.To.Profile, &n.To.Name, &n.To.Language,
		}
	}, `SELECT match_id, subscription, seq, kind, due_at, attempts, coalesce(player, ''), coalesce(endpoint, ''),
			coalesce(p256dh, ''), coalesce(auth, ''), coalesce(profile, ''), coalesce(name, ''), coalesce(language, '')
		FROM notices LEFT JOIN subscriptions ON id = subscription WHERE due_at <= $1 ORDER BY due_at LIMIT $2`, now.UnixMilli(), limit)
}

// PostponeNotice gives a notice a new time and count of attempts. Of the servers that have read it, only one succeeds.
// It locks one row, and so cannot deadlock with a batch of appends.
func (s *Store) PostponeNotice(ctx context.Context, n notice.Notice, until time.Time, attempts int) (bool, error) {
	return s.change(ctx, `UPDATE notices SET due_at = $5, attempts = $6 WHERE match_id = $1 AND subscription = $2 AND seq = $3 AND due_at = $4`,
		n.Match, n.Subscription, n.Seq, n.Due.UnixMilli(), until.UnixMilli(), attempts)
}

// DropNotice takes a notice out of the outbox, unless a later one has replaced it.
func (s *Store) DropNotice(ctx context.Context, n notice.Notice) error {
	_, err := s.change(ctx, `DELETE FROM notices WHERE match_id = $1 AND subscription = $2 AND seq = $3`, n.Match, n.Subscription, n.Seq)
	return err
}
