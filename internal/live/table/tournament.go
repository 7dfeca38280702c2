package table

import (
	"context"
	"errors"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/play/match"
)

// NewMatchFor returns the change that stores a tournament's match under the id that its round has given it.
func NewMatchFor(id string, t match.Tournament, r match.Request, entrants map[string]match.Entrant) (matchlog.Change, error) {
	events, err := r.CreateFor(t, entrants, draw, time.Now())
	if err != nil {
		return matchlog.Change{}, err
	}
	change, err := newLog("", events...)
	change.Match = id
	return change, err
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

// NoteUptime has the server note that it is up, as it does for a deadline, until stop is called.
func (h *Hall) NoteUptime() (stop func()) {
	h.deadlines.clocks.Add(1)
	h.deadlines.wakeSweeper()
	return func() { h.deadlines.clocks.Add(-1) }
}

// Downtime returns how much of a period no server is noted to have been up for.
func (h *Hall) Downtime(from, to time.Time) time.Duration {
	return max(0, to.Sub(from)-h.deadlines.uptime.Between(from, to))
}

// IsMissing reports whether an error says that there is no such match.
func IsMissing(err error) bool { return errors.Is(err, errNoMatch) }
