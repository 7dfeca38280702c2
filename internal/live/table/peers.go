package table

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/playfield/playfield/internal/live/cluster"
	"github.com/playfield/playfield/internal/live/matchlog"
)

// Peers is the other servers that use a hall's log: Alone or Shared.
type Peers interface {
	// run tells the hall what happens elsewhere, until ctx ends.
	run(ctx context.Context, h *Hall)
	// leave says goodbye, after run.
	leave()
	// unavailable reports whether the log cannot be reached.
	unavailable() bool
	replica(t *Table) replica
	// postGaze tells the others whether a page is in sight here.
	postGaze(g gaze, looking bool)
	// notes returns what the others say about a match or a gaze.
	notes(ctx context.Context, topic string) ([]cluster.Note, error)
}

// replica keeps one table in step with the other servers' tables for the same match. It needs the table's lock.
type replica interface {
	// refresh reads what other servers have done.
	refresh(ctx context.Context) error
	// invalidate says that the log may have more than the table knows.
	invalidate()
	// prepare fails unless the table knows enough to do what is due.
	prepare() error
	// publish tells the others what this server knows and the log does not. Retract withdraws that.
	publish()
	retract()
	// suspended reports whether the match stands still for want of its log.
	suspended() bool
	// playsBots is true at one server for each match.
	playsBots() bool
}

// Alone is the Peers of a server that has its log to itself.
func Alone() Peers { return alone{} }

type alone struct{ table *Table }

func (alone) run(context.Context, *Hall)    {}
func (alone) leave()                        {}
func (alone) unavailable() bool             { return false }
func (alone) replica(t *Table) replica      { return alone{t} }
func (alone) refresh(context.Context) error { return nil }
func (alone) prepare() error                { return nil }
func (alone) publish()                      {}
func (alone) retract()                      {}
func (alone) suspended() bool               { return false }
func (alone) playsBots() bool               { return true }

func (alone) postGaze(gaze, bool)                                   {}
func (alone) notes(context.Context, string) ([]cluster.Note, error) { return nil, nil }

// invalidate drops an error, which shows again when the table is next used.
func (a alone) invalidate() { _ = a.table.catchUp(a.table.hall.ctx) }

// refreshesAtOnce leaves connections for people's requests when all tables must be read again.
const refreshesAtOnce = 4

// Shared is the Peers of a server whose database others may use too.
func Shared(store cluster.Store, logger *slog.Logger) Peers {
	return &shared{member: cluster.New(store, logger), refreshing: make(chan struct{}, refreshesAtOnce)}
}

type shared struct {
	member     *cluster.Member
	refreshing chan struct{}
	// queued has the tables whose refresh is on its way.
	queued sync.Map
}

func (s *shared) run(ctx context.Context, h *Hall) {
	s.member.Run(ctx, cluster.Listener{
		Changed: func(id string) { s.refreshSoon(h.cache.find(id)...) },
		AllChanged: func() {
			s.refreshSoon(h.cache.all()...)
			s.repostGazes(&h.gazes)
		},
		Orphaned: func(ids []string) {
			h.working.Go(func() {
				for _, id := range ids {
					_, _ = h.Open(ctx, id) // One that fails goes on when somebody opens it.
				}
			})
		},
	})
}

func (s *shared) refreshSoon(tables ...*Table) {
	for _, t := range tables {
		if _, queued := s.queued.Swap(t, true); queued {
			continue
		}
		t.hall.working.Go(func() {
			s.refreshing <- struct{}{}
			defer func() { <-s.refreshing }()
			defer t.lock()()
			s.queued.Delete(t)
			t.replica.invalidate()
		})
	}
}

func (s *shared) notes(ctx context.Context, topic string) ([]cluster.Note, error) {
	return s.member.Notes(ctx, topic)
}

func (s *shared) leave() { s.member.Leave(context.Background()) }

func (s *shared) unavailable() bool { return !s.member.Contact().LostAt.IsZero() }

// replica starts as stale, since the hall hears nothing of a match until its table is in the cache.
func (s *shared) replica(t *Table) replica {
	return &sharedReplica{table: t, member: s.member, stale: true, returns: s.member.Contact().Returns}
}

type sharedReplica struct {
	table  *Table
	member *cluster.Member
	// stale is set if the database may know more than the table.
	stale bool
	// follower is set if another server plays the bots.
	follower bool
	// inherited is set once the table has taken over another server's times, or has no need to.
	inherited bool
	offline   bool
	// returns is the Contact's count that the table has acted on.
	returns int
	// published is the last note, without its stopwatch reading.
	published string
}

func (r *sharedReplica) invalidate()     { r.stale = true }
func (r *sharedReplica) retract()        { r.member.Retract(r.table.journal.id) }
func (r *sharedReplica) suspended() bool { return r.offline }
func (r *sharedReplica) playsBots() bool { return !r.follower }

func (r *sharedReplica) refresh(ctx context.Context) error {
	if r.table.hall.Unavailable() {
		return matchlog.ErrUnavailable
	}
	if err := r.table.catchUp(ctx); err != nil {
		return err
	}
	notes, err := r.member.Notes(ctx, r.table.journal.id)
	if err == nil {
		r.readNotes(notes)
		r.stale = false
	}
	return err
}

func (r *sharedReplica) prepare() error {
	t, contact := r.table, r.member.Contact()
	if !contact.LostAt.IsZero() {
		r.suspend(contact.LostAt)
		return matchlog.ErrUnavailable
	}
	if r.returns != contact.Returns {
		r.returns, r.offline, r.stale, r.inherited = contact.Returns, false, true, true
		t.presence.resetAbsences()
		t.presence.wakeWatchers()
	}
	if r.stale {
		return r.refresh(t.hall.ctx)
	}
	return nil
}

// suspend charges nobody for the time in which they could not move.
func (r *sharedReplica) suspend(since time.Time) {
	if r.offline {
		return
	}
	watch := &r.table.stopwatch
	if watch.running() {
		watch.deduct(min(watch.read(), time.Since(since)))
	}
	watch.run(false)
	r.offline = true
	r.table.presence.wakeWatchers()
}
