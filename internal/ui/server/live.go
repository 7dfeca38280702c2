package server

import (
	"context"
	"encoding/json"
	"net/http"
	"strconv"
	"strings"

	"github.com/coder/websocket"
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

func wantsSocket(r *http.Request) bool {
	return strings.EqualFold(r.Header.Get("Upgrade"), "websocket")
}

// serveLive leaves the socket to a goroutine of its own, so that the request's memory is freed.
func (s *server) serveLive(w http.ResponseWriter, r *http.Request) {
	who := callerOf(r.Context())
	release, refused := s.quotas.takeSocket(who.address)
	if refused != nil {
		writeProblem(w, refused)
		return
	}
	// Counted before the upgrade, while the HTTP server's shutdown still waits for this request.
	s.sockets.Add(1)
	k := s.accept(w, r)
	go func() {
		defer s.sockets.Done()
		defer release()
		if k != nil {
			defer context.AfterFunc(s.stopping, func() { _ = k.conn.Close(websocket.StatusGoingAway, "the server is stopping") })()
			k.serve(context.WithValue(context.Background(), callerKey{}, who))
		}
	}()
}

// accept returns nil if it has refused the request.
func (s *server) accept(w http.ResponseWriter, r *http.Request) *socket {
	query := r.URL.Query()
	since, badSince := strconv.Atoi(query.Get("since"))
	switch t, player, err := s.openAs(r.Context(), r.PathValue("id")); {
	case err != nil:
		writeProblem(w, s.problemFor(r.Context(), err))
	case badSince != nil && query.Has("since"), since < 0:
		writeProblem(w, newProblem(http.StatusBadRequest, "bad-request", "since is a seq, from 0 up"))
	case !wantsSocket(r):
		w.Header().Set("Upgrade", "websocket")
		writeProblem(w, newProblem(http.StatusUpgradeRequired, "websocket-needed", "this route is a WebSocket; without one, poll the events"))
	default:
		// The guard has checked the origin.
		if conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true}); err == nil {
			return &socket{conn, make(chan struct{}, 1), session{server: s, table: t, player: player}, stream{mode: modeOf(query), since: since}}
		}
	}
	return nil
}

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
		person, err := identity.Find(ctx, s.server.Store, *in.Token)
		if err != nil {
			return nil, err
		}
		s.player = person.In(s.table.Match())
		s.watcher.Identify(s.player)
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
	Token *string `json:"token,omitempty"`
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
