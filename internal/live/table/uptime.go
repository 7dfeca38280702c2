package table

import (
	"slices"
	"sync"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
)

// uptime is when any server of a database was up. Only that time counts against a deadline.
type uptime struct {
	mu sync.Mutex
	// periods are sorted by their beginnings, and may overlap.
	periods []matchlog.Period
}

func (u *uptime) set(periods []matchlog.Period) {
	slices.SortFunc(periods, func(a, b matchlog.Period) int { return a.From.Compare(b.From) })
	u.mu.Lock()
	defer u.mu.Unlock()
	u.periods = periods
}

// Between implements match.Uptime.
func (u *uptime) Between(from, to time.Time) (up time.Duration) {
	u.mu.Lock()
	defer u.mu.Unlock()
	for _, p := range u.periods {
		if p.From.After(from) {
			from = p.From
		}
		if p.To.After(to) {
			p.To = to
		}
		if p.To.After(from) {
			up, from = up+p.To.Sub(from), p.To
		}
	}
	return up
}
