// Package device is the site's back end inside a browser. It answers the routes
// that need no second device, with the same tables, bots and coach as a server.
// The page runs it twice: one worker keeps the matches, and the other thinks.
package device

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"runtime/debug"
	"strings"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
)

// Page is what the engine asks of the page that runs it.
type Page interface {
	// Append stores all the changes or none, and returns once they are durable.
	// It is false if a log is not at its change's After.
	Append(changes []Change) (stored bool, err error)
	Read(ctx context.Context, q ReadQuery) (StoredLog, error)
	// Suggest has the other worker answer SuggestRoute.
	Suggest(ctx context.Context, turn BotTurn) (move string, err error)
}

// Engine serves one page.
type Engine struct {
	hall   *table.Hall
	routes map[string]handler
	// thinking has room for one piece of long work.
	thinking chan struct{}
}

// New returns an engine, which runs until Close.
func New(page Page, logger *slog.Logger) *Engine {
	e := &Engine{routes: map[string]handler{}, thinking: make(chan struct{}, 1)}
	e.hall = table.NewHall(pageLog{page}, table.Alone(), pageBots{page}, logger)
	// A hidden page may be frozen at any moment, so its clocks stop at once.
	e.hall.Timing.PageLingers = 0
	e.addMatchRoutes()
	e.addListRoutes()
	e.addStudyRoutes()
	return e
}

// Close stops all clocks and bots.
func (e *Engine) Close() { e.hall.Close() }

// Refusal is an error in the form that the page reads, as a server's problems are.
type Refusal struct {
	Code    string        `json:"code"`
	Detail  string        `json:"detail"`
	Illegal *game.Illegal `json:"illegal,omitempty"`
}

// Serve answers a route such as "GET /site/puzzles/football?day=2026-01-31".
// A route that streams calls send for each part.
func (e *Engine) Serve(ctx context.Context, route string, body []byte, send func(part any) error) (reply any, refusal *Refusal) {
	defer func() {
		if cause := recover(); cause != nil {
			refusal = &Refusal{Code: "engine-failed", Detail: fmt.Sprintf("%v\n%s", cause, debug.Stack())}
		}
	}()
	route, rawQuery, _ := strings.Cut(route, "?")
	for pattern, handle := range e.routes {
		if values, matches := matchRoute(pattern, route, rawQuery); matches {
			reply, err := handle(ctx, request{values, body, send})
			return reply, refusalFor(err)
		}
	}
	return nil, &Refusal{Code: "no-such-route", Detail: "this needs a server"}
}

func refusalFor(err error) *Refusal {
	if refusal, ok := errors.AsType[*match.Refusal](err); ok {
		return &Refusal{refusal.Code, refusal.Message, refusal.Illegal}
	}
	if err != nil {
		return &Refusal{Code: "engine-failed", Detail: err.Error()}
	}
	return nil
}

type request struct {
	// values has the query, and the parts of the path that the pattern names.
	values url.Values
	body   []byte
	send   func(part any) error
}

type handler func(context.Context, request) (any, error)

// matchRoute reads patterns as net/http does, which is too large to download.
func matchRoute(pattern, route, rawQuery string) (values url.Values, matches bool) {
	wanted, got := strings.Split(pattern, "/"), strings.Split(route, "/")
	if len(wanted) != len(got) {
		return nil, false
	}
	values, _ = url.ParseQuery(rawQuery) // It keeps the pairs that it can read.
	for i, part := range wanted {
		if strings.HasPrefix(part, "{") {
			values.Set(strings.Trim(part, "{}"), got[i])
		} else if part != got[i] {
			return nil, false
		}
	}
	return values, true
}

// withBody makes a handler for a route whose body is JSON.
func withBody[In any](handle func(context.Context, request, In) (any, error)) handler {
	return func(ctx context.Context, r request) (any, error) {
		var in In
		if err := json.Unmarshal(r.body, &in); err != nil {
			return nil, match.Refuse(match.Invalid, "bad-request", "%v", err)
		}
		return handle(ctx, r, in)
	}
}
