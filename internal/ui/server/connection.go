package server

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"runtime/debug"
	"strings"
	"time"

	"github.com/coder/websocket"
)

const (
	// pingInterval is the longest that a client may be silent before it is pinged.
	pingInterval = 15 * time.Second
	// clientTimeout is how long a client may take to accept a message, to answer a ping, or to send its token.
	clientTimeout = 10 * time.Second
)

// connection is an open WebSocket, whatever it carries.
type connection struct {
	conn *websocket.Conn
	log  *slog.Logger
}

func wantsSocket(r *http.Request) bool {
	return strings.EqualFold(r.Header.Get("Upgrade"), "websocket")
}

// serveSocket upgrades a request that the limits and prepare allow. It leaves the
// socket to a goroutine of its own, so that the request's memory is freed.
func (s *server) serveSocket(w http.ResponseWriter, r *http.Request, prepare func() (serve func(context.Context, connection), err error)) {
	who := callerOf(r.Context())
	release, refused := s.quotas.takeSocket(who.address)
	if refused != nil {
		writeProblem(w, refused)
		return
	}
	// Counted before the upgrade, while the HTTP server's shutdown still waits for this request.
	s.sockets.Add(1)
	var conn *websocket.Conn
	serve, err := prepare()
	switch {
	case err != nil:
		writeProblem(w, s.problemFor(r.Context(), err))
	case !wantsSocket(r):
		w.Header().Set("Upgrade", "websocket")
		writeProblem(w, newProblem(http.StatusUpgradeRequired, "websocket-needed", "this route is a WebSocket; without one, poll"))
	default:
		// The guard has checked the origin, and Accept answers a request that it refuses.
		conn, _ = websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	}
	go func() {
		defer s.sockets.Done()
		defer release()
		if conn == nil {
			return
		}
		c := connection{conn, s.Log}
		defer context.AfterFunc(s.stopping, func() { _ = conn.Close(websocket.StatusGoingAway, "the server is stopping") })()
		defer c.closeOnPanic()
		defer c.close()
		serve(context.WithValue(context.Background(), callerKey{}, who), c)
	}()
}

// read passes on each message until the connection ends, and pings a client that is silent.
func (c connection) read(ctx context.Context, receive func(text []byte)) {
	var idle *time.Timer
	idle = time.AfterFunc(pingInterval, func() {
		if c.ping(ctx) {
			idle.Reset(pingInterval)
		}
	})
	defer idle.Stop()
	for c.conn.SetReadLimit(maxMessage); ; {
		// The delay varies, so that sockets that open together, as after a restart, are not pinged together.
		idle.Reset(pingInterval/2 + rand.N(pingInterval/2))
		_, text, err := c.conn.Read(context.Background())
		if err != nil {
			return
		}
		receive(text)
	}
}

// ping closes the connection unless the client answers in time.
func (c connection) ping(ctx context.Context) (answered bool) {
	ctx, cancel := context.WithTimeout(ctx, clientTimeout)
	defer cancel()
	if answered = c.conn.Ping(ctx) == nil; !answered {
		c.close()
	}
	return answered
}

func (c connection) send(ctx context.Context, message any) error {
	text, err := json.Marshal(message)
	if err != nil {
		return err
	}
	return c.write(ctx, text)
}

func (c connection) write(ctx context.Context, text []byte) error {
	// A timer costs a fraction of a context with a deadline.
	defer time.AfterFunc(clientTimeout, c.close).Stop()
	return c.conn.Write(ctx, websocket.MessageText, text)
}

// fail closes the connection, and says why unless the client has gone.
func (c connection) fail(ctx context.Context, s *server, err error) {
	if ctx.Err() == nil && !errors.Is(err, context.Canceled) {
		_ = c.send(ctx, SocketMessage{Type: "error", Problem: s.problemFor(ctx, err)}) // The socket closes either way.
	}
	c.close()
}

func (c connection) closeOnPanic() {
	if cause := recover(); cause != nil {
		c.log.Error("a socket failed", "panic", cause, "stack", string(debug.Stack()))
		c.close()
	}
}

func (c connection) close() { _ = c.conn.CloseNow() }
