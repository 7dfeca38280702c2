// Package club has what outlasts a match: a person's lists, history, ratings and invitations,
// the search for an opponent, and how long matches are kept.
package club

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/playfield/playfield/internal/club/director"
	"github.com/playfield/playfield/internal/live/cluster"
	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/live/scheduler"
	"github.com/playfield/playfield/internal/live/table"
)

// Store is a database of matches.
type Store interface {
	table.Log
	table.DeadlineStore
	OutcomeStore
	cluster.Store
	ListStore
	InboxStore
	InvitationStore
	RetentionStore
	RatingStore
	director.Store
	// OnStall has changed called with the cause when changes begin to be refused, and with nil when that ends.
	OnStall(changed func(cause error))
	// Shared reports whether other servers may be using the database.
	Shared() bool
}

// Club is all that runs on one database.
type Club struct {
	Hall      *table.Hall
	Scheduler *scheduler.Scheduler
	Lists     Lists
	Inbox     Inbox
	Tables    *OpenTables
	Ratings   Ratings

	Invitations Invitations
	Tournaments *director.Director
	Matchmaker  Matchmaker

	stop     context.CancelFunc
	sweeping sync.WaitGroup
}

// Open serves the matches of a store, until Close. Those that have not changed
// for longer than keep are deleted; 0 keeps them for ever.
func Open(store Store, keep time.Duration, logger *slog.Logger) *Club {
	peers := table.Alone()
	if store.Shared() {
		peers = table.Shared(store, logger)
	}
	ctx, stop := context.WithCancel(context.Background())
	c := &Club{Scheduler: scheduler.New(), stop: stop}
	c.Hall = table.NewHall(store, peers, c.Scheduler, logger)
	c.Hall.Retention = matchlog.Retention{Unplayed: keepUnplayed, Seated: keepSeated, Any: keep}
	c.Lists = Lists{store, c.Hall}
	c.Inbox = Inbox{store, c.Hall, logger}
	c.Invitations = Invitations{store, c.Inbox}
	c.Hall.People = c.Invitations.peopleOf
	c.Hall.KeepDeadlines(store)
	store.OnStall(c.Hall.Stall)
	c.Tournaments = director.New(store, c.Hall, logger)
	c.sweeping.Go(func() { completeOutcomes(ctx, store, c.Hall, logger) })
	c.Tables = &OpenTables{inbox: c.Inbox}
	context.AfterFunc(ctx, c.Tables.watch())
	c.sweeping.Go(func() { hourly(ctx, logger, "old matches could not be deleted", retention{store, c.Hall}.sweep) })
	c.Ratings = Ratings{store}
	c.Matchmaker = Matchmaker{c}
	// This spares a reader the results that nobody has looked at, such as those of programs.
	c.sweeping.Go(func() { hourly(ctx, logger, "results could not be rated", store.CountResults) })
	return c
}

// Close stops all work. The store stays open.
func (c *Club) Close() {
	c.stop()
	c.sweeping.Wait()
	c.Tournaments.Close()
	c.Hall.Close()
}
