package sqlstore

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"sync"
	"time"
)

const (
	probeEvery = time.Second
	// pingProbeEvery spares the disk, since anybody may cause a Ping.
	pingProbeEvery = time.Minute
	// probeSize is more than a move takes, since a disk that is nearly full still accepts a small write.
	probeSize = 128 << 10
)

// stall is a time in which the database can be read, and refuses changes.
type stall struct {
	mu sync.Mutex
	// cause is nil if there is none.
	cause   error
	changed func(cause error)
	begun   chan struct{}
	// pingProbed is when Ping last tried a change.
	pingProbed time.Time
}

// OnStall has changed called with the cause when the database begins to refuse changes, and with nil
// when it takes them again. The first call comes before the refused change returns. It must not block.
func (s *Store) OnStall(changed func(cause error)) {
	s.stall.mu.Lock()
	defer s.stall.mu.Unlock()
	s.stall.changed = changed
	if s.stall.cause != nil {
		changed(s.stall.cause)
	}
}

// notice is told the result of every write.
func (s *stall) notice(err error) {
	if errors.Is(err, ErrFull) || errors.Is(err, ErrUnwritable) || errors.Is(err, errLocked) {
		s.set(err)
	}
}

func (s *stall) set(cause error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if (cause == nil) == (s.cause == nil) {
		return
	}
	s.cause = cause
	if cause != nil {
		s.begun <- struct{}{}
	}
	if s.changed != nil {
		s.changed(cause)
	}
}

func (s *stall) err() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.cause
}

func (s *stall) pingProbeDue() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if time.Since(s.pingProbed) < pingProbeEvery {
		return false
	}
	s.pingProbed = time.Now()
	return true
}

// outlastStalls finds the end of each, since with the clocks stopped nothing else may write.
func (s *Store) outlastStalls() {
	var again <-chan time.Time
	for {
		select {
		case <-s.closing:
			return
		case <-s.stall.begun:
		case <-again:
			if s.probe() == nil {
				s.stall.set(nil)
				again = nil
				continue
			}
		}
		again = time.After(probeEvery)
	}
}

// probe writes a large note and removes it. No backup takes notes, and no match reads this one.
func (s *Store) probe() error {
	const server = "probe"
	noise := make([]byte, probeSize/2) // PostgreSQL would compress anything else.
	rand.Read(noise)
	ctx := context.Background()
	_, err := s.Report(ctx, server, map[string][]byte{server: hex.AppendEncode(nil, noise)})
	if err == nil {
		_, err = s.change(ctx, `DELETE FROM servers WHERE id = $1`, server)
	}
	return err
}
