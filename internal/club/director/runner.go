package director

import (
	"errors"
	"reflect"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/playfield/playfield/internal/club/tournament"
	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
)

const (
	// idleAfter is when a room that is not running leaves memory, and how often one that stays looks for a deletion.
	idleAfter = time.Minute
	// tablesAtOnce lets a round's matches share their commits.
	tablesAtOnce = 32
)

// runner does what is due in one tournament without anybody asking. All that it remembers
// only saves work, so a new one, at this server or another, goes on from the logs alone.
type runner struct {
	*room
	woken chan struct{}
	// obeyed has the order that each match was last brought in line with, until the match changes.
	obeyed sync.Map
	// checkedAt is when all matches were last looked at, changed or not.
	checkedAt time.Time
	// stopNoting is set while the hall notes its uptime for the round's clock.
	stopNoting func()
}

func newRunner(r *room) *runner { return &runner{room: r, woken: make(chan struct{}, 1)} }

func (r *runner) run() {
	d := r.director
	defer d.store.Follow([]string{matchlog.TournamentList(r.id)}, r.notice)()
	defer r.noteUptime(false)
	for failing := false; ; {
		wait, err := r.pass()
		missing := isRefusal(err) && r.latest.Load().Seq == 0
		if err != nil && !missing && !failing && d.ctx.Err() == nil && !errors.Is(err, matchlog.ErrUnavailable) {
			d.logger.Error("a tournament cannot go on for now", "tournament", r.id, "error", err)
		}
		if failing = err != nil; failing {
			wait = matchlog.RetryAfter
		}
		select {
		case <-d.ctx.Done():
			return
		case <-r.woken:
		case <-time.After(wait):
			if (missing || !failing && !r.latest.Load().running()) && d.evict(r.room) {
				return
			}
		}
	}
}

// notice is told the id of the tournament, or of one of its matches, or "" for any.
func (r *runner) notice(id string) {
	r.obeyed.Delete(id)
	if id == "" {
		r.obeyed.Clear()
	}
	select {
	case r.woken <- struct{}{}:
	default:
	}
}

// pass gives the matches their orders and stores their results. It returns the wait until the next, unless something changes.
func (r *runner) pass() (time.Duration, error) {
	ctx := r.director.ctx
	if err := r.refresh(ctx); err != nil {
		return 0, err
	}
	r.recheckInTime()
	reports, failed := r.giveOrders(r.latest.Load())
	latest, err := r.commit(ctx, func(d *draft) error {
		for _, report := range reports {
			if e, isNew := d.Report(report, d.now); isNew {
				if err := d.add(e); err != nil {
					return err
				}
			}
		}
		return nil
	})
	if err != nil {
		return 0, err
	}
	at, due := latest.Deadline()
	r.noteUptime(due && latest.Request.Pace != match.PaceDays)
	if due {
		return min(max(time.Until(at), time.Millisecond), idleAfter), failed
	}
	return idleAfter, failed
}

func (r *runner) noteUptime(on bool) {
	switch {
	case on && r.stopNoting == nil:
		r.stopNoting = r.director.hall.NoteUptime()
	case !on && r.stopNoting != nil:
		r.stopNoting()
		r.stopNoting = nil
	}
}

// recheckInTime finds a match that the command line has deleted. It does so seldom in a league, whose tables may then leave memory.
func (r *runner) recheckInTime() {
	every := idleAfter
	if r.latest.Load().Request.Pace == match.PaceDays {
		every = time.Hour
	}
	if time.Since(r.checkedAt) >= every {
		r.obeyed.Clear()
		r.checkedAt = time.Now()
	}
}

// giveOrders returns the reports of the matches that are over. One that fails holds up no other.
func (r *runner) giveOrders(s *Snapshot) (reports []tournament.Report, err error) {
	var group errgroup.Group
	var mu sync.Mutex
	group.SetLimit(tablesAtOnce)
	for _, o := range s.Orders() {
		// It is noted first, so that a change meanwhile takes the note away.
		if last, found := r.obeyed.Swap(o.Match, o); found && reflect.DeepEqual(last, o) {
			continue
		}
		group.Go(func() error {
			report, err := r.giveOrder(s, o)
			if err != nil || report != nil {
				r.obeyed.Delete(o.Match)
			}
			if report != nil {
				mu.Lock()
				defer mu.Unlock()
				reports = append(reports, *report)
			}
			return err
		})
	}
	err = group.Wait()
	return reports, err
}

// giveOrder returns nil while the match goes on. A match that an operator has deleted is played anew, if it is still to be played.
func (r *runner) giveOrder(s *Snapshot, o tournament.Order) (*tournament.Report, error) {
	d := r.director
	t, err := d.hall.Open(d.ctx, o.Match)
	switch {
	case table.IsMissing(err) && o.Want == tournament.WantClose:
		return &tournament.Report{Match: o.Match}, nil
	case table.IsMissing(err):
		change, err := newMatch(s, o)
		if err == nil {
			err = d.store.Append(change)
		}
		return nil, err
	case err != nil:
		return nil, err
	}
	m, err := t.Obey(d.ctx, ordersOf(o))
	if err != nil || m.Result == nil {
		return nil, err
	}
	return new(reportOf(o.Match, m)), nil
}
