package table

import (
	"maps"
	"slices"
	"time"
)

// tenant is a table in memory.
type tenant struct {
	table  *Table
	opened time.Time
}

// admit returns the table in memory, which is fresh if there was none.
func (h *Hall) admit(id string, fresh *Table) *Table {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.tables[id] == nil {
		if fresh == nil {
			return nil
		}
		fresh.closed = h.ctx.Err() != nil
		if h.cluster != nil {
			// Until now, news of the match has passed this hall by.
			fresh.behind, fresh.returns = true, h.cluster.Contact().Returns
		}
		h.tables[id] = &tenant{table: fresh}
	}
	h.tables[id].opened = time.Now()
	return h.tables[id].table
}

// dismiss drops the table of a match that has been erased.
func (h *Hall) dismiss(id string) {
	h.mu.Lock()
	gone := h.tables[id]
	h.mu.Unlock()
	if gone != nil {
		gone.table.mu.Lock()
		defer gone.table.mu.Unlock()
		gone.table.discard()
	}
}

// discard ends a table whose log is no more, and tells its watchers.
func (t *Table) discard() {
	t.erased = true
	t.wakeWatchers()
	t.hall.mu.Lock()
	defer t.hall.mu.Unlock()
	t.hall.drop(t)
}

// drop takes a table out of memory, with its lock and the hall's held.
func (h *Hall) drop(t *Table) {
	t.close()
	if tenant := h.tables[t.id]; tenant != nil && tenant.table == t {
		delete(h.tables, t.id)
		if h.cluster != nil {
			h.cluster.Retract(t.id)
		}
	}
}

// Tables counts the matches in memory.
func (h *Hall) Tables() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.tables)
}

func (h *Hall) tenants() []*tenant {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Collect(maps.Values(h.tables))
}
