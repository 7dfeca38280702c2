package club

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
)

const (
	maxOpenTables = 50
	// hostCheck is how long a host's coming or going may stay unnoticed. No log has it.
	hostCheck = 5 * time.Second
	// hostGrace covers a host who is between two pages, or has made a table and not yet opened it.
	hostGrace = 3 * hostCheck
)

// OpenTables lists the matches that anybody may join. All callers share one reading.
type OpenTables struct {
	inbox Inbox
	stale atomic.Bool

	mu     sync.Mutex
	tables []Listing
	readAt time.Time
	// seen is when each table's host was last known to be here.
	seen map[string]time.Time
}

// List returns the tables whose hosts are here and then the others, the newest first. The caller must not change them.
func (o *OpenTables) List(ctx context.Context) ([]Listing, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.stale.Swap(false) || time.Since(o.readAt) >= hostCheck {
		tables, err := o.read(ctx)
		if err != nil {
			o.stale.Store(true)
			return nil, err
		}
		o.tables, o.readAt = tables, time.Now()
	}
	return o.tables, nil
}

func (o *OpenTables) read(ctx context.Context) ([]Listing, error) {
	rows, err := o.inbox.read(ctx, func() ([]matchlog.Row, error) { return o.inbox.store.Listed(ctx, maxOpenTables) })
	if err != nil {
		return nil, err
	}
	here, away, seen := []Listing{}, []Listing{}, map[string]time.Time{}
	for _, l := range o.inbox.listings(rows, nil) {
		// A host on the front page sees a guest sit down.
		present, err := o.inbox.hall.Present(ctx, l.host, l.ID)
		if err == nil && !present {
			present, err = o.inbox.hall.Looking(ctx, []string{l.host}, "")
		}
		if err != nil {
			return nil, err
		}
		seen[l.ID] = cmp.Or(o.seen[l.ID], l.Updated)
		if present {
			seen[l.ID] = time.Now()
		}
		if l.HostAway = time.Since(seen[l.ID]) >= hostGrace; l.HostAway {
			away = append(away, l)
		} else {
			here = append(here, l)
		}
	}
	o.seen = seen
	return append(here, away...), nil
}

// follow calls changed whenever List may give something new, until stop is called.
func (o *OpenTables) follow(changed func()) (stop func()) {
	return o.inbox.store.Follow([]string{matchlog.OpenTables}, func(string) { changed() })
}

// watch keeps the shared reading true. As the first follower, it runs before any other reads the list.
func (o *OpenTables) watch() (stop func()) { return o.follow(func() { o.stale.Store(true) }) }

func sameTables(a, b []Listing) bool {
	return slices.EqualFunc(a, b, func(a, b Listing) bool { return a.ID == b.ID && a.Seq == b.Seq && a.HostAway == b.HostAway })
}
