package server

import (
	"context"
	"encoding/json"
	"net/http"
	"strconv"

	"github.com/danielgtaylor/huma/v2"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
)

func (s *server) addLiveRoute(api huma.API, mux *http.ServeMux) {
	mux.HandleFunc("GET "+matchPath+"/live", s.serveLive)
	api.OpenAPI().AddOperation(&huma.Operation{
		Method: http.MethodGet, Path: matchPath + "/live", OperationID: "followMatch",
		Summary: "WebSocket: every event after a seq, then new ones",
		Description: `After a first message {"token": …} it takes actions, and answers each with an ack or an error. ` +
			`With view=true it waits for that first message, and sends updates in place of single events. ` +
			`With patch=true it sends one such update, and from then on only what has changed.`,
		Parameters: []*huma.Param{
			{Name: "id", In: "path", Required: true, Schema: &huma.Schema{Type: huma.TypeString}},
			{Name: "since", In: "query", Schema: &huma.Schema{Type: huma.TypeInteger}},
			{Name: "view", In: "query", Schema: &huma.Schema{Type: huma.TypeBoolean}},
			{Name: "patch", In: "query", Schema: &huma.Schema{Type: huma.TypeBoolean}},
		},
		Responses: map[string]*huma.Response{"101": {Description: "Switching Protocols"}},
	})
}

func (s *server) serveLive(w http.ResponseWriter, r *http.Request) {
	s.serveSocket(w, r, func() (func(context.Context, connection), error) {
		query := r.URL.Query()
		since, badSince := strconv.Atoi(query.Get("since"))
		t, player, err := s.openAs(r.Context(), r.PathValue("id"))
		if err == nil && (badSince != nil && query.Has("since") || since < 0) {
			err = newProblem(http.StatusBadRequest, "bad-request", "since is a seq, from 0 up")
		}
		k := &socket{
			lock: make(chan struct{}, 1), session: session{server: s, table: t, player: player}, stream: stream{mode: modeOf(query), since: since},
		}
		return k.serve, err
	})
}

// session answers the messages of one socket, for the player that it has named.
type session struct {
	server  *server
	table   *table.Table
	watcher *table.Watcher
	player  string
	sight   sight
}

// answer gives no reply to a token that is accepted. A token that is refused only
// for now is fatal, since on an open socket its player would stay an onlooker.
func (s *session) answer(ctx context.Context, text []byte) (reply *SocketMessage, fatal bool) {
	in, err := s.server.readMessage(ctx, text)
	if err == nil {
		reply, err = s.handle(ctx, in)
	}
	if err == nil {
		return reply, false
	}
	problem := s.server.problemFor(ctx, err)
	temporary := problem.Status == http.StatusTooManyRequests || problem.Status >= http.StatusInternalServerError
	return &SocketMessage{Type: "error", ID: in.ID, Problem: problem}, in.Token != nil && temporary
}

// readMessage counts a socket's message as a request. Even a refused one gives its id.
func (s *server) readMessage(ctx context.Context, text []byte) (in ClientMessage, err error) {
	if err = json.Unmarshal(text, &in); err != nil {
		err = newProblem(http.StatusBadRequest, "bad-request", "a message is a JSON object: "+err.Error())
	}
	if refused := s.quotas.requests.take(callerOf(ctx).address); refused != nil {
		return in, refused
	}
	return in, err
}

func (s *session) handle(ctx context.Context, in ClientMessage) (*SocketMessage, error) {
	if in.Token != nil {
		person, err := identity.Find(ctx, s.server.Store, *in.Token)
		if err != nil {
			return nil, err
		}
		s.player = person.In(s.table.Match())
		s.watcher.Identify(s.player)
	}
	if in.Token != nil || in.Looking != nil {
		s.sight.update(s.server.Hall, s.player, s.table.ID(), in.Looking)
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

// ClientMessage is what a socket takes: a token, an action, a ping or a request for choices.
type ClientMessage struct {
	Token   *string `json:"token,omitempty"`
	Looking *bool   `json:"looking,omitempty" doc:"Whether the page is in sight."`
	match.Action
	Begun string `json:"begun,omitempty" doc:"With choices in football, the run that the kicks are to follow."`
}

// SocketMessage is anything that a socket sends, except a single event.
type SocketMessage struct {
	Type    string            `json:"type" enum:"update,patch,ack,pong,choices,error"`
	ID      string            `json:"id,omitempty" doc:"The id of the message that this answers."`
	Events  []json.RawMessage `json:"events,omitzero"`
	Match   *table.View       `json:"match,omitempty"`
	Changes map[string]any    `json:"changes,omitempty" doc:"The match's fields that differ once the events are applied. Null removes one."`
	*match.Choices
	Problem *Problem `json:"problem,omitempty"`
}
