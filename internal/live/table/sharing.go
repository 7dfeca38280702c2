package table

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/playfield/playfield/internal/live/cluster"
	"github.com/playfield/playfield/internal/live/matchlog"
)

// refreshesAtOnce leaves connections for people's requests when all tables must be read again.
const refreshesAtOnce = 4

// sharing is a table's part in a hall that shares its database with other servers.
type sharing struct {
	// summoned is set while a refresh is on its way.
	summoned atomic.Bool
	// behind is set if the store may know more than the table.
	behind bool
	// follows is set if another server thinks for the bots.
	follows   bool
	inherited bool
	suspended bool
	returns   int
	// gist is that of the last note.
	gist string
}

// share makes the hall one of several.
func (h *Hall) share() {
	h.refreshing = make(chan struct{}, refreshesAtOnce)
	h.cluster = cluster.New(h.store, h.log, cluster.Hall{Changed: h.hear, AllChanged: h.hearAll, Orphaned: h.adopt})
	h.working.Go(func() { h.cluster.Run(h.ctx) })
}

// CutOff reports whether the hall has lost a shared database. Its matches then stand still.
func (h *Hall) CutOff() bool { return h.cluster != nil && !h.cluster.Contact().LostAt.IsZero() }

func (h *Hall) hear(id string) {
	h.mu.Lock()
	tenant := h.tables[id]
	h.mu.Unlock()
	if tenant != nil {
		tenant.table.refreshSoon()
	}
}

func (h *Hall) hearAll() {
	for _, tenant := range h.tenants() {
		tenant.table.refreshSoon()
	}
}

func (h *Hall) adopt(ids []string) {
	h.working.Go(func() {
		for _, id := range ids {
			_, _ = h.Open(h.ctx, id) // One that fails goes on when somebody opens it.
		}
	})
}

func (t *Table) refreshSoon() {
	if t.summoned.Swap(true) {
		return
	}
	t.hall.working.Go(func() {
		t.hall.refreshing <- struct{}{}
		defer func() { <-t.hall.refreshing }()
		t.mu.Lock()
		defer t.mu.Unlock()
		t.summoned.Store(false)
		t.behind = true
		t.settle()
	})
}

// refresh reads what other servers have done. A server that is alone knows it all.
func (t *Table) refresh(ctx context.Context) error {
	if t.hall.cluster == nil {
		return nil
	}
	if t.hall.CutOff() {
		return matchlog.ErrUnavailable
	}
	if err := t.catchUp(ctx); err != nil {
		return err
	}
	notes, err := t.hall.cluster.Notes(ctx, t.id)
	if err == nil {
		t.readNotes(notes)
		t.behind = false
	}
	return err
}

// inStep reports whether the table knows enough to do what is due.
func (t *Table) inStep() bool {
	contact := t.hall.cluster.Contact()
	if !contact.LostAt.IsZero() {
		t.suspend(contact.LostAt)
		return false
	}
	if t.returns != contact.Returns {
		t.returns = contact.Returns
		t.forgiveAbsences()
		t.suspended, t.behind, t.inherited = false, true, true
		t.wakeWatchers()
	}
	if t.behind {
		if err := t.refresh(t.hall.ctx); err != nil {
			t.retry(err)
			return false
		}
	}
	return true
}

// suspend charges nobody for the time in which they could not move.
func (t *Table) suspend(since time.Time) {
	if t.suspended {
		return
	}
	if t.stopwatch.running() {
		t.stopwatch.deduct(min(t.stopwatch.read(), time.Since(since)))
	}
	t.stopwatch.run(false)
	t.suspended = true
	t.wakeWatchers()
}

// forgiveAbsences starts all counts anew, since nobody could show a sign of life.
func (t *Table) forgiveAbsences() {
	t.counted = time.Now()
	for player := range t.left {
		t.left[player] = t.counted
	}
	for player, until := range t.lingering {
		t.linger(player, max(time.Until(until), t.timing.PageLingers))
	}
}
