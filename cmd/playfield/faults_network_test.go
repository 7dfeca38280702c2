package main

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/ui/server/servertest"
)

const (
	// A fault follows each run of this many acknowledgements.
	acksBetweenFaults = 60
	// giveUp ends a test that hangs. A sound run takes seconds.
	giveUp = 3 * time.Minute
)

// network is a load balancer without sticky sessions.
type network struct {
	mu      sync.Mutex
	urls    []string
	acks    chan struct{}
	outages atomic.Int64
}

func newNetwork(servers ...process) *network {
	n := &network{acks: make(chan struct{}, acksBetweenFaults)}
	for _, p := range servers {
		n.urls = append(n.urls, p.URL)
	}
	return n
}

// replace gives a server a new address, or "" for none. Devices wait meanwhile,
// so that the matches do not end before the faults do.
func (n *network) replace(server int, change func() (url string)) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.urls[server] = change()
}

func (n *network) client(chance *rand.Rand) servertest.Client {
	n.mu.Lock()
	defer n.mu.Unlock()
	up := slices.DeleteFunc(slices.Clone(n.urls), func(url string) bool { return url == "" })
	return servertest.Client{URL: up[chance.IntN(len(up))]}
}

// playThrough plays all matches to their ends, with each of the faults on the way.
func playThrough(t *testing.T, n *network, matches map[string][]*device, faults ...func()) {
	ctx, cancel := context.WithTimeout(t.Context(), giveUp)
	var playing sync.WaitGroup
	defer playing.Wait()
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
