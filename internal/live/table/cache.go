package table

import (
	"maps"
	"slices"
	"sync"
	"time"
)

const (
	// idleAfter is when an unattended table leaves memory.
	idleAfter = 10 * time.Minute
	// idleAfterEnd is the same for a match that is over. It is longer than a request takes, so a table in use stays.
	idleAfterEnd = 10 * time.Second
)

// cache holds the tables that are in memory. Its lock is taken after a table's, never before.
type cache struct {
	// resized is told each new number of tables.
	resized func(count int)

	mu       sync.Mutex
	tables   map[string]*Table
	openedAt map[string]time.Time
}

// open returns the table in memory. If there is none it adds fresh, which may be nil.
func (c *cache) open(id string, fresh *Table) *Table {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.tables[id] == nil {
		if fresh == nil {
			return nil
		}
		fresh.closed = fresh.hall.ctx.Err() != nil
		c.tables[id] = fresh
		c.resized(len(c.tables))
	}
	c.openedAt[id] = time.Now()
	return c.tables[id]
}

// find returns the match's table, or none.
func (c *cache) find(id string) []*Table {
	c.mu.Lock()
	defer c.mu.Unlock()
	if t, found := c.tables[id]; found {
		return []*Table{t}
	}
	return nil
}

func (c *cache) all() []*Table {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Collect(maps.Values(c.tables))
}

func (c *cache) remove(t *Table) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.removeLocked(t)
}

func (c *cache) removeLocked(t *Table) {
	if id := t.journal.id; c.tables[id] == t {
		delete(c.tables, id)
		delete(c.openedAt, id)
		c.resized(len(c.tables))
		t.replica.retract()
	}
}

func (c *cache) evictIfIdle(t *Table) {
	t.mu.Lock()
	defer t.mu.Unlock()
	p, idle := t.presence, idleAfter
	if !t.replica.suspended() {
		p.noticeDepartures() // The pacer does not get that far while the log fails.
	}
	if r := t.referee(); r.Result != nil && r.OpenProposal() == nil {
		idle = idleAfterEnd
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(p.watchers)+len(p.lingering) == 0 && min(time.Since(c.openedAt[t.journal.id]), time.Since(t.journal.grewAt)) > idle {
		t.close()
		c.removeLocked(t)
	}
}
