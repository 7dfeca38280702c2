package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/store/sqlstore"
)

const problemType = "application/problem+json"

// Problem is an error in the form of RFC 9457.
type Problem struct {
	Title      string        `json:"title"`
	Status     int           `json:"status"`
	Code       string        `json:"code" doc:"A stable name for the cause."`
	Detail     string        `json:"detail"`
	Illegal    *game.Illegal `json:"illegal,omitempty" doc:"The rule that a move breaks."`
	RetryAfter int           `json:"retry_after,omitempty" doc:"Seconds to wait."`
}

func init() {
	// huma has only this global for the form of the errors that it makes itself.
	huma.NewError = func(status int, message string, causes ...error) huma.StatusError {
		if cause := errors.Join(causes...); cause != nil {
			message = fmt.Sprintf("%s: %.200s", message, cause)
		}
		// 422 is for what was understood and is illegal, which is judged last.
		if status == http.StatusUnprocessableEntity {
			status = http.StatusBadRequest
		}
		return newProblem(status, "bad-request", message)
	}
}

func newProblem(status int, code, detail string) *Problem {
	return &Problem{Title: http.StatusText(status), Status: status, Code: code, Detail: detail}
}

func (p *Problem) Error() string { return p.Detail }

// GetStatus implements huma.StatusError.
func (p *Problem) GetStatus() int { return p.Status }

// ContentType implements huma.ContentTypeFilter.
func (p *Problem) ContentType(string) string { return problemType }

// GetHeaders implements huma.HeadersError.
func (p *Problem) GetHeaders() http.Header {
	header := http.Header{}
	if p.RetryAfter > 0 {
		header.Set("Retry-After", strconv.Itoa(p.RetryAfter))
	}
	if p.Status == http.StatusUnauthorized {
		header.Set("WWW-Authenticate", "Bearer")
	}
	return header
}

func writeProblem(w http.ResponseWriter, p *Problem) {
	for name, values := range p.GetHeaders() {
		w.Header().Set(name, strings.Join(values, ", "))
	}
	w.Header().Set("Content-Type", problemType)
	w.WriteHeader(p.Status)
	_ = json.NewEncoder(w).Encode(p)
}

var refusalStatus = map[match.RefusalKind]int{
	match.NotFound:     http.StatusNotFound,
	match.Unidentified: http.StatusUnauthorized,
	match.Forbidden:    http.StatusForbidden,
	match.Stale:        http.StatusConflict,
	match.Invalid:      http.StatusUnprocessableEntity,
	match.TooMany:      http.StatusTooManyRequests,
}

var errUnavailable = &Problem{
	Title: http.StatusText(http.StatusServiceUnavailable), Status: http.StatusServiceUnavailable, Code: "unavailable", RetryAfter: 1,
	Detail: "the database cannot be reached just now; send the request again, and an action with the same id",
}

// problemFor says what went wrong. The words of an unexpected error go only to the log.
func (s *server) problemFor(ctx context.Context, err error) *Problem {
	if problem, ok := errors.AsType[*Problem](err); ok {
		return problem
	}
	if refusal, ok := errors.AsType[*match.Refusal](err); ok {
		problem := newProblem(refusalStatus[refusal.Kind], refusal.Code, refusal.Message)
		problem.Illegal = refusal.Illegal
		return problem
	}
	if errors.Is(err, identity.ErrBadToken) {
		return newProblem(http.StatusUnauthorized, "bad-token", err.Error())
	}
	if errors.Is(err, identity.ErrDeleted) {
		return newProblem(http.StatusGone, "profile-deleted", err.Error())
	}
	if errors.Is(err, identity.ErrTooManyPlayers) {
		return newProblem(http.StatusUnprocessableEntity, "too-many-devices", err.Error())
	}
	// The hall has logged the cause of a bare ErrUnavailable.
	if ctx.Err() == nil && err != matchlog.ErrUnavailable && s.failures.isNew(err.Error()) { //nolint:errorlint
		s.Log.Error("a request failed", "error", err)
	}
	switch {
	case errors.Is(err, matchlog.ErrUnavailable), errors.Is(err, matchlog.ErrRewound), errors.Is(err, matchlog.ErrConflict):
		return errUnavailable
	case errors.Is(err, sqlstore.ErrFull):
		return newProblem(http.StatusInsufficientStorage, "disk-full", "nothing was changed: "+sqlstore.ErrFull.Error())
	case errors.Is(err, sqlstore.ErrUnwritable):
		return newProblem(http.StatusInsufficientStorage, "disk-unwritable", "nothing was changed: "+sqlstore.ErrUnwritable.Error())
	}
	return newProblem(http.StatusInternalServerError, "internal", "the server failed; its log has the cause")
}
