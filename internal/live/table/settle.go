package table

import (
	"errors"
	"slices"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
)

// retryAfter is the wait after the store has failed, as with a full disk.
const retryAfter = 2 * time.Second

// settle does what is due without anybody asking, and sets the alarm for the
// next such thing. It follows every change, with the lock held.
func (t *Table) settle() {
	if t.closed || t.erased {
		return
	}
	if t.hall.cluster != nil {
		if !t.inStep() {
			return
		}
		defer t.postNote()
	}
	t.noticeDepartures()
	if reached(t.patienceEnds, !t.patienceEnds.IsZero()) {
		t.wakeWatchers()
	}
	t.patienceEnds = t.nextPatienceEnds()
	for _, duty := range []func() error{t.blowWhistle, t.returnSeats, t.startGathered, t.grantOverdueAsk, t.endOverlongMatch, t.promptBot} {
		t.runStopwatch()
		if err := duty(); err != nil {
			t.retry(err)
			return
		}
	}
	// The earlier reading stands if it has passed meanwhile, so that no deadline is missed.
	if !reached(t.patienceEnds, !t.patienceEnds.IsZero()) {
		t.patienceEnds = t.nextPatienceEnds()
	}
	if waits := t.waits(); len(waits) > 0 {
		t.setAlarm(slices.Min(waits))
	}
}

// runStopwatch lets time pass only while somebody who still plays is there to use it.
func (t *Table) runStopwatch() {
	attended := len(t.people()) == 0 || slices.ContainsFunc(t.seats, func(s *seat) bool { return !s.resigned && t.present(s.holder) })
	t.stopwatch.run(attended && !t.suspended && t.status() == StatusPlaying)
}

func (t *Table) endOverlongMatch() error {
	if t.result != nil || t.seq() < maxEvents {
		return nil
	}
	return t.commit(ending(byAbandonment))
}

// waits lists how long it is until each thing that will be due.
func (t *Table) waits() []time.Duration {
	var waits []time.Duration
	// The clock counts even at 0, since it may have run out while the duties were done.
	if clock := t.matchClock(); clock != nil && clock.Running {
		waits = append(waits, clock.left())
	}
	if timer := t.turnTimer(); timer != nil && timer.Running && !timer.expired() {
		waits = append(waits, timer.left())
	}
	if wait, due := t.botWait(); due && !t.thinking {
		waits = append(waits, wait)
	}
	if !t.patienceEnds.IsZero() {
		waits = append(waits, time.Until(t.patienceEnds))
	}
	for _, until := range t.lingering {
		waits = append(waits, time.Until(until))
	}
	return waits
}

func (t *Table) retry(err error) {
	if errors.Is(err, matchlog.ErrConflict) {
		if err = t.catchUp(t.hall.ctx); err == nil {
			t.setAlarm(0)
			return
		}
	}
	if t.hall.ctx.Err() != nil || t.erased {
		return
	}
	// An outage is logged once, and not for each match.
	if !errors.Is(err, matchlog.ErrUnavailable) {
		t.hall.log.Error("a match cannot go on for now", "match", t.id, "error", err)
	}
	t.setAlarm(retryAfter)
}

func (t *Table) setAlarm(wait time.Duration) {
	if t.alarm != nil {
		t.alarm.Reset(wait)
		return
	}
	t.alarm = time.AfterFunc(wait, func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.settle()
	})
}
