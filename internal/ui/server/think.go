package server

import (
	"context"
	"sync"
)

// thoughtsPerAddress is how many places in the bots' queue one address may hold.
// Without a bound, its hints would hold up every bot and fill the queue for all.
const thoughtsPerAddress = 2

// think makes a coach wait its turn among the bots.
func (s *server) think(ctx context.Context, work func() error) error {
	return s.thinkers.inTurn(ctx, func() error {
		if s.botsBusy() {
			return errBotsBusy
		}
		return s.Hall.Think(ctx, work)
	})
}

// A queue runs work when its turn comes.
type queue func(ctx context.Context, work func() error) error

func answerIn[T any](ctx context.Context, q queue, ask func() (T, error)) (answer T, err error) {
	err = q(ctx, func() (err error) {
		answer, err = ask()
		return err
	})
	return answer, err
}

// thinkers has a line for each address that is waiting for an answer that takes thought.
type thinkers struct {
	mu    sync.Mutex
	lines map[string]*thinkersLine
}

type thinkersLine struct {
	places  chan struct{}
	members int
}

// inTurn runs work once the caller's address has a place for it.
func (t *thinkers) inTurn(ctx context.Context, work func() error) error {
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

func (t *thinkers) join(address string) (places chan struct{}, leave func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.lines == nil {
		t.lines = map[string]*thinkersLine{}
	}
	line := t.lines[address]
	if line == nil {
		line = &thinkersLine{places: make(chan struct{}, thoughtsPerAddress)}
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
