package sqlstore

import (
	"bytes"
	"context"
	"net"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/playfield/playfield/internal/live/matchlog"
)

// relay passes connections on to the cluster, and cuts those that carry a text, a number of times.
type relay struct {
	text string
	cuts atomic.Int32
}

func (r *relay) before(t *testing.T, url string) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			if far, err := net.Dial("tcp", postgresCluster.Address); err == nil {
				go r.pass(near, far)
				go r.pass(far, near)
			}
		}
	}()
	return strings.Replace(url, postgresCluster.Address, listener.Addr().String(), 1)
}

func (r *relay) pass(from, to net.Conn) {
	defer from.Close()
	defer to.Close()
	for buffer := make([]byte, 64<<10); ; {
		n, err := from.Read(buffer)
		if err != nil || bytes.Contains(buffer[:n], []byte(r.text)) && r.cuts.Add(-1) >= 0 {
			return
		}
		_, _ = to.Write(buffer[:n])
	}
}

// commitReply is PostgreSQL's word that it has committed.
const commitReply = "C\x00\x00\x00\x0bCOMMIT"

func TestAConnectionLostInACommitStoresAndAcknowledgesOnce(t *testing.T) {
	for name, text := range map[string]string{"before": "second", "after": commitReply} {
		t.Run(name, func(t *testing.T) {
			r := &relay{text: text}
			s := openURL(t, r.before(t, newURL(t)))
			must(t, s.Append(change("m", 0, "first")))
			batch := []*pendingAppend{
				{change: change("m", 1, "second"), alongside: []matchlog.Change{change("rematch", 0, "start")}},
				{change: change("m", 1, "rival")},
				{change: change("new", 0, "start")},
				{change: change("erased", 1, "late")},
			}
			r.cuts.Store(1)
			must(t, s.backend.commit(batch))
			if r.cuts.Load() > 0 {
				t.Fatal("nothing was cut")
			}
			for i, want := range []error{nil, matchlog.ErrConflict, nil, matchlog.ErrConflict} {
				wantError(t, batch[i].result, want)
			}
			wantLog(t, s, "m", "first", "second")
			wantLog(t, s, "rematch", "start")
			wantLog(t, s, "new", "start")
		})
	}
}

func TestAnOutcomeThatStaysUnknownIsNotAcknowledgedAndNotOverwritten(t *testing.T) {
	r := &relay{text: commitReply}
	s := openURL(t, r.before(t, newURL(t)))
	must(t, s.Append(change("m", 0, "first")))
	r.cuts.Store(2)
	wantError(t, s.Append(change("m", 1, "second")), matchlog.ErrUnavailable)
	wantError(t, s.Append(change("m", 1, "other")), matchlog.ErrConflict)
	wantLog(t, s, "m", "first", "second")
}

func TestAListenerHearsTheOthersAndKnowsWhenItMayHaveMissedSome(t *testing.T) {
	url := newURL(t)
	here, there, heard := openURL(t, url), openURL(t, url), make(chan string, 10)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	go here.Listen(ctx, func(match string) { heard <- match }, func() { heard <- "missed" })
	want := func(all ...string) {
		t.Helper()
		for _, want := range all {
			if got := <-heard; got != want {
				t.Fatalf("heard %s, want %s", got, want)
			}
		}
	}
	want("missed")
	must(t, here.Append(change("own", 0, "start")))
	wantError(t, there.Append(change("lost", 1, "late")), matchlog.ErrConflict)
	must(t, there.Append(change("a", 0, "start"), change("b", 0, "start")))
	must(t, there.Erase(ctx, "own"))
	_, err := there.Report(ctx, "server", map[string][]byte{"noted": []byte("here")})
	must(t, err)
	want("a", "b", "own", "noted")

	postgresCluster.Crash()
	wantError(t, there.Append(change("a", 1, "late")), matchlog.ErrUnavailable)
	wantError(t, there.Ping(ctx), matchlog.ErrUnavailable)
	wantError(t, there.Erase(ctx, "a"), matchlog.ErrUnavailable)
	postgresCluster.Restart(t)
	want("missed")
	must(t, there.Append(change("a", 1, "again")))
	want("a")
}
