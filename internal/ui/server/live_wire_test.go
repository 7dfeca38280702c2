package server

import (
	"net"
	"testing"
	"testing/synctest"
	"time"
)

func TestALaterWriteDoesNotPutOffAStuckOnesDeadline(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		conn, unread := net.Pipe()
		defer unread.Close()
		w, start := &wire{Conn: conn, writing: make(chan struct{}, 1)}, time.Now()
		time.AfterFunc(patience/2, func() { _, _ = w.Write([]byte("ping")) })
		if _, err := w.Write([]byte("event")); err == nil || time.Since(start) != patience {
			t.Errorf("after %s the write gives %v", time.Since(start), err)
		}
	})
}
