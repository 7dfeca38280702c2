package connect

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/cryptotest"
	"time"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/store/sqlstore"
	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/tests/fakebot"
	"github.com/playfield/playfield/internal/tools/arena"
	"github.com/playfield/playfield/internal/ui/server"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

func TestMain(m *testing.M) { fakebot.Main(m, beProgram) }

func beProgram(manner string) {
	lines := bufio.NewReader(os.Stdin)
	for line, err := lines.ReadString('\n'); err == nil; line, err = lines.ReadString('\n') {
		switch forfeit := match.Forfeit(manner); {
		case !strings.HasPrefix(line, "go "):
			fmt.Println("ok")
		case forfeit == match.ForfeitDied:
			os.Exit(3)
		case forfeit == match.ForfeitNonsense:
			fmt.Println("thinking\x1b[2J")
		case forfeit == match.ForfeitIllegal:
			fmt.Println("best =a1")
		}
	}
}

// site is a real server that takes outside bots, and a person who plays there.
type site struct {
	*testing.T
	config  server.Config
	handler atomic.Pointer[server.Handler]
	server  *httptest.Server
	ada     servertest.Client
}

func newSite(t *testing.T) *site {
	cryptotest.SetGlobalRandom(t, 1)
	store, err := sqlstore.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"))
	check.NoError(t, err)
	s := &site{T: t, config: server.Config{
		Store: store, Log: slog.New(slog.DiscardHandler), Limits: server.DefaultLimits(), OutsideBots: true, BotKey: "sesame",
	}}
	s.start()
	s.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { s.handler.Load().ServeHTTP(w, r) }))
	s.ada = servertest.Client{URL: s.server.URL, Token: "ada-ada-ada-ada-ada-ada"}
	t.Cleanup(func() {
		s.server.Close()
		s.config.Close()
		check.NoError(t, store.Close())
	})
	return s
}

func (s *site) start() {
	s.config.Club = club.Open(s.config.Store, 0, s.config.Log)
	s.config.Hall.Timing.BotPace = 0
	s.handler.Store(new(server.New(s.config)))
}

// restart forgets all that is not in the database.
func (s *site) restart() {
	old := s.handler.Load()
	s.config.Close()
	s.start()
	old.CloseSockets()
}

// owner sees what a connected bot prints.
type owner struct {
	t     *testing.T
	lines chan string
	stop  func()
}

func (o owner) Write(line []byte) (int, error) {
	o.lines <- string(line)
	return len(line), nil
}

// read waits for a line with some text.
func (o owner) read(text string) {
	o.t.Helper()
	for passed := ""; ; {
		select {
		case line := <-o.lines:
			if passed += line; strings.Contains(line, text) {
				return
			}
		case <-time.After(30 * time.Second):
			o.t.Fatalf("the owner was not told %q, but:\n%s", text, passed)
		}
	}
}

func (s *site) botConfig(manner string) Config {
	player, err := arena.ParseProgram("exec,level=1:" + fakebot.Command(s, manner))
	check.NoError(s, err)
	config := Config{
		Site: s.server.URL, Token: "kicker-kicker-kicker-kicker", Key: "sesame", Name: "Kicker",
		Player: player, Jobs: 1, Timeout: time.Minute, Out: io.Discard,
	}
	if manner == string(match.ForfeitHung) {
		config.Timeout = 50 * time.Millisecond
	}
	return config
}

// connect returns once Kicker can be picked.
func (s *site) connect(manner string) owner {
	s.Helper()
	ctx, cancel := context.WithCancel(s.Context())
	var running sync.WaitGroup
	o := owner{s.T, make(chan string, 100), func() {
		cancel()
		running.Wait()
	}}
	config := s.botConfig(manner)
	config.Out = o
	running.Go(func() {
		if err := Run(ctx, config); err != nil {
			s.Error(err)
		}
	})
	s.Cleanup(o.stop)
	o.read("connected as Kicker")
	return o
}

// await returns a match once it is Ada's turn, or over.
func (s *site) await(id string) table.View {
	s.Helper()
	socket := s.ada.Follow(s, id, "view=true")
	defer func() { _ = socket.CloseNow() }()
	for {
		if view := socket.Next().Match; view.Result != nil || view.Status == match.StatusPlaying && view.Turn == view.You[0] {
			return view
		}
	}
}

// play makes up to so many of Ada's actions in each match by turns, and returns the matches after the bot's replies.
func (s *site) play(actions int, views ...table.View) []table.View {
	s.Helper()
	for ; actions >= 0; actions-- {
		over := 0
		for i, view := range views {
			if views[i] = s.await(view.ID); views[i].Result != nil {
				over++
			} else if actions > 0 {
				s.ada.Step(s, views[i])
			}
		}
		if over == len(views) {
			break
		}
	}
	return views
}
