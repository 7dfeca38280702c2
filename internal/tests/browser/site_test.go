package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/cryptotest"
	"time"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/store/sqlstore"
	"github.com/playfield/playfield/internal/ui/server"
	"github.com/playfield/playfield/internal/ui/site"
	"github.com/playfield/playfield/web"
)

// hostName leads to loopback in the test browser. Under it, as on a home
// network, pages get no crypto.subtle and no clipboard.
const hostName = "playfield.lan"

// secureHostName counts as HTTPS does, so pages get a service worker.
const secureHostName = "playfield.localhost"

// testSite is a real server with seeded dice.
type testSite struct {
	t        *testing.T
	config   server.Config
	devices  atomic.Int64
	arranged int

	mu      sync.Mutex
	handler http.Handler
}

var bundle = sync.OnceValues(func() (*site.Site, error) { return site.New(web.Files, site.Settings{OpenTables: true}) })

// brisk shortens the server's waits, whose real lengths the table's tests check in fake time.
var brisk = table.Timing{PageLingers: 500 * time.Millisecond, LongAbsence: 500 * time.Millisecond}

func newSite(t *testing.T, seed uint64) *testSite {
	t.Helper()
	needChromium(t)
	cryptotest.SetGlobalRandom(t, seed)
	return newUnseededSite(t)
}

// newUnseededSite is for parallel tests, which cannot each have a seed, and so must not depend on dice.
func newUnseededSite(t *testing.T) *testSite {
	t.Helper()
	s := &testSite{t: t}
	s.config = server.Config{Limits: server.DefaultLimits(), OpenTables: true, Log: slog.New(slog.NewTextHandler(t.Output(), nil))}
	var err error
	s.config.Site, err = bundle()
	must(t, err)
	s.config.Store, err = sqlstore.Open(t.Context(), filepath.Join(t.TempDir(), "playfield.db"))
	must(t, err)
	s.start()
	t.Cleanup(func() {
		s.config.Close()
		must(t, s.config.Store.Close())
	})
	return s
}

func (s *testSite) start() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.config.Club = club.Open(s.config.Store, 0, s.config.Log)
	s.config.Hall.Timing = brisk
	s.handler = server.New(s.config)
}

// restart forgets all that is not in the database.
func (s *testSite) restart() {
	s.config.Close()
	s.start()
}

func (s *testSite) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	handler := s.handler
	s.mu.Unlock()
	handler.ServeHTTP(w, r)
}

// get asks the API as a watcher would.
func get[T any](s *testSite, path string) (reply T) {
	s.t.Helper()
	must(s.t, json.Unmarshal([]byte(s.text(path)), &reply))
	return reply
}

func (s *testSite) text(path string) string {
	s.t.Helper()
	response := httptest.NewRecorder()
	s.ServeHTTP(response, httptest.NewRequest(http.MethodGet, "http://localhost/api/v1/matches/"+path, nil))
	if response.Code != http.StatusOK {
		s.t.Fatalf("GET %s: %s", path, response.Body)
	}
	return response.Body.String()
}

// network is one device's way to the site, which a test can break.
type network struct {
	url string

	mu                 sync.Mutex
	connections        []net.Conn
	down, blockSockets bool
	// loseReplies is how many posted actions and logs will take effect without their sender hearing of it.
	loseReplies int
	// requests has the method and the last part of the path of each request that got through.
	requests []string
	socket   *mutableConn
}

// mutableConn drops what the server writes once it is muted, as a bad signal can.
type mutableConn struct {
	net.Conn
	muted atomic.Bool
}

func (c *mutableConn) Write(p []byte) (int, error) {
	if c.muted.Load() {
		return len(p), nil
	}
	return c.Conn.Write(p)
}

type mutableListener struct{ net.Listener }

func (l mutableListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	return &mutableConn{Conn: conn}, err
}

func (s *testSite) connect() *network {
	n := &network{}
	front := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { n.forward(s, w, r) }))
	requests, endRequests := context.WithCancel(context.Background())
	front.Config.BaseContext = func(net.Listener) context.Context { return requests }
	front.Config.ConnState = func(connection net.Conn, state http.ConnState) {
		if state == http.StateNew {
			n.change(func() { n.connections = append(n.connections, connection) })
		}
		if state == http.StateHijacked {
			n.change(func() { n.socket = connection.(*mutableConn) })
		}
	}
	front.Listener = mutableListener{front.Listener}
	front.Start()
	s.t.Cleanup(func() {
		n.cut()
		front.Close()
		endRequests()
	})
	n.url = fmt.Sprintf("http://%s:%d", hostName, front.Listener.Addr().(*net.TCPAddr).Port)
	return n
}

func (n *network) forward(to http.Handler, w http.ResponseWriter, r *http.Request) {
	var blocked, lost bool
	n.change(func() {
		blocked = n.down || n.blockSockets && r.Header.Get("Upgrade") != ""
		if lost = !blocked && n.loseReplies > 0 && (strings.HasSuffix(r.URL.Path, "/actions") || r.URL.Path == "/site/matches"); lost {
			n.loseReplies--
		}
		if !blocked {
			n.requests = append(n.requests, r.Method+" "+path.Base(r.URL.Path))
		}
	})
	if lost {
		to.ServeHTTP(httptest.NewRecorder(), r)
	}
	if blocked || lost {
		_, _ = io.Copy(io.Discard, r.Body)
		panic(http.ErrAbortHandler)
	}
	to.ServeHTTP(w, r)
}

func (n *network) change(change func()) {
	n.mu.Lock()
	defer n.mu.Unlock()
	change()
}

func (n *network) cut() {
	n.change(func() {
		for _, connection := range n.connections {
			_ = connection.Close()
		}
		n.down, n.connections = true, nil
	})
}

// takeRequests returns the requests since the last call.
func (n *network) takeRequests() (requests []string) {
	n.change(func() { requests, n.requests = n.requests, nil })
	return requests
}

func (n *network) mend() { n.change(func() { n.down = false }) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
