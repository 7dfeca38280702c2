package club

import (
	"context"
	"errors"
	"log/slog"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/live/table"
)

// OutcomeStore finds and replaces the outcomes that were stored without their facts.
type OutcomeStore interface {
	// IncompleteOutcomes lists the matches whose outcomes have no facts.
	IncompleteOutcomes(ctx context.Context) ([]string, error)
	// CompleteOutcome replaces a match's outcome, unless it has facts by now.
	CompleteOutcome(ctx context.Context, match, outcome string) error
}

// completeOutcomes reads the log of each such match once. What it does not reach is left to the next start.
func completeOutcomes(ctx context.Context, store OutcomeStore, hall *table.Hall, logger *slog.Logger) {
	ids, err := store.IncompleteOutcomes(ctx)
	for i := 0; i < len(ids) && err == nil; i++ {
		switch outcome, unread := hall.ReadOutcome(ctx, ids[i]); {
		case unread == nil:
			err = store.CompleteOutcome(ctx, ids[i], outcome)
		case ctx.Err() != nil, errors.Is(unread, matchlog.ErrUnavailable):
			err = unread
		default:
			logger.Warn("an outcome stays without its facts", "match", ids[i], "error", unread)
		}
	}
	if err != nil && ctx.Err() == nil {
		logger.Error("old outcomes could not be completed", "error", err)
	}
}
