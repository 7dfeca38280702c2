package club

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/live/table"
)

// keepUnplayed is how long a match without a move is kept.
const keepUnplayed = 7 * 24 * time.Hour

// RetentionStore finds and deletes old matches.
type RetentionStore interface {
	// Expired lists the matches without a move that last changed before unplayed, and all that last changed before played.
	Expired(ctx context.Context, unplayed, played time.Time) ([]string, error)
	// EraseExpired deletes a match that Expired has listed, unless it has changed since.
	EraseExpired(ctx context.Context, match string, unplayed, played time.Time) error
}

type retention struct {
	store RetentionStore
	hall  *table.Hall
	keep  time.Duration
}

// expiry is when a match will be deleted unless it changes, or zero if it is kept for ever.
func (r retention) expiry(row matchlog.Row) time.Time {
	keep := r.keep
	if !row.Played && (keep == 0 || keep > keepUnplayed) {
		keep = keepUnplayed
	}
	if keep == 0 {
		return time.Time{}
	}
	return row.Updated.Add(keep).UTC()
}

// run sweeps at once, since a family's server may never run for a whole hour.
func (r retention) run(ctx context.Context, logger *slog.Logger) {
	for hourly := time.Tick(time.Hour); ; {
		if err := r.sweep(ctx); err != nil && ctx.Err() == nil {
			logger.Error("old matches could not be deleted", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-hourly:
		}
	}
}

func (r retention) sweep(ctx context.Context) error {
	var played time.Time
	if r.keep > 0 {
		played = time.Now().Add(-r.keep)
	}
	unplayed := time.Now().Add(-keepUnplayed)
	ids, err := r.store.Expired(ctx, unplayed, played)
	for _, id := range ids {
		if err := r.store.EraseExpired(ctx, id, unplayed, played); err == nil {
			r.hall.Erased(id)
		} else if !errors.Is(err, matchlog.ErrNotFound) {
			return err
		}
	}
	return err
}
