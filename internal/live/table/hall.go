package table

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/playfield/playfield/internal/live/cluster"
	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/store"
)

// Hall holds the tables that are in use. It is a cache: the store has every match.
type Hall struct {
	// Timing may be changed before the first match is opened.
	Timing Timing

	store *store.Store
	log   *slog.Logger
	// botSlots bounds the bots that think at once.
	botSlots    chan struct{}
	botsWaiting atomic.Int64
	// cluster is nil unless other servers may use the store.
	cluster    *cluster.Member
	refreshing chan struct{}

	ctx     context.Context
	stop    context.CancelFunc
	working sync.WaitGroup

	mu     sync.Mutex
	tables map[string]*tenant
}

// Timing holds the waits that a test in real time cannot sit out.
type Timing struct{ PageLingers, LongAbsence, BotPace time.Duration }

// NewHall serves the matches of a store. Those that lie still for longer than
// retention are deleted; 0 keeps them for ever.
func NewHall(s *store.Store, retention time.Duration, log *slog.Logger) *Hall {
	h := &Hall{store: s, log: log, tables: map[string]*tenant{}, botSlots: make(chan struct{}, botCores)}
	h.Timing = Timing{PageLingers: pageLingers, LongAbsence: longAbsence, BotPace: botPace}
	h.ctx, h.stop = context.WithCancel(context.Background())
	if s.Shared() {
		h.share()
	}
	h.working.Go(func() { h.keepHouse(retention) })
	return h
}

// Open returns a match's table, reading its log if it is not in memory. Its
// clocks and bots go on from where the log leaves them. The table then has all
// that any server has acknowledged.
func (h *Hall) Open(ctx context.Context, id string) (*Table, error) {
	if h.CutOff() {
		return nil, matchlog.ErrUnavailable
	}
	t := h.admit(id, nil)
	if t == nil {
		read, err := h.read(ctx, id)
		if err != nil {
			return nil, err
		}
		t = h.admit(id, read)
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.erased {
		return nil, errNoMatch
	}
	defer t.settle()
	return t, t.refresh(ctx)
}

func (h *Hall) read(ctx context.Context, id string) (*Table, error) {
	t := &Table{hall: h, id: id, attendance: newAttendance(h.Timing)}
	return t, t.catchUp(ctx)
}

// Glance returns views for a list. Unlike opening a match, it wakes nothing and
// is no sign of life.
func (h *Hall) Glance(ctx context.Context, ids []string, player string) ([]View, error) {
	views := []View{}
	for _, id := range ids {
		t, err := h.read(ctx, id)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if errors.Is(err, matchlog.ErrUnavailable) {
			return nil, err
		}
		if err != nil {
			// One match that cannot be read must not hide the others.
			h.log.Warn("a match is left off a list", "match", id, "error", err)
			continue
		}
		views = append(views, t.view(player))
	}
	return views, nil
}

// Peek is Glance for one match, as a watcher sees it. A match that cannot be read is not found.
func (h *Hall) Peek(ctx context.Context, id string) (view View, found bool) {
	t, err := h.read(ctx, id)
	if err != nil {
		return View{}, false
	}
	return t.view(""), true
}

// Forget takes a match off a player's list. The others keep theirs, and are not left waiting.
func (h *Hall) Forget(ctx context.Context, id, player string) error {
	if player == "" {
		return errNoToken
	}
	// A match that cannot be read can still be forgotten.
	if t, err := h.Open(ctx, id); err == nil {
		if err := t.walkOut(player); err != nil {
			return err
		}
	} else if errors.Is(err, matchlog.ErrUnavailable) {
		return err
	}
	erased, err := h.store.Forget(ctx, id, player)
	if erased {
		h.dismiss(id)
	}
	return err
}

// Close stops all clocks and bots. The store stays open.
func (h *Hall) Close() {
	h.stop()
	for _, tenant := range h.tenants() {
		tenant.table.mu.Lock()
		tenant.table.close()
		if h.cluster != nil && !tenant.table.erased {
			tenant.table.postNote()
		}
		tenant.table.mu.Unlock()
	}
	h.working.Wait()
	if h.cluster != nil {
		h.cluster.Leave(context.Background())
	}
}

func (t *Table) close() {
	t.closed = true
	if t.alarm != nil {
		t.alarm.Stop()
	}
}
