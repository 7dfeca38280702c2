package table

import (
	"context"
	"encoding/json"

	"github.com/playfield/playfield/internal/play/match"
)

// ReadOutcome sums up a finished match from its log, as an append would store it today.
func (h *Hall) ReadOutcome(ctx context.Context, id string) (string, error) {
	j := newJournal(h.log, id)
	if err := j.catchUp(ctx); err != nil {
		return "", err
	}
	if j.match.Result == nil {
		return "", match.Refuse(match.Invalid, "match-not-over", "the match is not over")
	}
	outcome, err := json.Marshal(j.match.Outcome())
	return string(outcome), err
}
