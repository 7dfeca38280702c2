package server

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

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
