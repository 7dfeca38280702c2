package server

import (
	"context"
	"sync"

	"github.com/playfield/playfield/internal/play/review"
)

// placesPerAddress is how many places in the bots' queue one address may hold.
// Without a bound, its hints would hold up every bot and fill the queue for all.
const placesPerAddress = 2

// think makes a coach wait its turn among the bots.
func (s *server) think(ctx context.Context, work func() error) error {
	return s.thinkers.run(ctx, func() error {
		if s.botsBusy() {
			return errBotsBusy
		}
		return s.Scheduler.Run(ctx, work)
	})
}

func answerIn[T any](ctx context.Context, q review.Queue, ask func() (T, error)) (answer T, err error) {
	err = q(ctx, func() (err error) {
		answer, err = ask()
		return err
	})
	return answer, err
}

// addressQueues has a queue for each address that is waiting for an answer that takes thought.
type addressQueues struct {
	mu    sync.Mutex
	lines map[string]*addressQueue
}

type addressQueue struct {
	places  chan struct{}
	members int
}

// run runs work once the caller's address has a place for it.
func (t *addressQueues) run(ctx context.Context, work func() error) error {
	places, leave := t.join(callerOf(ctx).address)
	defer leave()
	select {
	case places <- struct{}{}:
		defer func() { <-places }()
		return work()
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (t *addressQueues) join(address string) (places chan struct{}, leave func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.lines == nil {
		t.lines = map[string]*addressQueue{}
	}
	line := t.lines[address]
	if line == nil {
		line = &addressQueue{places: make(chan struct{}, placesPerAddress)}
		t.lines[address] = line
	}
	line.members++
	return line.places, func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		if line.members--; line.members == 0 {
			delete(t.lines, address)
		}
	}
}
