package server

import (
	"context"
	"encoding/json"
	"io"
	"net/http"

	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
)

// importPath takes a match that was played on a device.
const importPath = "/site/matches"

func (s *server) serveImport(w http.ResponseWriter, r *http.Request) {
	if err := s.importMatch(r.Context(), r.Body); err != nil {
		writeProblem(w, s.problemFor(r.Context(), err))
		return
	}
	w.WriteHeader(http.StatusNoContent)
}

func (s *server) importMatch(ctx context.Context, body io.Reader) error {
	if limited := s.quotas.matches.take(callerOf(ctx).address); limited != nil {
		return limited
	}
	player, err := s.player(ctx)
	if err != nil {
		return err
	}
	if player == "" {
		return table.ErrNoToken
	}
	var transfer table.Transfer
	if err := json.NewDecoder(body).Decode(&transfer); err != nil {
		return newProblem(http.StatusBadRequest, "bad-request", "the body is not a match's log: "+err.Error())
	}
	events, err := transfer.Decode(player)
	if err == nil {
		events, err = match.Rejudge(events, transfer.Secret)
	}
	if err == nil && events[len(events)-1].Result == nil {
		err = s.checkOpenMatches(ctx, player)
	}
	if err != nil {
		return err
	}
	return s.Hall.Import(ctx, transfer.ID, transfer.Secret, events)
}
