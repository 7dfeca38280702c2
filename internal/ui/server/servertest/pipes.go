package servertest

import (
	"context"
	"net"
	"net/http"
	"sync"
	"testing"
)

// Pipes returns a listener in memory and a client of it. Fake time cannot pass
// while a goroutine waits on a real socket. Pipes have no buffers, so a reader
// that stops holds up its writer at once.
func Pipes(t testing.TB) (net.Listener, Client) {
	l := &pipes{conns: make(chan net.Conn), closed: make(chan struct{})}
	transport := &http.Transport{DialContext: l.dial}
	t.Cleanup(transport.CloseIdleConnections)
	return l, Client{URL: "http://localhost", HTTP: &http.Client{Transport: transport}}
}

type pipes struct {
	conns   chan net.Conn
	closed  chan struct{}
	closing sync.Once
}

func (l *pipes) dial(context.Context, string, string) (net.Conn, error) {
	near, far := net.Pipe()
	select {
	case l.conns <- far:
		return near, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l *pipes) Accept() (net.Conn, error) {
	select {
	case conn := <-l.conns:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l *pipes) Close() error {
	l.closing.Do(func() { close(l.closed) })
	return nil
}

func (*pipes) Addr() net.Addr { return &net.UnixAddr{Net: "pipe", Name: "pipe"} }
