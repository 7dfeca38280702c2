package club

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/live/table"
)

const (
	// keepUnplayed is how long an invitation is kept. People who have all sat down may take longer over their first move.
	keepUnplayed, keepSeated = 7 * 24 * time.Hour, 30 * 24 * time.Hour
	// keepCode is how long a short code outlasts play. The fewer are in use, the harder it is to guess one.
	keepCode = 24 * time.Hour
)

// RetentionStore finds and deletes old matches.
type RetentionStore interface {
	Expired(ctx context.Context, cutoffs matchlog.Cutoffs) ([]string, error)
	// EraseExpired deletes a match that Expired has listed, unless it has changed since.
	EraseExpired(ctx context.Context, match string, cutoffs matchlog.Cutoffs) error
	// EraseOldTournaments lets go of their matches too.
	EraseOldTournaments(ctx context.Context, cutoffs matchlog.Cutoffs) error
	// FreeCodes takes the short codes from the matches with a move that last changed before a time.
	FreeCodes(ctx context.Context, before time.Time) error
}

type retention struct {
	store RetentionStore
	hall  *table.Hall
}

// hourly begins at once, since a family's server may never run for a whole hour.
func hourly(ctx context.Context, logger *slog.Logger, failure string, work func(context.Context) error) {
	for hours := time.Tick(time.Hour); ; {
		if err := work(ctx); err != nil && ctx.Err() == nil {
			logger.Error(failure, "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-hours:
		}
	}
}

func (r retention) sweep(ctx context.Context) error {
	now := time.Now()
	cutoffs := r.hall.Retention.Cutoffs(now)
	if err := r.store.EraseOldTournaments(ctx, cutoffs); err != nil {
		return err
	}
	ids, err := r.store.Expired(ctx, cutoffs)
	for _, id := range ids {
		if err := r.store.EraseExpired(ctx, id, cutoffs); err == nil {
			r.hall.Erased(id)
		} else if !errors.Is(err, matchlog.ErrNotFound) {
			return err
		}
	}
	return errors.Join(err, r.store.FreeCodes(ctx, now.Add(-keepCode)))
}
