package server

import (
	"context"
	"encoding/json"
	"io"
	"net/http"

	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
)

// importPath takes a match that was played on a device. With existing=true, it takes only the rest of one that it has.
const importPath = "/site/matches"

// eventsPerMatch is how many events of an import count as one new match against its limit.
const eventsPerMatch = 500

func (s *server) serveImport(w http.ResponseWriter, r *http.Request) {
	if err := s.importMatch(r.Context(), r.Body, r.URL.Query().Get("existing") == "true"); err != nil {
		writeProblem(w, s.problemFor(r.Context(), err))
		return
	}
	w.WriteHeader(http.StatusNoContent)
}

func (s *server) importMatch(ctx context.Context, body io.Reader, onlyExisting bool) error {
	if err := s.checkPassword(ctx); err != nil {
		return err
	}
	person, err := s.person(ctx)
	if err != nil {
		return err
	}
	// A log is extended by the player who began it, whom a link must not change.
	player := person.Own
	if player == "" {
		return match.ErrNoToken
	}
	var log struct {
		table.Transfer
		// Tokens prove the owners of seats.
		Tokens []string `json:"tokens"`
	}
	if err := json.NewDecoder(body).Decode(&log); err != nil {
		return newProblem(http.StatusBadRequest, "bad-request", "the body is not a match's log: "+err.Error())
	}
	for range 1 + len(log.Events)/eventsPerMatch {
		if limited := s.quotas.matches.take(callerOf(ctx).address); limited != nil {
			return limited
		}
	}
	events, err := log.Decode(player)
	if err == nil && onlyExisting {
		_, err = s.Hall.ReadView(ctx, log.ID, player) // Opening it would start its bots.
	}
	if err == nil {
		events, err = match.Rejudge(events, log.Secret)
	}
	if err == nil {
		err = s.proveOwners(ctx, events, person, log.Tokens)
	}
	if err == nil && events[len(events)-1].Result == nil {
		err = s.checkRoomFor(ctx, player, events[0].Setup)
	}
	if err != nil {
		return err
	}
	return s.Hall.Import(ctx, log.ID, log.Secret, events)
}

// checkRoomFor holds an unfinished match to the limits for new ones.
func (s *server) checkRoomFor(ctx context.Context, player string, setup *match.Setup) error {
	for _, sitter := range setup.Sitters {
		if sitter.Kind == match.Bot && s.botsBusy() {
			return errBotsBusy
		}
	}
	return s.checkOpenMatches(ctx, player)
}
