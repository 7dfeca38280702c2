package device

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/cryptotest"
	"testing/synctest"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/store/sqlstore"
	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/ui/server"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

// backend is a server or a device, as one player's page sees it.
type backend struct {
	*testing.T
	// call returns a route's answer as text, or the code of its refusal.
	call func(route string, body any) (answer, code string)
	// follow keeps the player present until stop, or the end of the test.
	follow func(id string) (stop func())
	// client has no token. A device has none.
	client servertest.Client
}

// inFakeTime gives each run the same clock and the same randomness.
func inFakeTime(t *testing.T, name string, test func(t *testing.T)) {
	t.Run(name, func(t *testing.T) {
		cryptotest.SetGlobalRandom(t, 1)
		synctest.Test(t, test)
	})
}

const token = "ada-ada-ada-ada-ada-ada"

func newServer(t *testing.T) backend {
	store, err := sqlstore.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"))
	check.NoError(t, err)
	config := server.Config{Store: store, Limits: server.DefaultLimits(), Log: slog.New(slog.NewTextHandler(t.Output(), nil))}
	config.Club = club.Open(store, 0, config.Log)
	listener, client := servertest.Pipes(t)
	site := &http.Server{Handler: server.New(config)}
	go func() { _ = site.Serve(listener) }()
	t.Cleanup(func() {
		config.Close()
		check.NoError(t, errors.Join(site.Close(), store.Close()))
	})
	return backend{
		T: t, client: client,
		call: func(route string, body any) (string, string) {
			reply := client.As(token).Send(t, route, body)
			if reply.Status < http.StatusBadRequest {
				return reply.Body, ""
			}
			return "", decode[server.Problem](t, reply.Body).Code
		},
		// A socket would draw its masks from the seeded randomness.
		follow: func(id string) func() {
			table, err := config.Hall.Open(t.Context(), id)
			check.NoError(t, err)
			return table.Watch(identity.Hash(token)).Close
		},
	}
}

// fakePage does in memory what web/src/device does.
type fakePage struct {
	thinker *Engine
	mu      sync.Mutex
	logs    map[string]StoredLog
}

func (p *fakePage) Append(changes []Change) (bool, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, c := range changes {
		if p.logs[c.ID].Seq != c.After {
			return false, nil
		}
	}
	for _, c := range changes {
		log := p.logs[c.ID]
		if c.After == 0 {
			log.ID, log.Format, log.Secret = c.ID, c.Format, c.Secret
		}
		log.Events, log.Seq = append(log.Events, c.Events...), c.After+len(c.Events)
		p.logs[c.ID] = log
	}
	return true, nil
}

func (p *fakePage) Read(_ context.Context, q ReadQuery) (StoredLog, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	log := p.logs[q.ID]
	log.Events = log.Events[min(q.After, log.Seq):]
	return log, nil
}

func (p *fakePage) Suggest(ctx context.Context, turn BotTurn) (string, error) {
	move, refusal := p.thinker.Serve(ctx, SuggestRoute, []byte(encode(turn)), nil)
	if refusal != nil {
		return "", errors.New(refusal.Detail)
	}
	return move.(string), nil
}

func newDevice(t *testing.T) (backend, *fakePage) {
	logger, page := slog.New(slog.NewTextHandler(t.Output(), nil)), &fakePage{logs: map[string]StoredLog{}}
	keeper := New(page, logger)
	page.thinker = New(nil, logger)
	t.Cleanup(keeper.Close)
	t.Cleanup(page.thinker.Close)
	return backend{
		T: t,
		call: func(route string, body any) (answer, code string) {
			send := func(part any) error {
				answer += encode(part)
				return nil
			}
			reply, refusal := keeper.Serve(t.Context(), route, []byte(encode(body)), send)
			if refusal != nil {
				if strings.Contains(refusal.Detail, "\ngoroutine ") {
					t.Errorf("%s panics: %s", route, refusal.Detail)
				}
				return "", refusal.Code
			}
			return answer + encode(reply), ""
		},
		follow: func(id string) func() {
			ctx, stop := context.WithCancel(t.Context())
			go keeper.Serve(ctx, servertest.Route("GET", id, "/live"), nil, func(any) error { return nil })
			return stop
		},
	}, page
}

// encode gives JSON as a server writes it. Text is sent as it is.
func encode(value any) string {
	if text, isText := value.(string); isText || value == nil {
		return text
	}
	return servertest.Encode(value) + "\n"
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	check.NoError(t, json.Unmarshal([]byte(text), &value))
	return value
}

func get[T any](b backend, route string, body any) T {
	b.Helper()
	answer, code := b.call(route, body)
	if code != "" {
		b.Fatalf("%s: %s", route, code)
	}
	return decode[T](b.T, answer)
}
