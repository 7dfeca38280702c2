package server

import (
	"context"
	"encoding/json"
	"net/http"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/live/table"
)

// session answers the messages of one socket, for the player that it has named.
type session struct {
	server  *server
	table   *table.Table
	watcher *table.Watcher
	player  string
}

// answer gives no reply to a token that is accepted. A token that is refused only
// for now is fatal, since on an open socket its player would stay an onlooker.
func (s *session) answer(ctx context.Context, text []byte) (reply *SocketMessage, fatal bool) {
	var in ClientMessage
	err := json.Unmarshal(text, &in)
	if refused := s.server.quotas.requests.take(callerOf(ctx).address); refused != nil {
		err = refused
	} else if err != nil {
		err = newProblem(http.StatusBadRequest, "bad-request", "a message is a JSON object: "+err.Error())
	} else {
		reply, err = s.handle(ctx, in)
	}
	if err == nil {
		return reply, false
	}
	problem := s.server.problemFor(ctx, err)
	temporary := problem.Status == http.StatusTooManyRequests || problem.Status >= http.StatusInternalServerError
	return &SocketMessage{Type: "error", ID: in.ID, Problem: problem}, in.Token != nil && temporary
}

func (s *session) handle(ctx context.Context, in ClientMessage) (*SocketMessage, error) {
	if in.Token != nil {
		player, err := identity.Player(ctx, s.server.Store, *in.Token)
		if err != nil {
			return nil, err
		}
		s.player = player
		s.watcher.Identify(player)
		if in.Action.Action == "" {
			return nil, nil
		}
	}
	switch in.Action.Action {
	case "ping":
		return &SocketMessage{Type: "pong", ID: in.ID}, nil
	case "choices":
		choices, err := s.server.choices(ctx, s.table.Match(), in.Begun)
		return &SocketMessage{Type: "choices", ID: in.ID, Choices: &choices}, err
	}
	if err := s.server.checkLimits(ctx, s.table, s.player, in.Action); err != nil {
		return nil, err
	}
	return &SocketMessage{Type: "ack", ID: in.ID}, s.table.Submit(ctx, s.player, in.Action)
}
