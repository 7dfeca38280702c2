package tournaments

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/club/director"
	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/store/sqlstore"
	"github.com/playfield/playfield/internal/ui/server"
)

// process is one server, which requests reach without a network.
type process struct {
	*club.Club
	handler http.Handler
}

func start(t testing.TB, store *sqlstore.Store, log club.Store) process {
	logger := slog.New(slog.NewTextHandler(failOnWrite{t}, &slog.HandlerOptions{Level: slog.LevelError}))
	c, limits := club.Open(log, 0, logger), server.DefaultLimits()
	limits.Requests = 1 << 30 // Fake time stands still while a round is played.
	return process{c, server.New(server.Config{Store: store, Club: c, Log: logger, Limits: limits})}
}

func (p process) RoundTrip(r *http.Request) (*http.Response, error) {
	reply := httptest.NewRecorder()
	r.Host = r.URL.Host
	p.handler.ServeHTTP(reply, r)
	return reply.Result(), nil
}

// awaitAllReports returns once no match of a tournament is open.
func (p process) awaitAllReports(t testing.TB, id string) {
	ctx, stop := context.WithTimeout(t.Context(), 30*time.Second)
	defer stop()
	err := p.Tournaments.Follow(ctx, id, func(s *director.Snapshot) (time.Duration, error) {
		if len(s.Orders()) == 0 {
			stop()
		}
		return 0, nil
	})
	if !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
}

type failOnWrite struct{ testing.TB }

func (t failOnWrite) Write(line []byte) (int, error) {
	if !strings.Contains(string(line), sqlstore.ErrFull.Error()) { // A test has staged that.
		t.Errorf("the server logged %s", line)
	}
	return len(line), nil
}

// doomed is a store as a process sees it that is killed in the middle of some append. Nothing later reaches the disk.
type doomed struct {
	*sqlstore.Store
	appendsLeft atomic.Int64
	// lastIsStored is set if the process dies after the commit, and before it can answer.
	lastIsStored bool
}

func (d *doomed) Append(change matchlog.Change, alongside ...matchlog.Change) error {
	switch left := d.appendsLeft.Add(-1); {
	case left > 0:
		return d.Store.Append(change, alongside...)
	case left == 0 && d.lastIsStored:
		_ = d.Store.Append(change, alongside...) // Nobody learns the outcome.
	}
	return matchlog.ErrUnavailable
}

// mortal is a site whose one server is killed again and again, and comes back after a while.
type mortal struct {
	t      *testing.T
	store  *sqlstore.Store
	chance *rand.Rand
	// lifeSpan is the most appends that a server lives for.
	lifeSpan int
	kills    int

	// lock guards all but t and store. Unlike a mutex, it lets fake time pass.
	lock    chan struct{}
	log     *doomed
	process process
}

func newMortal(t *testing.T, store *sqlstore.Store, seed uint64, lifeSpan int) *mortal {
	m := &mortal{t: t, store: store, chance: rand.New(rand.NewPCG(seed, 0)), lifeSpan: lifeSpan, lock: make(chan struct{}, 1)}
	m.start()
	t.Cleanup(func() { m.process.Close() })
	return m
}

func (m *mortal) start() {
	m.log = &doomed{Store: m.store, lastIsStored: m.chance.IntN(2) == 0}
	m.log.appendsLeft.Store(int64(2 + m.chance.IntN(m.lifeSpan)))
	m.process = start(m.t, m.store, m.log)
}

func (m *mortal) RoundTrip(r *http.Request) (*http.Response, error) {
	m.lock <- struct{}{}
	if m.log.appendsLeft.Load() <= 0 {
		m.process.Close()
		time.Sleep(time.Duration(m.chance.IntN(600)) * time.Second)
		m.kills++
		m.start()
	}
	p := m.process
	<-m.lock
	return p.RoundTrip(r)
}
