package server

import (
	"context"
	"errors"
	"math/rand/v2"
	"net"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/play/match"
)

// pingInterval is the longest that a client may be silent before it is pinged.
const pingInterval = 15 * time.Second

// socket interleaves a session's answers and a stream's news on one connection.
// One goroutine does all of that, so nothing here needs a lock.
type socket struct {
	conn    connection
	session session
	stream  stream
}

// serve returns the reason why the socket must close.
func (k *socket) serve(ctx context.Context) error {
	messages := k.conn.receive(ctx)
	err := k.start(ctx, messages)
	idle := time.NewTimer(pingDelay())
	defer idle.Stop()
	for err == nil {
		select {
		case text, open := <-messages:
			if !open {
				return net.ErrClosed
			}
			idle.Reset(pingDelay())
			err = k.answer(ctx, text)
		case <-k.stream.watcher.Woken():
			err = k.sendNews(ctx)
		case <-idle.C:
			idle.Reset(pingInterval)
			go k.conn.ping(ctx)
		}
	}
	return err
}

// pingDelay varies, so that sockets that open together, as after a restart, are not pinged together.
func pingDelay() time.Duration { return pingInterval/2 + rand.N(pingInterval/2) }

// start sends the log so far. A view depends on the player, so it waits for the first message.
func (k *socket) start(ctx context.Context, messages <-chan []byte) error {
	if k.stream.mode != eventsMode {
		select {
		case text, open := <-messages:
			if !open {
				return net.ErrClosed
			}
			if err := k.answer(ctx, text); err != nil {
				return err
			}
		case <-time.After(clientTimeout):
			return context.DeadlineExceeded
		}
	}
	k.stream.takeSignal()
	return k.sendNews(ctx)
}

// answer sends the news first, so that a client has the events that an answer refers to.
func (k *socket) answer(ctx context.Context, text []byte) error {
	reply, fatal := k.session.answer(ctx, text)
	switch {
	case reply == nil:
		return nil
	case fatal:
		return errors.Join(reply.Problem, k.conn.send(ctx, reply))
	case k.stream.takeSignal():
		if err := k.sendNews(ctx); err != nil {
			return err
		}
	}
	return k.conn.send(ctx, reply)
}

func (k *socket) sendNews(ctx context.Context) error {
	news, err := k.stream.read()
	if errors.Is(err, matchlog.ErrUnavailable) {
		// The socket stays open, which keeps its player present.
		return k.conn.send(ctx, SocketMessage{Type: "error", Problem: errUnavailable})
	}
	if _, refused := errors.AsType[*match.Refusal](err); refused {
		return errors.Join(err, k.conn.send(ctx, SocketMessage{Type: "error", Problem: k.session.server.problemFor(ctx, err)}))
	}
	for _, message := range news {
		if err := k.conn.send(ctx, message); err != nil {
			return err
		}
	}
	return err
}
