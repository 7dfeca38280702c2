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
	ctx, query := r.Context(), r.URL.Query()
	t, player, err := s.openAs(ctx, r.PathValue("id"))
	if err != nil {
		writeProblem(w, s.problemFor(ctx, err))
		return
	}
	since, err := strconv.Atoi(query.Get("since"))
	if err != nil && query.Has("since") || since < 0 {
		writeProblem(w, newProblem(http.StatusBadRequest, "bad-request", "since is a seq, from 0 up"))
		return
	}
	if !wantsSocket(r) {
		w.Header().Set("Upgrade", "websocket")
		writeProblem(w, newProblem(http.StatusUpgradeRequired, "websocket-needed", "this route is a WebSocket; without one, poll the events"))
		return
	}
	release, refused := s.quotas.takeSocket(callerOf(ctx).address)
	if refused != nil {
		writeProblem(w, refused)
		return
	}
	// Counted before the upgrade, while the HTTP server's shutdown still waits for this request.
	s.sockets.Add(1)
	// The guard has checked the origin. After an error, Accept has answered.
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	mode, who := modeOf(query), callerOf(ctx)
	go func() {
		defer s.sockets.Done()
		defer release()
		if err != nil {
			return
		}
		defer context.AfterFunc(s.stopping, func() { _ = conn.Close(websocket.StatusGoingAway, "the server is stopping") })()
		watcher := t.Watch(player)
		defer watcher.Close()
		k := socket{conn, make(chan struct{}, 1), session{s, t, watcher, player}, stream{watcher: watcher, mode: mode, since: since}}
		defer k.close()
		k.serve(context.WithValue(context.Background(), callerKey{}, who))
	}()
}
