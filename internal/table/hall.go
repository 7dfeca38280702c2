package table

import (
	"context"
	"log/slog"
	"maps"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/store"
)

// Hall holds the tables that are in use. It is a cache: the store has every match.
type Hall struct {
	// Timing may be changed before the first match is opened.
	Timing Timing

	store *store.Store
	log   *slog.Logger
	// botSlots bounds the bots that think at once, leaving a core for people's moves.
	botSlots    chan struct{}
	botsWaiting atomic.Int64

	ctx     context.Context
	stop    context.CancelFunc
	working sync.WaitGroup

	mu     sync.Mutex
	tables map[string]*tenant
}

// Timing holds the waits that a test in real time cannot sit out.
type Timing struct{ PageLingers, LongAbsence, BotPace time.Duration }

type tenant struct {
	table  *Table
	opened time.Time
}

// NewHall serves the matches of a store. Those that lie still for longer than
// retention are deleted; 0 keeps them for ever.
func NewHall(s *store.Store, retention time.Duration, log *slog.Logger) *Hall {
	h := &Hall{store: s, log: log, tables: map[string]*tenant{}, botSlots: make(chan struct{}, max(1, runtime.GOMAXPROCS(0)-1))}
	h.Timing = Timing{PageLingers: pageLingers, LongAbsence: longAbsence, BotPace: botPace}
	h.ctx, h.stop = context.WithCancel(context.Background())
	h.working.Go(func() { h.keepHouse(retention) })
	return h
}

// Open returns a match's table, reading its log if it is not in memory. Its
// clocks and bots go on from where the log leaves them.
func (h *Hall) Open(ctx context.Context, id string) (*Table, error) {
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
	t.settle()
	return t, nil
}

func (h *Hall) read(ctx context.Context, id string) (*Table, error) {
	t := &Table{hall: h, id: id, attendance: attendance{timing: h.Timing, counted: time.Now()}}
	return t, t.catchUp(ctx)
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
		h.tables[id] = &tenant{table: fresh}
	}
	h.tables[id].opened = time.Now()
	return h.tables[id].table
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
		if err != nil {
			// One match that cannot be read must not hide the others.
			h.log.Warn("a match is left off a list", "match", id, "error", err)
			continue
		}
		views = append(views, t.view(player))
	}
	return views, nil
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
	}
	erased, err := h.store.Forget(ctx, id, player)
	if erased {
		h.dismiss(id)
	}
	return err
}

// dismiss drops the table of a match that has been erased.
func (h *Hall) dismiss(id string) {
	h.mu.Lock()
	gone := h.tables[id]
	delete(h.tables, id)
	h.mu.Unlock()
	if gone != nil {
		gone.table.mu.Lock()
		defer gone.table.mu.Unlock()
		gone.table.markErased()
		gone.table.close()
	}
}

// BotsWaiting counts the bots that are thinking or waiting to.
func (h *Hall) BotsWaiting() int { return int(h.botsWaiting.Load()) }

// Think runs work when one of the bots' cores is free. They take turns, so long
// work must come in short pieces or it holds up the bots of live matches.
func (h *Hall) Think(ctx context.Context, work func() error) error {
	h.botsWaiting.Add(1)
	defer h.botsWaiting.Add(-1)
	select {
	case h.botSlots <- struct{}{}:
		defer func() { <-h.botSlots }()
		return work()
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (h *Hall) suggest(state game.State, bot game.Bot, roll int) (move string, err error) {
	err = h.Think(h.ctx, func() (err error) {
		bot.Threads = 1 + cap(h.botSlots) - len(h.botSlots) // its own slot and the idle ones
		move, err = state.Suggest(h.ctx, bot, roll)
		return err
	})
	return move, err
}

func (h *Hall) tenants() []*tenant {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Collect(maps.Values(h.tables))
}

// Close stops all clocks and bots. The store stays open.
func (h *Hall) Close() {
	h.stop()
	for _, tenant := range h.tenants() {
		tenant.table.mu.Lock()
		tenant.table.close()
		tenant.table.mu.Unlock()
	}
	h.working.Wait()
}

func (t *Table) close() {
	t.closed = true
	if t.alarm != nil {
		t.alarm.Stop()
	}
}
