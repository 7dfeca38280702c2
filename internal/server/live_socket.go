package server

import (
	"context"
	"math"
	"math/rand/v2"
	"runtime/debug"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/playfield/playfield/internal/table"
)

const (
	// heartbeat is how often a socket must prove that its other end is there.
	heartbeat = 15 * time.Second
	// patience is how long a reader may take over one message before it is cut off.
	patience = 10 * time.Second
)

// socket is one connection to one match. While it is idle it has one goroutine, which reads.
type socket struct {
	*server
	// ctx has the caller. It never ends, since one that could would cost a timer for each message.
	ctx      context.Context
	conn     *websocket.Conn
	wire     *wire
	table    *table.Table
	watcher  *table.Watcher
	player   string
	withView bool
	// answering is set while a message is dealt with.
	answering atomic.Bool
	// following is set once the table may wake the socket.
	following bool

	// sending is the lock for writing, and for since.
	sending chan struct{}
	since   int
}

func (k *socket) serve() {
	defer k.survive()
	defer k.watcher.Close()
	defer func() { _ = k.conn.CloseNow() }()
	defer k.sockets.remove(k.conn)
	if !k.sockets.add(k.conn) || k.withView && k.answerInTime() != nil {
		return
	}
	k.following = true
	k.watcher.OnWake(k.wake)
	defer k.checkPulse()()
	for err := error(nil); err == nil; {
		err = k.answerNext(k.ctx)
	}
}

// survive keeps a bug in serving one socket from ending the server, as net/http does for a request.
func (k *socket) survive() {
	if cause := recover(); cause != nil {
		k.Log.Error("a socket has failed", "error", cause, "stack", string(debug.Stack()))
		_ = k.conn.CloseNow()
	}
}

// checkPulse closes the socket when its other end has gone.
func (k *socket) checkPulse() (stop func() bool) {
	var pulse *time.Timer // It is started only once its function can use it.
	pulse = time.AfterFunc(math.MaxInt64, func() {
		ctx, cancel := context.WithTimeout(k.ctx, patience)
		defer cancel()
		if pulse.Reset(heartbeat); k.conn.Ping(ctx) != nil {
			pulse.Stop()
			_ = k.conn.CloseNow()
		}
	})
	// Sockets that come together, as after a restart, should not be pinged together.
	pulse.Reset(heartbeat/2 + rand.N(heartbeat))
	return pulse.Stop
}
