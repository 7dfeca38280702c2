package table

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/play/match"
)

// Hall opens the tables of a log's matches, and keeps those that are in use.
type Hall struct {
	// Timing may be changed before the first match is opened.
	Timing Timing
	// Retention is for views to announce. It too is set before the first match is opened.
	Retention matchlog.Retention
	// People, if it is set by then, decides whom a rematch may seat or invite.
	People PeopleOf

	log       Log
	peers     Peers
	bots      Bots
	logger    *slog.Logger
	cache     cache
	deadlines deadlines
	gazes     gazes

	stalled      atomic.Bool
	stallChanged chan struct{}

	ctx     context.Context
	stop    context.CancelFunc
	working sync.WaitGroup
}

// Bots thinks for the bots of a hall.
type Bots interface {
	// Suggest returns a move for the seat in turn.
	Suggest(ctx context.Context, m *match.Match, bot game.Bot) (string, error)
	// SetTables says how many matches are in memory.
	SetTables(count int)
}

// Timing holds the waits that a test in real time must shorten.
type Timing struct {
	// PageLingers is how long a page counts as present without a connection: a reload, or the gap between two polls.
	PageLingers time.Duration
	// LongAbsence tells somebody who has gone from a phone that is finding its network.
	LongAbsence time.Duration
	// BotPace spaces a bot's actions where haste would cost somebody time or a take-back.
	BotPace time.Duration
}

const pageLingers, longAbsence, botPace = 6 * time.Second, time.Minute, 900 * time.Millisecond

// NewHall serves the matches of a log, until Close.
func NewHall(log Log, peers Peers, bots Bots, logger *slog.Logger) *Hall {
	h := &Hall{
		Timing: Timing{pageLingers, longAbsence, botPace}, log: log, peers: peers, bots: bots, logger: logger,
		cache: cache{resized: bots.SetTables, tables: map[string]*Table{}, openedAt: map[string]time.Time{}},
		gazes: gazes{pages: map[gaze]int{}}, stallChanged: make(chan struct{}, 1),
	}
	h.ctx, h.stop = context.WithCancel(context.Background())
	h.working.Go(func() { peers.run(h.ctx, h) })
	h.working.Go(h.maintain)
	return h
}

// Create makes a match for a player, and returns it as it is before anybody acts.
func (h *Hall) Create(ctx context.Context, player string, r match.Request) (View, error) {
	return h.CreateWith(ctx, player, r, nil)
}

// CreateWith is Create for a match that keeps some seats for those who sat in past ones.
func (h *Hall) CreateWith(ctx context.Context, player string, r match.Request, guests map[string]match.Seat) (View, error) {
	created, err := r.Create(player, draw, time.Now())
	if err != nil {
		return View{}, err
	}
	events, err := match.Invite(created, guests)
	if err == nil {
		events, err = r.Credits(r.SeatOutsideBots(events))
	}
	if err != nil {
		return View{}, err
	}
	var change matchlog.Change
	// A conflict is an id or a code that is taken.
	for err = matchlog.ErrConflict; errors.Is(err, matchlog.ErrConflict); {
		if change, err = newLog(player, events...); err == nil {
			err = h.log.Append(change)
		}
	}
	if err != nil {
		return View{}, err
	}
	t, err := h.load(ctx, change.Match)
	if err != nil {
		return View{}, err
	}
	defer t.lock()()
	t.noticeCaller(player)
	return t.view(player), nil
}

// Open returns a match's table, reading its log if it is not in memory. Its
// clocks and bots go on from where the log leaves them. The table then has all
// that any server has acknowledged.
func (h *Hall) Open(ctx context.Context, id string) (*Table, error) {
	if h.Unavailable() {
		return nil, matchlog.ErrUnavailable
	}
	t, err := h.load(ctx, id)
	if err != nil {
		return nil, err
	}
	defer t.lock()()
	if t.erased {
		return nil, errNoMatch
	}
	return t, t.replica.refresh(ctx)
}

func (h *Hall) load(ctx context.Context, id string) (*Table, error) {
	if t := h.cache.open(id, nil); t != nil {
		return t, nil
	}
	t := newTable(h, id)
	if err := t.catchUp(ctx); err != nil {
		return nil, err
	}
	return h.cache.open(id, t), nil
}

// Erased ends the table of a match that has been deleted from the log.
func (h *Hall) Erased(id string) {
	for _, t := range h.cache.find(id) {
		t.mu.Lock()
		t.erase()
		t.mu.Unlock()
	}
}

// Changed has a match's table, if it is in memory, read what another writer has done to its log.
func (h *Hall) Changed(id string) {
	for _, t := range h.cache.find(id) {
		unlock := t.lock()
		t.replica.invalidate()
		unlock()
	}
}

// Tables counts the matches in memory.
func (h *Hall) Tables() int { return len(h.cache.all()) }

// Unavailable reports whether the hall has lost a shared database. Its matches then stand still.
func (h *Hall) Unavailable() bool { return h.peers.unavailable() }

func (h *Hall) maintain() {
	evict, reread := time.Tick(idleAfterEnd/2), time.Tick(time.Minute)
	for {
		select {
		case <-h.ctx.Done():
			return
		case <-h.stallChanged:
			for _, t := range h.cache.all() {
				t.noticeStall()
			}
		case <-evict:
			for _, t := range h.cache.all() {
				h.cache.evictIfIdle(t)
			}
		case <-reread:
			// This finds a deletion from the command line, and events whose notification was lost.
			for _, t := range h.cache.all() {
				h.Changed(t.journal.id)
			}
		}
	}
}

// Close stops all clocks and bots. The log stays open.
func (h *Hall) Close() {
	h.stop()
	for _, t := range h.cache.all() {
		t.mu.Lock()
		t.close()
		if !t.erased {
			t.replica.publish()
		}
		t.mu.Unlock()
	}
	h.working.Wait()
	h.peers.leave()
}
