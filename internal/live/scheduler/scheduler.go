// Package scheduler shares the cores between bots, the coach and people's moves.
package scheduler

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/play/match"
)

// busyTables is the number of tables from which bots run at low priority. With
// fewer they delay few moves, and other programs would starve them.
const busyTables = 50

const (
	// botWait is the time in which the bots that are waiting should all have moved.
	botWait = 2 * time.Second
	// usualSearch is the least that a level 5 takes when it is not hurried. A larger share would lengthen that search.
	usualSearch = 700 * time.Millisecond
	// shortestSearch is above 0, which would mean the level's own limit.
	shortestSearch = 5 * time.Millisecond
)

var (
	cores = runtime.GOMAXPROCS(0)
	// botCores leaves one for people's moves.
	botCores = max(1, cores-1)
	// coachCores is for each of the coach's two queues.
	coachCores = max(1, cores/2)
)

// ReserveThreads lets the process run a thread for each core beside those of the
// searches. Otherwise Go would count a search at low priority as using a core.
func ReserveThreads() { runtime.GOMAXPROCS(cores + botCores + 2*coachCores) }

// Scheduler bounds the searches that run at once. Each kind of work has its own
// queue, so none waits for another, and the system shares the cores between them.
type Scheduler struct {
	bots, short, long queue
	busy              atomic.Bool
}

type queue struct {
	slots chan struct{}
	// members counts the work that is running or waiting to.
	members atomic.Int64
}

// New returns a scheduler for this machine's cores.
func New() *Scheduler {
	slots := func(count int) queue { return queue{slots: make(chan struct{}, count)} }
	return &Scheduler{bots: slots(botCores), short: slots(coachCores), long: slots(coachCores)}
}

// SetTables tells the scheduler how many matches are in memory.
func (s *Scheduler) SetTables(count int) { s.busy.Store(count >= busyTables) }

// Waiting counts the work that is running or waiting to.
func (s *Scheduler) Waiting() int {
	return int(s.bots.members.Load() + s.short.members.Load() + s.long.members.Load())
}

// Run runs short work, such as a hint, in its turn.
func (s *Scheduler) Run(ctx context.Context, work func() error) error {
	return s.runIn(ctx, &s.short, work)
}

// RunPiece runs one piece of long work, such as a review, in its turn.
func (s *Scheduler) RunPiece(ctx context.Context, work func() error) error {
	return s.runIn(ctx, &s.long, work)
}

func (s *Scheduler) runIn(ctx context.Context, q *queue, work func() error) error {
	q.members.Add(1)
	defer q.members.Add(-1)
	select {
	case q.slots <- struct{}{}:
		defer func() { <-q.slots }()
		if s.busy.Load() {
			return atLowPriority(work)
		}
		return work()
	case <-ctx.Done():
		return ctx.Err()
	}
}

// atLowPriority passes on a panic, so that the caller can recover from it.
func atLowPriority(work func() error) (err error) {
	panicked := make(chan any)
	go func() {
		defer func() { panicked <- recover() }()
		lowerPriority()
		err = work()
	}()
	if cause := <-panicked; cause != nil {
		panic(cause)
	}
	return err
}

// Suggest runs a bot, on all the cores that are free. Its search is shorter while many others wait.
func (s *Scheduler) Suggest(ctx context.Context, m *match.Match, bot game.Bot) (move string, err error) {
	state, err := m.State()
	if err != nil {
		return "", err
	}
	asked := time.Now()
	err = s.runIn(ctx, &s.bots, func() (err error) {
		// The further threads of a search would run at the usual priority.
		if bot.Threads = 1; !s.busy.Load() {
			bot.Threads += cap(s.bots.slots) - len(s.bots.slots)
		}
		bot.Time = searchTime(time.Since(asked), int(s.bots.members.Load()), cap(s.bots.slots))
		move, err = state.Suggest(ctx, bot, m.Roll)
		return err
	})
	return move, err
}

// searchTime is a bot's equal share of what is left of botWait, or 0 for its level's own limit.
func searchTime(waited time.Duration, bots, slots int) time.Duration {
	share := (botWait - waited) * time.Duration(slots) / time.Duration(max(bots, slots))
	if share >= usualSearch {
		return 0
	}
	return max(share, shortestSearch)
}
