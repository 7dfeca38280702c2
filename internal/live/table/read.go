package table

import (
	"context"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/play/record"
)

// These methods read a match from the log. Unlike Open, they start no clock or bot, and are no sign of life.

// ReadView returns a match as a player sees it.
func (h *Hall) ReadView(ctx context.Context, id, player string) (View, error) {
	t := newTable(h, id)
	if err := t.catchUp(ctx); err != nil {
		return View{}, err
	}
	return t.view(player), nil
}

// ReadRecord returns a match's record.
func (h *Hall) ReadRecord(ctx context.Context, id string) (record.Record, error) {
	t := newTable(h, id)
	if err := t.journal.catchUp(ctx); err != nil {
		return record.Record{}, err
	}
	return t.Record(ctx)
}

// ReadSummary returns what an append would store beside a match's log today.
func (h *Hall) ReadSummary(ctx context.Context, id string) (matchlog.Summary, error) {
	j := newJournal(h.log, id)
	if err := j.catchUp(ctx); err != nil {
		return matchlog.Summary{}, err
	}
	if j.match.Seq == 0 {
		return matchlog.Summary{}, errNoMatch
	}
	return summarise(j.match)
}

// ReadOutcome returns the Outcome of a finished match's summary.
func (h *Hall) ReadOutcome(ctx context.Context, id string) (string, error) {
	sum, err := h.ReadSummary(ctx, id)
	if err == nil && sum.Outcome == "" {
		err = match.Refuse(match.Invalid, "match-not-over", "the match is not over")
	}
	return sum.Outcome, err
}
