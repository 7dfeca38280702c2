package server

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/play/match"
)

// socket interleaves a session's answers and a stream's news on one connection.
type socket struct {
	connection
	// lock lets one step at a time use the session and the stream. Unlike a mutex, it lets a test's fake time pass.
	lock    chan struct{}
	session session
	stream  stream
}

// serve reads until the connection ends. The context outlasts that, so that a last action still takes effect.
func (k *socket) serve(ctx context.Context, c connection) {
	k.connection = c
	defer k.session.sight.end()
	watcher := k.session.table.Watch(k.session.player)
	defer watcher.Close()
	k.session.watcher, k.stream.watcher = watcher, watcher
	var answering sync.WaitGroup
	defer answering.Wait()
	sendNews := func() error { return k.sendNews(ctx) }
	startNews := sync.OnceFunc(func() { watcher.OnWake(func() { go k.step(sendNews) }) })
	// A view depends on the player, so it waits for the first message.
	noToken := time.AfterFunc(clientTimeout, k.close)
	if k.stream.mode == eventsMode {
		noToken.Stop()
		startNews()
	}
	k.read(ctx, func(text []byte) {
		noToken.Stop()
		answering.Wait()
		answering.Go(func() {
			k.step(func() error { return k.answer(ctx, text) })
			startNews()
		})
	})
	noToken.Stop()
}

// step closes the connection if the work fails. Each step has a goroutine of its own, so that
// an idle socket keeps only a small stack; docs/hosts/performance.md gives what that gains.
func (k *socket) step(work func() error) {
	k.lock <- struct{}{}
	defer func() { <-k.lock }()
	defer k.closeOnPanic()
	if work() != nil {
		k.close()
	}
}

// answer sends the news first, so that a client has the events that an answer refers to.
func (k *socket) answer(ctx context.Context, text []byte) error {
	switch reply, fatal := k.session.answer(ctx, text); {
	case reply == nil:
		return nil
	case fatal:
		return errors.Join(reply.Problem, k.send(ctx, reply))
	default:
		if err := k.sendNews(ctx); err != nil {
			return err
		}
		return k.send(ctx, reply)
	}
}

// sendNews does nothing unless the table has signalled some.
func (k *socket) sendNews(ctx context.Context) error {
	select {
	case <-k.stream.watcher.Woken():
	default:
		return nil
	}
	news, err := k.stream.read()
	if errors.Is(err, matchlog.ErrUnavailable) {
		// The socket stays open, which keeps its player present.
		return k.send(ctx, SocketMessage{Type: "error", Problem: errUnavailable})
	}
	if _, refused := errors.AsType[*match.Refusal](err); refused {
		return errors.Join(err, k.send(ctx, SocketMessage{Type: "error", Problem: k.session.server.problemFor(ctx, err)}))
	}
	for _, message := range news {
		if err := k.send(ctx, message); err != nil {
			return err
		}
	}
	return err
}
