package server

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/playfield/playfield/internal/play/review"
)

const (
	// placesPerAddress is how many places one address may hold in each of the coach's queues, which it would otherwise fill for all.
	placesPerAddress = 2
	// longestQueueing leaves time to answer before the page gives up, at 10 s, and blames the connection.
	longestQueueing = 5 * time.Second
)

var errCoachBusy = newProblem(http.StatusTooManyRequests, "coach-busy", "the server is busy just now; try again in a moment")

// think runs short work in its turn, or says that the server is busy if that is long in coming.
func (s *server) think(ctx context.Context, work func() error) error {
	queueing, stop := context.WithTimeout(ctx, longestQueueing)
	defer stop()
	began := false
	err := s.thinkers.run(queueing, func() error {
		return s.Scheduler.Run(queueing, func() error {
			began = true
			return work()
		})
	})
	if !began && ctx.Err() == nil {
		return errCoachBusy
	}
	return err
}

// thinkPiece runs one piece of a review or of a pitch's trial in its turn.
func (s *server) thinkPiece(ctx context.Context, work func() error) error {
	return s.reviewers.run(ctx, func() error {
		if s.botsBusy() {
			return errBotsBusy
		}
		return s.Scheduler.RunPiece(ctx, work)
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
