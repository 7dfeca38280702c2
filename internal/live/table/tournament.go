package table

import (
	"context"
	"errors"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/play/match"
)

// CreateFor stores a tournament's match under the id that its round has given it, unless another server has.
func (h *Hall) CreateFor(id string, t match.Tournament, r match.Request, entrants map[string]match.Entrant) error {
	events, err := r.CreateFor(t, entrants, draw, time.Now())
	if err != nil {
		return err
	}
	change, err := newLog("", events...)
	if err != nil {
		return err
	}
	change.Match = id
	if err := h.log.Append(change); !errors.Is(err, matchlog.ErrConflict) {
		return err
	}
	return nil
}

// Obey brings a match in line with its tournament's orders, and returns it as it then stands. A repeat changes nothing.
func (t *Table) Obey(ctx context.Context, orders match.Orders) (*match.Match, error) {
	defer t.lock()()
	for !t.closed {
		e, due, err := t.referee().Obey(orders)
		if !due {
			return t.journal.match, err
		}
		if err = t.commit(e); errors.Is(err, matchlog.ErrConflict) {
			err = t.catchUp(ctx)
		}
		if err != nil {
			return nil, err
		}
	}
	return nil, matchlog.ErrUnavailable
}

// Downtime returns how much of a period no server was up for, as far as deadlines have had that noted.
func (h *Hall) Downtime(from, to time.Time) time.Duration {
	return max(0, to.Sub(from)-h.deadlines.uptime.Between(from, to))
}

// IsMissing reports whether an error says that there is no such match.
func IsMissing(err error) bool { return errors.Is(err, errNoMatch) }
