package main

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/server/servertest"
)

const (
	// A fault follows each run of this many acknowledgements.
	acksBetweenFaults = 60
	// giveUp ends a test that hangs. A sound run takes seconds.
	giveUp = 3 * time.Minute
)

// network is a load balancer without sticky sessions. Devices wait while it has no server.
type network struct {
	changed *sync.Cond
	urls    []string
	acks    chan struct{}
	outages atomic.Int64
}

func newNetwork(servers ...process) *network {
	n := &network{changed: sync.NewCond(&sync.Mutex{}), acks: make(chan struct{}, acksBetweenFaults)}
	for _, p := range servers {
		n.urls = append(n.urls, p.URL)
	}
	return n
}

// set gives a server's address, which is "" while it is away.
func (n *network) set(server int, url string) {
	n.changed.L.Lock()
	defer n.changed.L.Unlock()
	n.urls[server] = url
	n.changed.Broadcast()
}

func (n *network) client(chance *rand.Rand) servertest.Client {
	n.changed.L.Lock()
	defer n.changed.L.Unlock()
	for {
		if up := slices.DeleteFunc(slices.Clone(n.urls), func(url string) bool { return url == "" }); len(up) > 0 {
			return servertest.Client{URL: up[chance.IntN(len(up))]}
		}
		n.changed.Wait()
	}
}

// playThrough plays all matches to their ends, with each of the faults on the way.
func playThrough(t *testing.T, n *network, matches map[string][]*device, faults ...func()) {
	ctx, cancel := context.WithTimeout(t.Context(), giveUp)
	var playing sync.WaitGroup
	defer playing.Wait()
	defer n.set(0, n.urls[0]) // So that no device waits for a server that failed to start.
	defer cancel()
	for _, devices := range matches {
		for _, d := range devices {
			playing.Go(func() {
				if err := d.play(ctx); err != nil {
					t.Errorf("%s in match %s: %v", d.name, d.match, err)
					cancel()
				}
			})
		}
	}
	over := make(chan struct{})
	go func() {
		playing.Wait()
		close(over)
	}()
	for done, fault := range faults {
		for range acksBetweenFaults {
			select {
			case <-n.acks:
			case <-over:
				t.Fatalf("play ended after only %d faults", done)
			}
		}
		fault()
	}
	<-over
}
