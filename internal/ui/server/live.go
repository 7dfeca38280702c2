package server

import (
	"context"
	"net/http"
	"strconv"
	"strings"

	"github.com/coder/websocket"
	"github.com/danielgtaylor/huma/v2"
)

func (s *server) addLiveRoute(api huma.API, mux *http.ServeMux) {
	mux.HandleFunc("GET "+matchPath+"/live", s.serveLive)
	api.OpenAPI().AddOperation(&huma.Operation{
		Method: http.MethodGet, Path: matchPath + "/live", OperationID: "followMatch",
		Summary: "WebSocket: every event after a seq, then new ones",
		Description: `After a first message {"token": …} it takes actions, and answers each with an ack or an error. ` +
			`With view=true it waits for that first message, and sends updates in place of single events.`,
		Parameters: []*huma.Param{
			{Name: "id", In: "path", Required: true, Schema: &huma.Schema{Type: huma.TypeString}},
			{Name: "since", In: "query", Schema: &huma.Schema{Type: huma.TypeInteger}},
			{Name: "view", In: "query", Schema: &huma.Schema{Type: huma.TypeBoolean}},
		},
		Responses: map[string]*huma.Response{"101": {Description: "Switching Protocols"}},
	})
}

func wantsSocket(r *http.Request) bool {
	return strings.EqualFold(r.Header.Get("Upgrade"), "websocket")
}

// serveLive returns once the socket is open, which frees all that net/http keeps for a request.
func (s *server) serveLive(w http.ResponseWriter, r *http.Request) {
	release, refused := s.quotas.takeSocket(callerOf(r.Context()).address)
	if refused != nil {
		writeProblem(w, refused)
		return
	}
	k := s.acceptSocket(w, r)
	if k == nil {
		release()
		return
	}
	k.release = release
	go k.serve()
}

// acceptSocket returns nil if it has answered with a refusal.
func (s *server) acceptSocket(w http.ResponseWriter, r *http.Request) *socket {
	ctx := r.Context()
	t, player, err := s.openAs(ctx, r.PathValue("id"))
	if err != nil {
		writeProblem(w, s.problemFor(ctx, err))
		return nil
	}
	since, err := strconv.Atoi(r.URL.Query().Get("since"))
	if err != nil && r.URL.Query().Has("since") || since < 0 {
		writeProblem(w, newProblem(http.StatusBadRequest, "bad-request", "since is a seq, from 0 up"))
		return nil
	}
	if !wantsSocket(r) {
		w.Header().Set("Upgrade", "websocket")
		writeProblem(w, newProblem(http.StatusUpgradeRequired, "websocket-needed", "this route is a WebSocket; without one, poll the events"))
		return nil
	}
	wire := new(wire)
	// The guard has checked the origin.
	conn, err := websocket.Accept(wiring{w, wire}, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return nil // Accept has answered.
	}
	conn.SetReadLimit(maxMessage)
	return &socket{
		server: s, ctx: context.WithValue(context.Background(), callerKey{}, callerOf(ctx)),
		conn: conn, wire: wire, table: t, watcher: t.Watch(player), player: player,
		withView: r.URL.Query().Get("view") == "true", since: since, sending: make(chan struct{}, 1),
	}
}
