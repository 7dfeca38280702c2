package server

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"runtime/debug"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/play/match"
)

const (
	// pingInterval is the longest that a client may be silent before it is pinged.
	pingInterval = 15 * time.Second
	// clientTimeout is how long a client may take to accept a message, to answer a ping, or to send its token.
	clientTimeout = 10 * time.Second
)

// socket interleaves a session's answers and a stream's news on one connection.
type socket struct {
	conn *websocket.Conn
	// lock lets one step at a time use the session and the stream. Unlike a mutex, it lets a test's fake time pass.
	lock    chan struct{}
	session session
	stream  stream
}

// serve reads until the connection ends. The context outlasts that, so that a last action still takes effect.
func (k *socket) serve(ctx context.Context) {
	defer k.closeOnPanic()
	defer k.close()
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
	var idle *time.Timer
	idle = time.AfterFunc(pingInterval, func() {
		if k.ping(ctx) {
			idle.Reset(pingInterval)
		}
	})
	defer idle.Stop()
	for k.conn.SetReadLimit(maxMessage); ; {
		// The delay varies, so that sockets that open together, as after a restart, are not pinged together.
		idle.Reset(pingInterval/2 + rand.N(pingInterval/2))
		_, text, err := k.conn.Read(context.Background())
		if noToken.Stop(); err != nil {
			return
		}
		answering.Wait()
		answering.Go(func() {
			k.step(func() error { return k.answer(ctx, text) })
			startNews()
		})
	}
}

// step closes the connection if the work fails. Each step has a goroutine of its own, so that
// an idle socket keeps only a small stack; docs/performance.md gives what that gains.
func (k *socket) step(work func() error) {
	k.lock <- struct{}{}
	defer func() { <-k.lock }()
	defer k.closeOnPanic()
	if work() != nil {
		k.close()
	}
}

func (k *socket) closeOnPanic() {
	if cause := recover(); cause != nil {
		k.session.server.Log.Error("a socket failed", "panic", cause, "stack", string(debug.Stack()))
		k.close()
	}
}

func (k *socket) close() { _ = k.conn.CloseNow() }

// ping closes the connection unless the client answers in time.
func (k *socket) ping(ctx context.Context) (answered bool) {
	ctx, cancel := context.WithTimeout(ctx, clientTimeout)
	defer cancel()
	if answered = k.conn.Ping(ctx) == nil; !answered {
		k.close()
	}
	return answered
}

func (k *socket) send(ctx context.Context, message any) error {
	text, err := json.Marshal(message)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, clientTimeout)
	defer cancel()
	return k.conn.Write(ctx, websocket.MessageText, text)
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
