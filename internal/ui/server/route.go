package server

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
)

// reply is a response that has only a body.
type reply[T any] struct{ Body T }

// InMatch is the input of a route under one match.
type InMatch struct {
	ID string `path:"id"`
}

// route registers an operation such as "GET /path". Those outside /api serve
// only the site, and stay out of the OpenAPI file.
func route[In, Out any](s *server, api huma.API, pattern, id, summary string, handle func(context.Context, *In) (*Out, error)) {
	method, path, _ := strings.Cut(pattern, " ")
	operation := huma.Operation{
		Method: method, Path: path, OperationID: id, Summary: summary,
		Hidden:   !strings.HasPrefix(path, "/api/"),
		Security: []map[string][]string{{"token": {}}, {}},
		// The tables check bodies, so that refusals come in the documented order.
		SkipValidateBody: true,
	}
	if id == createMatchID || id == createTournamentID {
		operation.DefaultStatus = http.StatusCreated
	}
	huma.Register(api, operation, func(ctx context.Context, in *In) (*Out, error) {
		out, err := handle(ctx, in)
		if err != nil {
			return nil, s.problemFor(ctx, err)
		}
		return out, nil
	})
}

// caller is who sent a request, as far as the request itself tells.
type caller struct {
	address  string
	token    string
	password string
}

type callerKey struct{}

func callerOf(ctx context.Context) caller {
	c, _ := ctx.Value(callerKey{}).(caller)
	return c
}

// tokenHeader is the page's, which leaves Authorization to a proxy that asks for a password.
const tokenHeader = "Playfield-Token"

// tokenOf takes a program's token with or without Bearer. Any other scheme is meant for a proxy.
func tokenOf(r *http.Request) string {
	if token := r.Header.Get(tokenHeader); token != "" {
		return token
	}
	switch scheme, token, hasScheme := strings.Cut(strings.TrimSpace(r.Header.Get("Authorization")), " "); {
	case strings.EqualFold(scheme, "Bearer"):
		return strings.TrimSpace(token)
	case hasScheme:
		return ""
	default:
		return scheme
	}
}

func (s *server) person(ctx context.Context) (identity.Person, error) {
	return identity.Find(ctx, s.Store, callerOf(ctx).token)
}

// playerOrNew makes a player for a caller without a token, and returns the new token too.
func (s *server) playerOrNew(ctx context.Context) (player, fresh string, err error) {
	token := callerOf(ctx).token
	if token == "" {
		fresh = identity.NewToken()
		token = fresh
	}
	person, err := identity.Find(ctx, s.Store, token)
	return person.ID, fresh, err
}

// open returns a match's table. An id that leads nowhere counts as a guess.
func (s *server) open(ctx context.Context, id string) (*table.Table, error) {
	t, err := s.Hall.Open(ctx, strings.ToLower(id))
	return t, s.countGuess(ctx, err)
}

// countGuess passes an error on, unless it is one wrong id too many.
func (s *server) countGuess(ctx context.Context, err error) error {
	if refusal, ok := errors.AsType[*match.Refusal](err); ok && refusal.Kind == match.NotFound {
		if limited := s.quotas.guesses.take(callerOf(ctx).address); limited != nil {
			return limited
		}
	}
	return err
}

// openAs returns a match's table, and the player as whom the caller acts in it.
func (s *server) openAs(ctx context.Context, id string) (*table.Table, string, error) {
	t, err := s.open(ctx, id)
	if err != nil {
		return nil, "", err
	}
	person, err := s.person(ctx)
	return t, person.In(t.Match()), err
}
