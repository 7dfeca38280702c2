package sqlstore

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"

	"github.com/playfield/playfield/internal/live/matchlog"
)

// commit tries a second time if the connection breaks. The first try
// may have been committed: then the second waits for its locks, loses to it, and
// finds its own events in the log.
func (p *postgres) commit(batch []*pendingAppend) error {
	if err := explain(p.tryCommit(batch)); !errors.Is(err, matchlog.ErrUnavailable) {
		return err
	}
	if err := p.tryCommit(batch); err != nil {
		return err
	}
	for _, pending := range batch {
		if pending.result == nil {
			continue
		}
		stored, err := p.holds(pending.change)
		if err != nil {
			return err
		}
		if stored {
			pending.result = nil
		}
	}
	return nil
}

func (p *postgres) holds(c matchlog.Change) (bool, error) {
	read := p.store.Read
	if c.Stage != nil {
		read = p.store.ReadTournament
	}
	_, entries, err := read(context.Background(), c.Match, c.After)
	if errors.Is(err, matchlog.ErrNotFound) || errors.Is(err, matchlog.ErrRewound) {
		return false, nil
	}
	return slices.EqualFunc(entries[:min(len(entries), len(c.Entries))], c.Entries, func(a, b matchlog.Entry) bool {
		return a.Player == b.Player && a.ActionID == b.ActionID && bytes.Equal(a.Body, b.Body)
	}), err
}

// tryCommit takes two round trips, however large the batch: one for the claims,
// and one for the winners' contents, the notification and the commit.
func (p *postgres) tryCommit(batch []*pendingAppend) error {
	ctx, cancel := p.inTime(context.Background())
	defer cancel()
	pooled, err := patiently(ctx, &p.pools, func() (*sql.Conn, error) { return p.store.writer.Conn(ctx) })
	if err != nil {
		return err
	}
	defer pooled.Close()
	return pooled.Raw(func(driver any) error {
		conn := driver.(*stdlib.Conn).Conn()
		won, err := claimAll(ctx, conn, batch)
		if err == nil {
			err = conn.SendBatch(ctx, p.finish(won)).Close()
		}
		if err != nil {
			_ = conn.Close(ctx) // This ends the transaction, whatever its state.
		}
		return err
	})
}

func (p *postgres) finish(won []matchlog.Change) *pgx.Batch {
	var pipeline pgx.Batch
	var matches []string
	for _, c := range won {
		for _, next := range contents(c) {
			pipeline.Queue(next.query, next.args...)
		}
		matches = append(append(matches, c.Match), listNews(c.Match, c.Lists)...)
	}
	for _, next := range p.notifications(matches) {
		pipeline.Queue(next.query, next.args...)
	}
	pipeline.Queue("COMMIT")
	return &pipeline
}

// claimAll begins a transaction, sets the appends' results, and returns the changes that won.
func claimAll(ctx context.Context, conn *pgx.Conn, batch []*pendingAppend) ([]matchlog.Change, error) {
	type claimed struct {
		matchlog.Change
		of *pendingAppend
	}
	var claims []claimed
	for _, pending := range batch {
		pending.result = nil
		for _, c := range append([]matchlog.Change{pending.change}, pending.alongside...) {
			claims = append(claims, claimed{c, pending})
		}
	}
	// All servers lock rows in one order, so their batches cannot deadlock.
	slices.SortStableFunc(claims, func(a, b claimed) int { return strings.Compare(a.Match, b.Match) })

	var won []matchlog.Change
	var winners []*pendingAppend
	var pipeline pgx.Batch
	pipeline.Queue("BEGIN")
	for _, c := range claims {
		next := claim(c.Change)
		pipeline.Queue(next.query, next.args...).Exec(func(tag pgconn.CommandTag) error {
			if tag.RowsAffected() == 0 {
				c.of.result = matchlog.ErrConflict
			} else {
				won, winners = append(won, c.Change), append(winners, c.of)
			}
			return nil
		})
	}
	if err := conn.SendBatch(ctx, &pipeline).Close(); err != nil {
		return nil, err
	}

	// An append that has won only some of its claims must leave nothing behind.
	split := slices.IndexFunc(winners, func(pending *pendingAppend) bool { return pending.result != nil })
	if split < 0 {
		return won, nil
	}
	if _, err := conn.Exec(ctx, "ROLLBACK"); err != nil {
		return nil, err
	}
	return claimAll(ctx, conn, slices.DeleteFunc(slices.Clone(batch), func(pending *pendingAppend) bool { return pending == winners[split] }))
}
