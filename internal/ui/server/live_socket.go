package server

import (
	"context"
	"math"
	"math/rand/v2"
	"runtime/debug"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/playfield/playfield/internal/live/table"
)

const (
	// heartbeat is how long a socket may be silent before it must prove that its other end is there.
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
	pulse    *time.Timer
	// release gives back the socket's place within the limits.
	release func()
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
	k.pulse = time.AfterFunc(math.MaxInt64, k.checkPulse) // It is started only once its function can use it.
	k.putOffPing()
	if !k.sockets.add(k.conn) || k.withView && !k.answerInTime() {
		k.leave()
		return
	}
	k.following = true
	k.watcher.OnWake(k.wake)
	go k.listen()
}

// listen answers one message, and leaves the next to a new goroutine. One that lived on would keep the
// stack that answering takes, and the credit that it had worked off for the garbage collector.
func (k *socket) listen() {
	if k.answerNext(k.ctx) {
		go k.listen()
	} else {
		k.leave()
	}
}

func (k *socket) leave() {
	defer k.survive()
	defer k.release()
	k.sockets.remove(k.conn)
	_ = k.conn.CloseNow()
	k.pulse.Stop()
	k.watcher.Close()
}

// survive keeps a bug in serving one socket from ending the server, as net/http does for a request.
func (k *socket) survive() {
	if cause := recover(); cause != nil {
		k.Log.Error("a socket has failed", "error", cause, "stack", string(debug.Stack()))
		_ = k.conn.CloseNow()
	}
}

// putOffPing varies the wait, so that sockets that come together, as after a restart, are not pinged together.
func (k *socket) putOffPing() { k.pulse.Reset(heartbeat/2 + rand.N(heartbeat/2)) }

// checkPulse closes a silent socket whose other end has gone.
func (k *socket) checkPulse() {
	ctx, cancel := context.WithTimeout(k.ctx, patience)
	defer cancel()
	if k.pulse.Reset(heartbeat); k.conn.Ping(ctx) != nil {
		k.pulse.Stop()
		_ = k.conn.CloseNow()
	}
}
