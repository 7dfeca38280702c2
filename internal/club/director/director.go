// Package director runs tournaments. An action comes in, package tournament judges it, its events are
// appended to the tournament's log, and the round's matches are kept in line with what that log says.
package director

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/playfield/playfield/internal/club/tournament"
	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
)

// Store keeps the tournaments' logs beside those of their matches.
type Store interface {
	table.Log
	// ReadTournament is Read for a tournament's log.
	ReadTournament(ctx context.Context, id string, after int) (matchlog.Header, []matchlog.Entry, error)
	RunningTournaments(ctx context.Context) ([]string, error)
	// TournamentsOf returns the listings of a player's person: the unfinished ones first, and then the latest.
	TournamentsOf(ctx context.Context, player string, limit int) ([]string, error)
	// ForgetTournament takes one off a person's list, and erases it if it is finished and on nobody else's.
	ForgetTournament(ctx context.Context, id, player string) error
	// Follow calls changed, which must not block, with each id that changes on some lists, or with "" if any may have.
	Follow(lists []string, changed func(id string)) (stop func())
	// Shared reports whether other servers may be using the database.
	Shared() bool
}

// scanEvery is how soon a server takes up a tournament that another has started.
const scanEvery = 5 * time.Second

var errNoTournament = match.Refuse(match.NotFound, "no-such-tournament", "there is no such tournament")

// Director has the tournaments that are running or in use. With several servers each runs them all, and the logs settle the races.
type Director struct {
	store  Store
	hall   *table.Hall
	logger *slog.Logger

	// mu guards rooms and their users.
	mu    sync.Mutex
	rooms map[string]*room

	ctx     context.Context
	stop    context.CancelFunc
	working sync.WaitGroup
}

// New runs a store's tournaments, until Close.
func New(store Store, hall *table.Hall, logger *slog.Logger) *Director {
	d := &Director{store: store, hall: hall, logger: logger, rooms: map[string]*room{}}
	d.ctx, d.stop = context.WithCancel(context.Background())
	d.working.Go(d.takeUpRunning)
	return d
}

// Close stops all work. The hall and the store stay open.
func (d *Director) Close() {
	d.mu.Lock()
	d.stop()
	d.mu.Unlock()
	d.working.Wait()
}

func (d *Director) takeUpRunning() {
	for {
		ids, err := d.store.RunningTournaments(d.ctx)
		for _, id := range ids {
			if _, leave, err := d.enter(id); err == nil {
				leave()
			}
		}
		if err == nil && !d.store.Shared() {
			return
		}
		select {
		case <-d.ctx.Done():
			return
		case <-time.After(scanEvery):
		}
	}
}

// enter keeps a tournament's room in memory until leave is called. The room may have read nothing yet.
func (d *Director) enter(id string) (r *room, leave func(), err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.ctx.Err() != nil {
		return nil, nil, matchlog.ErrUnavailable
	}
	if r = d.rooms[id]; r == nil {
		r = newRoom(d, id)
		d.rooms[id] = r
		d.working.Go(newRunner(r).run)
	}
	r.users++
	return r, func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		r.users--
	}, nil
}

// evict drops a room unless it is in use.
func (d *Director) evict(r *room) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	if r.users == 0 {
		delete(d.rooms, r.id)
	}
	return r.users == 0
}

// open is enter for a room that has all that any server has acknowledged.
func (d *Director) open(ctx context.Context, id string) (r *room, leave func(), err error) {
	if d.hall.Unavailable() {
		return nil, nil, matchlog.ErrUnavailable
	}
	if r, leave, err = d.enter(id); err != nil {
		return nil, nil, err
	}
	if d.store.Shared() || r.latest.Load().Seq == 0 {
		if err = r.refresh(ctx); err != nil {
			leave()
		}
	}
	return r, leave, err
}

// Create makes a tournament for the person with some players, the acting one first.
func (d *Director) Create(ctx context.Context, players []string, request tournament.Request) (*Snapshot, error) {
	if err := d.checkUnfinished(ctx, players); err != nil {
		return nil, err
	}
	var seed [4]byte
	rand.Read(seed[:])
	created, err := request.Create(players[0], binary.BigEndian.Uint32(seed[:]), time.Now())
	if err != nil {
		return nil, err
	}
	for {
		r := newRoom(d, table.NewID())
		// A conflict is an id or a code that is taken.
		if err := r.append([]tournament.Event{created}); !errors.Is(err, matchlog.ErrConflict) {
			return r.latest.Load(), err
		}
	}
}

// Get returns a tournament as it stands.
func (d *Director) Get(ctx context.Context, id string) (*Snapshot, error) {
	r, leave, err := d.open(ctx, id)
	if err != nil {
		return nil, err
	}
	defer leave()
	return r.latest.Load(), nil
}

// Act judges the action of the person who has some players, the acting one first, and returns the tournament after it.
func (d *Director) Act(ctx context.Context, id string, players []string, a tournament.Action) (*Snapshot, error) {
	r, leave, err := d.open(ctx, id)
	if err != nil {
		return nil, err
	}
	defer leave()
	if len(players) == 0 {
		return nil, match.ErrNoToken
	}
	return r.commit(ctx, func(draft *draft) error {
		if draft.Repeats(players, a) {
			return nil
		}
		e, err := draft.Decide(players, a, draft.now)
		if err != nil {
			return err
		}
		return draft.add(e)
	})
}

// Follow calls show with the tournament as it stands, and again after changes, until that fails or ctx ends.
// Changes during a call make one more. So does the passing of the wait that it returns, unless that is 0.
func (d *Director) Follow(ctx context.Context, id string, show func(*Snapshot) (again time.Duration, err error)) error {
	r, leave, err := d.open(ctx, id)
	if err != nil {
		return err
	}
	defer leave()
	for {
		latest := r.latest.Load()
		if latest.Seq == 0 {
			return errNoTournament
		}
		wait, err := show(latest)
		if err != nil {
			return err
		}
		var again <-chan time.Time
		if wait > 0 {
			again = time.After(wait)
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-latest.outdated:
		case <-again:
		}
	}
}

// Events returns a tournament's events after a seq.
func (d *Director) Events(ctx context.Context, id string, since int) ([]tournament.Event, error) {
	_, events, err := readLog(ctx, d.store, id, since)
	if errors.Is(err, matchlog.ErrRewound) {
		return []tournament.Event{}, nil
	}
	return events, err
}
