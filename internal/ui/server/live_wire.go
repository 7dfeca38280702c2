package server

import (
	"bufio"
	"bytes"
	"net"
	"net/http"
	"sync"
	"time"
)

const (
	// wireBuffer holds an action or a control frame. net/http's two buffers would be 8 KiB for each socket.
	wireBuffer = 256
	// maxHeld is where held messages are sent without waiting for more.
	maxHeld = 16 << 10
)

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// giveBack drops a buffer that has held a whole log, which the pool would keep for small messages.
func giveBack(buffer *bytes.Buffer) {
	if buffer.Cap() <= 4*maxHeld {
		buffer.Reset()
		buffers.Put(buffer)
	}
}

// wire is the connection under a socket. It can send several messages in one
// write, which is most of what a message costs.
type wire struct {
	net.Conn
	mu   sync.Mutex
	held *bytes.Buffer
	// writing lets one write out at a time, so that a ping cannot put off the deadline of one that is stuck.
	writing chan struct{}
}

// hold keeps what is written until release.
func (w *wire) hold() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.held = buffers.Get().(*bytes.Buffer)
}

func (w *wire) release() error {
	w.mu.Lock()
	held := w.held
	w.held = nil
	w.mu.Unlock()
	defer giveBack(held)
	if held.Len() == 0 {
		return nil
	}
	_, err := w.writeInTime(held.Bytes())
	return err
}

// makeRoom is called between messages.
func (w *wire) makeRoom() error {
	w.mu.Lock()
	full := w.held.Len() >= maxHeld
	w.mu.Unlock()
	if !full {
		return nil
	}
	defer w.hold()
	return w.release()
}

func (w *wire) Write(p []byte) (int, error) {
	w.mu.Lock()
	if w.held != nil {
		defer w.mu.Unlock()
		return w.held.Write(p)
	}
	w.mu.Unlock()
	return w.writeInTime(p)
}

func (w *wire) writeInTime(p []byte) (int, error) {
	w.writing <- struct{}{}
	defer func() { <-w.writing }()
	_ = w.SetWriteDeadline(time.Now().Add(patience)) // It fails only if the write will.
	return w.Conn.Write(p)
}

// wiring makes a hijacked connection a wire.
type wiring struct {
	http.ResponseWriter
	wire *wire
}

func (w wiring) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, hijacked, err := http.NewResponseController(w.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	w.wire.Conn, w.wire.writing = conn, make(chan struct{}, 1)
	reader := hijacked.Reader
	if reader.Buffered() == 0 {
		reader = bufio.NewReaderSize(w.wire, wireBuffer)
	}
	return w.wire, bufio.NewReadWriter(reader, bufio.NewWriterSize(w.wire, wireBuffer)), nil
}
