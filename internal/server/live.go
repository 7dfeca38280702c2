package server

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/danielgtaylor/huma/v2"

	"github.com/playfield/playfield/internal/identity"
	"github.com/playfield/playfield/internal/store"
	"github.com/playfield/playfield/internal/table"
)

const (
	// heartbeat is how often a socket must prove that its other end is there.
	heartbeat = 15 * time.Second
	// patience is how long a reader may take over one message before it is cut off.
	patience = 10 * time.Second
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

// socket is one connection to one match.
type socket struct {
	*server
	conn    *websocket.Conn
	table   *table.Table
	watcher *table.Watcher
	player  string
}

// incoming is a token, a ping or an action.
type incoming struct {
	Token *string `json:"token"`
	table.Action
}

// outgoing is any message but an event.
type outgoing struct {
	Type    string        `json:"type"`
	ID      string        `json:"id,omitempty"`
	Events  []table.Event `json:"events,omitzero"`
	Match   *table.View   `json:"match,omitempty"`
	Problem *Problem      `json:"problem,omitempty"`
}

func wantsSocket(r *http.Request) bool {
	return strings.EqualFold(r.Header.Get("Upgrade"), "websocket")
}

func (s *server) serveLive(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	release, refused := s.quotas.takeSocket(callerOf(ctx).address)
	if refused != nil {
		writeProblem(w, refused)
		return
	}
	defer release()
	t, player, err := s.openAs(ctx, r.PathValue("id"))
	if err != nil {
		writeProblem(w, s.problemFor(ctx, err))
		return
	}
	since, err := strconv.Atoi(r.URL.Query().Get("since"))
	if err != nil && r.URL.Query().Has("since") || since < 0 {
		writeProblem(w, newProblem(http.StatusBadRequest, "bad-request", "since is a seq, from 0 up"))
		return
	}
	if !wantsSocket(r) {
		w.Header().Set("Upgrade", "websocket")
		writeProblem(w, newProblem(http.StatusUpgradeRequired, "websocket-needed", "this route is a WebSocket; without one, poll the events"))
		return
	}
	// The guard has checked the origin.
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return // Accept has answered.
	}
	defer func() { _ = conn.CloseNow() }()
	defer s.sockets.remove(conn)
	if !s.sockets.add(conn) {
		return
	}
	conn.SetReadLimit(maxMessage)

	k := &socket{server: s, conn: conn, table: t, watcher: t.Watch(player), player: player}
	defer k.watcher.Close()
	withView := r.URL.Query().Get("view") == "true"
	if withView && k.answerInTime(ctx) != nil {
		return
	}
	go func() {
		defer cancel()
		k.send(ctx, since, withView)
	}()
	for err == nil {
		err = k.answerNext(ctx)
	}
}

func (k *socket) answerInTime(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return k.answerNext(ctx)
}

func (k *socket) answerNext(ctx context.Context) error {
	_, text, err := k.conn.Read(ctx)
	if err != nil {
		return err
	}
	var in incoming
	var out *outgoing
	if refused := k.quotas.requests.take(callerOf(ctx).address); refused != nil {
		_ = json.Unmarshal(text, &in) // Only for its id.
		err = refused
	} else if err = json.Unmarshal(text, &in); err != nil {
		err = newProblem(http.StatusBadRequest, "bad-request", "a message is a JSON object: "+err.Error())
	} else {
		out, err = k.answer(ctx, in)
	}
	if err != nil {
		out = &outgoing{Type: "error", ID: in.ID, Problem: k.problemFor(ctx, err)}
	}
	if out == nil {
		return nil
	}
	if failed := k.write(ctx, out); failed != nil || in.Token == nil || out.Problem != errUnavailable {
		return failed
	}
	return errUnavailable // The socket ends, or its player would stay an onlooker.
}

func (k *socket) answer(ctx context.Context, in incoming) (*outgoing, error) {
	if in.Token != nil {
		player, err := identity.Player(ctx, k.Store, *in.Token)
		if err != nil {
			return nil, err
		}
		k.player = player
		k.watcher.Identify(player)
		if in.Action.Action == "" {
			return nil, nil
		}
	}
	if in.Action.Action == "ping" {
		return &outgoing{Type: "pong"}, nil
	}
	view, err := k.act(ctx, k.table, k.player, in.Action)
	return &outgoing{Type: "ack", ID: in.ID, Match: &view}, err
}

// send passes on what the table has, until the socket or the match is gone.
func (k *socket) send(ctx context.Context, since int, withView bool) {
	pulse := time.NewTicker(heartbeat)
	defer pulse.Stop()
	since, err := k.flush(ctx, since, withView)
	for err == nil {
		select {
		case <-ctx.Done():
			return
		case <-k.watcher.Woken():
			since, err = k.flush(ctx, since, withView)
		case <-pulse.C:
			err = inTime(ctx, k.conn.Ping)
		}
	}
	if _, refused := errors.AsType[*table.Refusal](err); refused {
		_ = k.write(ctx, outgoing{Type: "error", Problem: k.problemFor(ctx, err)})
	}
}

func (k *socket) flush(ctx context.Context, since int, withView bool) (sent int, err error) {
	events, view, err := k.watcher.Read(since)
	if errors.Is(err, store.ErrUnavailable) {
		// The socket stays open, which keeps its player present.
		return since, k.write(ctx, outgoing{Type: "error", Problem: errUnavailable})
	}
	if err == nil && withView {
		return view.Seq, k.write(ctx, outgoing{Type: "update", Events: events, Match: &view})
	}
	for _, event := range events {
		if err = k.write(ctx, event); err != nil {
			break
		}
	}
	return max(since, view.Seq), err
}

func (k *socket) write(ctx context.Context, message any) error {
	return inTime(ctx, func(ctx context.Context) error { return wsjson.Write(ctx, k.conn, message) })
}

func inTime(ctx context.Context, work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return work(ctx)
}
