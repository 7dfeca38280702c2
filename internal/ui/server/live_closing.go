package server

import (
	"sync"

	"github.com/coder/websocket"
)

// sockets are the open connections, kept so that a server that stops can say so.
type sockets struct {
	mu      sync.Mutex
	open    map[*websocket.Conn]struct{}
	closing bool
}

// add reports whether the server is still taking sockets.
func (s *sockets) add(conn *websocket.Conn) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.open == nil {
		s.open = map[*websocket.Conn]struct{}{}
	}
	s.open[conn] = struct{}{}
	return !s.closing
}

func (s *sockets) remove(conn *websocket.Conn) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.open, conn)
}

// CloseSockets tells every WebSocket that the server is going away. The channel
// closes once all have answered or timed out.
func (h Handler) CloseSockets() <-chan struct{} {
	h.sockets.mu.Lock()
	defer h.sockets.mu.Unlock()
	h.sockets.closing = true
	var closing sync.WaitGroup
	for conn := range h.sockets.open {
		closing.Go(func() { _ = conn.Close(websocket.StatusGoingAway, "the server is stopping") })
	}
	closed := make(chan struct{})
	go func() {
		closing.Wait()
		close(closed)
	}()
	return closed
}
