package table

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/play/match"
)

// DeadlineStore has the deadlines that changes have set, and knows when servers were up.
type DeadlineStore interface {
	// Deadlines lists those up to a time and the first after it, the earliest first.
	Deadlines(ctx context.Context, until time.Time) ([]matchlog.Deadline, error)
	// Uptime returns the periods that are noted.
	Uptime(ctx context.Context) ([]matchlog.Period, error)
	// NoteUptime stores or extends a period, forgets those that ended before a time, and returns the rest.
	NoteUptime(ctx context.Context, up matchlog.Period, forgetBefore time.Time) ([]matchlog.Period, error)
	// Shared reports whether other servers may be setting deadlines.
	Shared() bool
}

const (
	// A round comes after a share of the time to the next deadline, so an outage that falls between two costs a player little.
	roundsPerWait = 20
	shortestWait  = time.Second
	// The longest waits: with other servers or a tournament's clock, with a deadline to come, and with none.
	sharedWait, longestWait, idleWait = 5 * time.Second, time.Minute, time.Hour
	// lateRound is how late a round may be before the server counts as having been down, as when a laptop sleeps.
	lateRound = 2 * time.Second
)

// deadlines is what tables share with their hall's sweeper.
type deadlines struct {
	uptime uptime
	// next is the earliest deadline that the sweeper waits for, in Unix milliseconds, or 0.
	next atomic.Int64
	// sooner wakes the sweeper. It is nil in a hall that keeps no deadlines.
	sooner chan struct{}
	// clocks counts the tournaments whose clock is running. They need the uptime too.
	clocks atomic.Int64
}

func (d *deadlines) wakeSweeper() {
	select {
	case d.sooner <- struct{}{}:
	default:
	}
}

// notice is told a table's deadline, which may be zero, after each event.
func (d *deadlines) notice(at time.Time) {
	if at.IsZero() {
		return
	}
	if next := d.next.Load(); next == 0 || at.UnixMilli() < next {
		d.wakeSweeper()
	}
}

// KeepDeadlines has the hall open each match at its deadline, until Close. The table's pacer does the rest,
// and if several servers do so, the log takes one event. It must be called before any match is opened.
func (h *Hall) KeepDeadlines(store DeadlineStore) {
	h.deadlines.sooner = make(chan struct{}, 1)
	s := &sweeper{hall: h, store: store}
	// The first round gives the timers their uptime.
	due, wait := s.round()
	h.working.Go(func() {
		for {
			if s.open(due) {
				wait = 0
			}
			select {
			case <-h.ctx.Done():
				return
			case <-h.deadlines.sooner:
			case <-time.After(wait):
			}
			due, wait = s.round()
		}
	})
}

// sweeper finds the deadlines that have come, and notes that the server is up while there are any.
type sweeper struct {
	hall  *Hall
	store DeadlineStore
	// up lasts until the next round is late. It is zero after a round that has failed.
	up     matchlog.Period
	stored []matchlog.Period
	// postponed has a later time for each deadline that downtime has moved.
	postponed map[matchlog.Deadline]time.Time
	failing   bool
}

// round returns the deadlines that have come, and the wait until the next round.
func (s *sweeper) round() (due []matchlog.Deadline, wait time.Duration) {
	h := s.hall
	h.deadlines.next.Store(0)                    // A deadline that is set during the round causes another.
	now := time.Now().Truncate(time.Millisecond) // This drops the monotonic reading, which stands still in a machine's sleep.
	if now.After(s.up.To) {
		s.up.From = now
	}
	all, err := s.store.Deadlines(h.ctx, now)
	clockRuns := h.deadlines.clocks.Load() > 0
	// A disk that is too full for a move may still take a note of the uptime.
	if h.stalled.Load() {
		err = matchlog.ErrUnavailable
	}
	if err == nil && (len(all) > 0 || clockRuns) {
		var stored []matchlog.Period
		earliest := now
		if len(all) > 0 {
			earliest = all[0].At
		}
		// No turn that is under way began earlier.
		forgetBefore := earliest.Add(-2 * match.LongestTurn)
		if stored, err = s.store.NoteUptime(h.ctx, matchlog.Period{From: s.up.From, To: now}, forgetBefore); err == nil {
			s.stored = stored
		}
	} else if err == nil && s.up.To.IsZero() {
		// A tournament that is about to be taken up asks for its downtime at once.
		s.stored, err = s.store.Uptime(h.ctx)
	}
	if err != nil {
		if !s.failing && h.ctx.Err() == nil && !errors.Is(err, matchlog.ErrUnavailable) {
			h.logger.Error("deadlines wait until the database works", "error", err)
		}
		s.up, s.failing = matchlog.Period{}, true
		h.deadlines.uptime.set(s.stored)
		return nil, matchlog.RetryAfter
	}
	due, next := s.sort(all, now)
	wait = idleWait
	if !next.IsZero() {
		h.deadlines.next.Store(next.UnixMilli())
		wait = min(max(0, time.Until(next)), longestWait, max(shortestWait, next.Sub(now)/roundsPerWait))
	}
	if s.store.Shared() || clockRuns {
		wait = min(wait, sharedWait)
	}
	s.up.To, s.failing = now.Add(wait+lateRound), false
	h.deadlines.uptime.set(append([]matchlog.Period{s.up}, s.stored...))
	return due, wait
}

// sort returns the deadlines that have come, and the earliest time of the others.
func (s *sweeper) sort(all []matchlog.Deadline, now time.Time) (due []matchlog.Deadline, next time.Time) {
	before := s.postponed
	s.postponed = map[matchlog.Deadline]time.Time{}
	for _, deadline := range all {
		at := deadline.At
		if later, found := before[deadline]; found {
			at, s.postponed[deadline] = later, later
		}
		if !at.After(now) {
			due = append(due, deadline)
		} else if next.IsZero() || at.Before(next) {
			next = at
		}
	}
	return due, next
}

// open reports whether it has opened any match. It stops in time for the next round, and leaves the rest to that.
func (s *sweeper) open(due []matchlog.Deadline) bool {
	began := time.Now()
	for _, deadline := range due {
		if time.Since(began) > shortestWait {
			break
		}
		// A deadline that stays, as while a bot thinks or a log is damaged, is tried again later.
		wait := longestWait
		if t, err := s.hall.Open(s.hall.ctx, deadline.Match); err == nil {
			if wait = t.untilDeadline(); wait <= 0 {
				wait = matchlog.RetryAfter
			}
		}
		s.postponed[deadline] = time.Now().Add(wait)
	}
	return len(due) > 0
}

func (t *Table) untilDeadline() time.Duration {
	t.mu.Lock()
	defer t.mu.Unlock()
	if r := t.referee(); !r.Deadline().IsZero() {
		return r.UntilDeadline()
	}
	return 0
}
