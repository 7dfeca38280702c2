package table

import (
	"errors"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
)

const (
	// idleAfter is when an unattended table leaves memory.
	idleAfter = 10 * time.Minute
	// idleAfterEnd is the same for a match that is over. It outlasts
	// a request that has just opened the table.
	idleAfterEnd = 10 * time.Second
	// emptyLife is how long a table without a move is kept.
	emptyLife = 7 * 24 * time.Hour
)

func (h *Hall) keepHouse(retention time.Duration) {
	evict, reread, expire := time.Tick(idleAfterEnd/2), time.Tick(time.Minute), time.Tick(time.Hour)
	sweep := func() {
		if err := h.expire(retention); err != nil && h.ctx.Err() == nil {
			h.log.Error("old matches could not be deleted", "error", err)
		}
	}
	sweep() // A family's server may never run for a whole hour.
	for {
		select {
		case <-h.ctx.Done():
			return
		case <-evict:
			h.evictIdle()
		case <-reread:
			h.rereadAll()
		case <-expire:
			sweep()
		}
	}
}

func (h *Hall) evictIdle() {
	for _, tenant := range h.tenants() {
		t := tenant.table
		t.mu.Lock()
		if !t.suspended {
			t.noticeDepartures() // A table that cannot read its log never settles.
		}
		patience := idleAfter
		if t.result != nil && t.ask == nil {
			patience = idleAfterEnd
		}
		h.mu.Lock()
		if len(t.watchers)+len(t.lingering) == 0 && time.Since(tenant.opened) > patience && time.Since(t.changed) > patience {
			h.drop(t)
		}
		h.mu.Unlock()
		t.mu.Unlock()
	}
}

// rereadAll is how a deletion from the command line reaches a running server, and news
// whose notification was lost. Any failure shows when the table is next used.
func (h *Hall) rereadAll() {
	for _, tenant := range h.tenants() {
		t := tenant.table
		t.mu.Lock()
		if h.cluster != nil {
			t.behind = true
		} else {
			_ = t.catchUp(h.ctx)
		}
		t.settle()
		t.mu.Unlock()
	}
}

func (h *Hall) expire(retention time.Duration) error {
	var played time.Time
	if retention > 0 {
		played = time.Now().Add(-retention)
	}
	unplayed := time.Now().Add(-emptyLife)
	ids, err := h.store.Expired(h.ctx, unplayed, played)
	if err != nil {
		return err
	}
	for _, id := range ids {
		if err := h.store.EraseExpired(h.ctx, id, unplayed, played); err == nil {
			h.dismiss(id)
		} else if !errors.Is(err, matchlog.ErrNotFound) {
			return err
		}
	}
	return nil
}
