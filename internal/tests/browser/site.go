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

// HostName leads to loopback in the test browser. Under it, as on a home
// network, pages get no crypto.subtle and no clipboard.
const HostName = "playfield.lan"

// SecureHostName counts as HTTPS does, so pages get a service worker.
const SecureHostName = "playfield.localhost"

// Site is a real server with seeded dice.
type Site struct {
	T        *testing.T
	Config   server.Config
	devices  atomic.Int64
	arranged int

	mu      sync.Mutex
	Handler http.Handler
}

var Bundle = sync.OnceValues(func() (*site.Site, error) {
	return site.New(web.Files, site.Settings{OpenTables: true, OutsideBots: true})
})

// brisk shortens the server's waits, whose real lengths the table's tests check in fake time.
var brisk = table.Timing{PageLingers: 500 * time.Millisecond, LongAbsence: 500 * time.Millisecond}

func NewSite(t *testing.T, seed uint64) *Site {
	t.Helper()
	NeedChromium(t)
	cryptotest.SetGlobalRandom(t, seed)
	return NewUnseededSite(t)
}

// NewUnseededSite is for parallel tests, which cannot each have a seed, and so must not depend on dice.
func NewUnseededSite(t *testing.T) *Site {
	t.Helper()
	s := &Site{T: t}
	s.Config = server.Config{Limits: server.DefaultLimits(), OpenTables: true, OutsideBots: true, Log: slog.New(slog.NewTextHandler(t.Output(), nil))}
	var err error
	s.Config.Site, err = Bundle()
	Must(t, err)
	s.Config.Store, err = sqlstore.Open(t.Context(), filepath.Join(t.TempDir(), "playfield.db"))
	Must(t, err)
	s.start()
	t.Cleanup(func() {
		s.Config.Close()
		Must(t, s.Config.Store.Close())
	})
	return s
}

func (s *Site) start() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.Config.Club = club.Open(s.Config.Store, 0, s.Config.Log)
	s.Config.Hall.Timing = brisk
	s.Handler = server.New(s.Config)
}

// Restart forgets all that is not in the database.
func (s *Site) Restart() {
	s.Config.Close()
	s.start()
}

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	handler := s.Handler
	s.mu.Unlock()
	handler.ServeHTTP(w, r)
}

// Get asks the API as a watcher would.
func Get[T any](s *Site, path string) (reply T) {
	s.T.Helper()
	Must(s.T, json.Unmarshal([]byte(s.Text(path)), &reply))
	return reply
}

func (s *Site) Text(path string) string {
	s.T.Helper()
	response := httptest.NewRecorder()
	s.ServeHTTP(response, httptest.NewRequest(http.MethodGet, "http://localhost/api/v1/matches/"+path, nil))
	if response.Code != http.StatusOK {
		s.T.Fatalf("GET %s: %s", path, response.Body)
	}
	return response.Body.String()
}

// Network is one device's way to the site, which a test can break.
type Network struct {
	URL string

	mu                 sync.Mutex
	connections        []net.Conn
	Down, BlockSockets bool
	// LoseReplies is how many posted actions and logs will take effect without their sender hearing of it.
	LoseReplies int
	// requests has the method and the last part of the path of each request that got through.
	requests []string
	Socket   *mutableConn
}

// mutableConn drops what the server writes once it is muted, as a bad signal can.
type mutableConn struct {
	net.Conn
	Muted atomic.Bool
}

func (c *mutableConn) Write(p []byte) (int, error) {
	if c.Muted.Load() {
		return len(p), nil
	}
	return c.Conn.Write(p)
}

type mutableListener struct{ net.Listener }

func (l mutableListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	return &mutableConn{Conn: conn}, err
}

func (s *Site) Connect() *Network {
	n := &Network{}
	front := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { n.forward(s, w, r) }))
	requests, endRequests := context.WithCancel(context.Background())
	front.Config.BaseContext = func(net.Listener) context.Context { return requests }
	front.Config.ConnState = func(connection net.Conn, state http.ConnState) {
		if state == http.StateNew {
			n.Change(func() { n.connections = append(n.connections, connection) })
		}
		if state == http.StateHijacked {
			n.Change(func() { n.Socket = connection.(*mutableConn) })
		}
	}
	front.Listener = mutableListener{front.Listener}
	front.Start()
	s.T.Cleanup(func() {
		n.cut()
		front.Close()
		endRequests()
	})
	n.URL = fmt.Sprintf("http://%s:%d", HostName, front.Listener.Addr().(*net.TCPAddr).Port)
	return n
}

func (n *Network) forward(to http.Handler, w http.ResponseWriter, r *http.Request) {
	var blocked, lost bool
	n.Change(func() {
		blocked = n.Down || n.BlockSockets && r.Header.Get("Upgrade") != ""
		if lost = !blocked && n.LoseReplies > 0 && (strings.HasSuffix(r.URL.Path, "/actions") || r.URL.Path == "/site/matches"); lost {
			n.LoseReplies--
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

func (n *Network) Change(change func()) {
	n.mu.Lock()
	defer n.mu.Unlock()
	change()
}

func (n *Network) cut() {
	n.Change(func() {
		for _, connection := range n.connections {
			_ = connection.Close()
		}
		n.Down, n.connections = true, nil
	})
}

// TakeRequests returns the requests since the last call.
func (n *Network) TakeRequests() (requests []string) {
	n.Change(func() { requests, n.requests = n.requests, nil })
	return requests
}

func (n *Network) Mend() { n.Change(func() { n.Down = false }) }

func Must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
