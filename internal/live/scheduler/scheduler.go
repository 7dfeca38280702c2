// Package scheduler shares the cores between bots, reviews and people's moves.
package scheduler

import (
	"context"
	"runtime"
	"sync/atomic"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/play/match"
)

// busyTables is the number of tables from which bots run at low priority. With
// fewer they delay few moves, and other programs would starve them.
const busyTables = 50

var (
	cores = runtime.GOMAXPROCS(0)
	// botCores leaves one for people's moves.
	botCores = max(1, cores-1)
)

// ReserveThreads lets the process run a thread for each core beside those of the
// bots. Otherwise Go would count a bot at low priority as using a core.
func ReserveThreads() {
	// With fewer, the garbage collector has no thread of its own, and moves queue behind it.
	const fewest = 4
	runtime.GOMAXPROCS(max(fewest, cores+botCores))
}

// Scheduler bounds the searches that run at once.
type Scheduler struct {
	slots   chan struct{}
	waiting atomic.Int64
	busy    atomic.Bool
}

// New returns a scheduler for this machine's cores.
func New() *Scheduler { return &Scheduler{slots: make(chan struct{}, botCores)} }

// SetTables tells the scheduler how many matches are in memory.
func (s *Scheduler) SetTables(count int) { s.busy.Store(count >= busyTables) }

// Waiting counts the work that is running or waiting to.
func (s *Scheduler) Waiting() int { return int(s.waiting.Load()) }

// Run runs work when a core is free. Callers take turns, so long work must come
// in short pieces or it holds up the bots of live matches.
func (s *Scheduler) Run(ctx context.Context, work func() error) error {
	s.waiting.Add(1)
	defer s.waiting.Add(-1)
	select {
	case s.slots <- struct{}{}:
		defer func() { <-s.slots }()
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

// Suggest runs a bot, on all the cores that are free.
func (s *Scheduler) Suggest(ctx context.Context, m *match.Match, bot game.Bot) (move string, err error) {
	state, err := m.State()
	if err != nil {
		return "", err
	}
	err = s.Run(ctx, func() (err error) {
		// The further threads of a search would run at the usual priority.
		if bot.Threads = 1; !s.busy.Load() {
			bot.Threads += cap(s.slots) - len(s.slots)
		}
		move, err = state.Suggest(ctx, bot, m.Roll)
		return err
	})
	return move, err
}
