// Package load measures a server of its own, on loopback, by playing real
// matches against it as pages do. docs/hosts/performance.md gives the method.
package load

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"github.com/playfield/playfield/internal/game"
)

const (
	// joiningAtOnce keeps new connections within the listener's queue.
	joiningAtOnce = 32
	// setUpTime bounds all that comes before the measurement.
	setUpTime = 5 * time.Minute
)

// Config says what to play.
type Config struct {
	// Program is the playfield binary, which is started as the server.
	Program string
	// Postgres is the URL of a database to use in place of SQLite.
	Postgres string
	Game     game.Game
	// Matches are played at once, each on two sockets.
	Matches int
	// Pace is the time from one move of a match to its next. At 0 each follows the last at once.
	Pace time.Duration
	// WarmUp is played after the last match has begun, and Duration is then measured.
	WarmUp, Duration time.Duration
	// Bots are matches between top-level bots, and Reviews are reviews, that run meanwhile.
	Bots, Reviews int
	// MovesOnly leaves out the questions that a page asks before each move.
	MovesOnly bool
}

// run is one measurement under way.
type run struct {
	Config
	server  *server
	opening opening
	tally   tally
	joining chan struct{}
}

// Run starts a server, measures it, and removes it with its data. Any refusal
// or lost socket fails the run.
func Run(ctx context.Context, config Config) (report Report, err error) {
	if err := checkOpenFiles(2*config.Matches + config.Bots + config.Reviews); err != nil {
		return report, err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, setUpTime+config.WarmUp+config.Duration, errors.New("the server cannot keep up; play fewer matches, or give a longer pace"))
	defer cancel()
	r := &run{Config: config, joining: make(chan struct{}, joiningAtOnce)}
	if r.opening, err = prepare(ctx, config.Game, config.Matches); err != nil {
		return report, causeOf(ctx, err)
	}
	var database string
	if config.Postgres != "" {
		schema, failed := createSchema(ctx, config.Postgres)
		if failed != nil {
			return report, causeOf(ctx, failed)
		}
		defer func() { err = errors.Join(err, schema.drop(context.WithoutCancel(ctx))) }()
		database = schema.url
	}
	if r.server, err = startServer(ctx, config.Program, database); err != nil {
		return report, causeOf(ctx, err)
	}
	report, err = r.play(ctx)
	return report, errors.Join(err, r.server.stop())
}

// causeOf prefers the reason why the run ended to the errors that follow from that.
func causeOf(ctx context.Context, err error) error {
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

func (r *run) play(ctx context.Context) (Report, error) {
	var players sync.WaitGroup
	defer players.Wait()
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	repeat := func(what string, work func(context.Context) error) {
		players.Go(func() {
			for ctx.Err() == nil {
				if err := work(ctx); err != nil {
					end(fmt.Errorf("%s: %w", what, err))
				}
			}
		})
	}

	record, err := r.recordToReview(ctx)
	if err != nil {
		return Report{}, causeOf(ctx, err)
	}
	begun := make(chan struct{}, r.Matches)
	for i := range r.Matches {
		repeat("a match", r.newPair(i, begun).playMatch)
	}
	for range r.Matches {
		select {
		case <-begun:
		case <-ctx.Done():
		}
	}
	for range r.Bots {
		repeat("a match between bots", func(ctx context.Context) error {
			_, err := r.watchBots(ctx, game.MaxLevel)
			return err
		})
	}
	for range r.Reviews {
		repeat("a review", func(ctx context.Context) error { return r.review(ctx, record) })
	}
	report, err := r.measure(ctx)
	return report, causeOf(ctx, err)
}

func (r *run) measure(ctx context.Context) (Report, error) {
	// A collection in this process would be taken for the server's delay, so it is put off.
	defer debug.SetGCPercent(debug.SetGCPercent(400))
	runtime.GC()
	sleep(ctx, r.WarmUp)
	before, err := r.server.usage(ctx)
	if err != nil {
		return Report{}, err
	}
	r.tally.take()
	began := time.Now()
	sleep(ctx, r.Duration)
	counted, took := r.tally.take(), time.Since(began)
	after, err := r.server.usage(ctx)
	if err != nil {
		return Report{}, err
	}
	if counted.Moves == 0 {
		return Report{}, fmt.Errorf("no move was made in %s", r.Duration)
	}
	return r.report(counted, took, before, after), nil
}

func sleep(ctx context.Context, wait time.Duration) {
	select {
	case <-time.After(wait):
	case <-ctx.Done():
	}
}
