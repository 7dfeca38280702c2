// Package table runs matches in real time. An action comes in, package match judges
// it, its event is appended to the match's log, and watchers are woken.
package table

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/play/record"
)

// callerLingers is how long a program that only calls the API counts as present, since it thinks between calls.
const callerLingers = 2 * time.Minute

var errNoMatch = match.Refuse(match.NotFound, "no-such-match", "there is no such match")

// Table is one match, in memory. Its lock guards all its parts.
type Table struct {
	hall *Hall
	mu   sync.Mutex

	// journal is durable: it has only what the log has.
	journal *journal
	// presence and stopwatch are this process's, and are lost with it.
	presence  *presence
	stopwatch stopwatch
	// replica is what other servers know of the match.
	replica replica
	// pacer acts when nobody else does.
	pacer *pacer
	// shown is the players of the last view.
	shown map[string]Player

	// A closed table does nothing by itself. An erased one is closed, and has no log.
	closed, erased bool
}

func newTable(h *Hall, id string) *Table {
	t := &Table{hall: h, journal: newJournal(h.log, id), shown: map[string]Player{}}
	t.presence = newPresence(h.Timing, func(player string) bool { return t.journal.match.Involves(player) })
	t.replica, t.pacer = h.peers.replica(t), &pacer{table: t}
	return t
}

// lock returns the function that unlocks the table, once it has done what has become due.
func (t *Table) lock() (unlock func()) {
	t.mu.Lock()
	return func() {
		defer t.mu.Unlock()
		t.pacer.run()
	}
}

// referee decides on the match as it is now.
func (t *Table) referee() match.Referee {
	return match.Referee{
		Match: t.journal.match, Secret: t.journal.header.Secret, Past: t.journal, Presence: t.presence, Uptime: &t.hall.deadlines.uptime,
		Now: time.Now(), Elapsed: t.stopwatch.read(), Running: t.stopwatch.running(),
	}
}

// ID returns the match's id.
func (t *Table) ID() string { return t.journal.id }

// Match returns the match as it stands, so that slow questions are answered without the lock.
func (t *Table) Match() *match.Match {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.journal.match
}

// Record writes the match as it stands. The dice secret is in it only after the end.
func (t *Table) Record(ctx context.Context) (record.Record, error) {
	t.mu.Lock()
	r, all := t.referee(), t.journal.after(0)
	t.mu.Unlock()
	events, err := decodeAll(all.read(ctx))
	if err != nil {
		return record.Record{}, err
	}
	labels := match.Labels{ID: t.journal.id, Date: r.CreatedAt.Format(time.DateOnly)}
	if dice := r.Dice(); dice != nil {
		labels.Secret = dice.Secret
	}
	return r.Record(events, labels), nil
}

// Act judges an action, stores its event, and returns the match as it then
// stands, before any bot replies.
func (t *Table) Act(ctx context.Context, player string, a match.Action) (View, error) {
	defer t.lock()()
	if err := t.submit(ctx, player, a); err != nil {
		return View{}, err
	}
	return t.view(player), nil
}

// Submit is Act for a player who follows the events, and so needs no view.
func (t *Table) Submit(ctx context.Context, player string, a match.Action) error {
	defer t.lock()()
	return t.submit(ctx, player, a)
}

func (t *Table) submit(ctx context.Context, player string, a match.Action) (err error) {
	if t.hall.Unavailable() {
		return matchlog.ErrUnavailable
	}
	// A roll or a move depends on the log alone, and its commit finds out whether that has grown.
	if !a.IsPlay() {
		err = t.replica.refresh(ctx)
	}
	if err == nil && a.Seq > t.journal.match.Seq {
		err = t.catchUp(ctx) // The player has seen events that another process wrote.
	}
	if err == nil {
		err = t.settle(ctx, func() error { return t.decide(player, a) })
	}
	if err == nil {
		t.noticeCaller(player)
	}
	return err
}

// settle judges a change again as long as another process writes first. Most are then a repeat or stale.
func (t *Table) settle(ctx context.Context, change func() error) error {
	err := change()
	for judged := 0; errors.Is(err, matchlog.ErrConflict) && judged < t.journal.match.Seq; {
		judged = t.journal.match.Seq
		if err = t.catchUp(ctx); err == nil {
			err = change()
		}
	}
	return err
}

func (t *Table) decide(player string, a match.Action) error {
	switch {
	case t.erased:
		return errNoMatch
	case player == "":
		return match.ErrNoToken
	case t.journal.actions[keyOf(player, a.ID)], t.journal.match.Rejoins(player, a), t.journal.match.HintsAgain(player, a):
		return nil
	}
	e, err := t.referee().Decide(player, a)
	if err != nil {
		return err
	}
	return t.commit(e)
}

func (t *Table) noticeCaller(player string) {
	t.presence.touch(player, callerLingers)
	t.stopwatch.run(t.referee().Attended() && !t.replica.suspended() && !t.hall.stalled.Load())
}

// commit is the only way in which a live match changes. The lock is held until
// the event is on disk, so nobody sees one that could yet be lost.
func (t *Table) commit(e match.Event) error {
	err := t.journal.append(e, t.newRematch)
	switch {
	case err == nil:
		t.stopwatch.deduct(time.Duration(e.SpentMS) * time.Millisecond)
		t.noticeEventsAfter(e.Seq - 1)
	case errors.Is(err, matchlog.ErrUnavailable):
		t.replica.invalidate() // It may be stored all the same, and no server is notified of its own commits.
	}
	if err != nil && !errors.Is(err, matchlog.ErrConflict) && e.IsPlay() && e.Player != "" {
		t.stopwatch.set(0) // The player was in time, whatever has failed.
	}
	return err
}

// catchUp applies the events that are in the log and not yet in memory.
func (t *Table) catchUp(ctx context.Context) error {
	known := t.journal.match.Seq
	err := t.journal.catchUp(ctx)
	switch {
	case errors.Is(err, matchlog.ErrRewound):
		t.hall.logger.Error("the database has lost events of a match, which goes on from an earlier one", "match", t.journal.id)
		t.erase()
	case errors.Is(err, errNoMatch):
		t.erase()
	case t.journal.match.Seq > known:
		t.stopwatch.set(0)
		t.noticeEventsAfter(known)
	}
	return err
}

func (t *Table) noticeEventsAfter(seq int) {
	if t.journal.match.AdvancedSeq > seq {
		t.pacer.advancedAt = time.Now()
	}
	t.hall.deadlines.notice(t.journal.match.Deadline())
	t.presence.wakeWatchers()
}

// erase ends a table whose log is no more, and tells its watchers.
func (t *Table) erase() {
	t.erased = true
	t.close()
	t.presence.wakeWatchers()
	t.hall.cache.remove(t)
}

func (t *Table) close() {
	t.closed = true
	t.pacer.stop()
}
