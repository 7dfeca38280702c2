package server

import (
	"encoding/json"
	"errors"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/live/table"
)

// outgoing is any message but an event.
type outgoing struct {
	Type    string            `json:"type"`
	ID      string            `json:"id,omitempty"`
	Events  []json.RawMessage `json:"events,omitzero"`
	Match   *table.View       `json:"match,omitempty"`
	Problem *Problem          `json:"problem,omitempty"`
}

// wake has the table's news sent, unless it can go with an answer.
func (k *socket) wake() {
	if !k.answering.Load() {
		go k.send(nil)
	}
}

// send writes an answer, if there is one, and the table's news. A socket that fails is closed.
func (k *socket) send(answer *outgoing) {
	defer k.survive()
	k.sending <- struct{}{}
	defer func() { <-k.sending }()
	k.wire.hold()
	var err error
	if answer != nil {
		err = k.write(answer)
	}
	if err == nil && k.following {
		select {
		case <-k.watcher.Woken():
			err = k.writeNews()
		default:
		}
	}
	if errors.Join(err, k.wire.release()) != nil {
		_ = k.conn.CloseNow()
	}
}

func (k *socket) writeNews() error {
	var view *table.View
	if k.withView {
		view = new(table.View)
	}
	events, err := k.watcher.ReadText(k.since, view)
	if errors.Is(err, matchlog.ErrUnavailable) {
		// The socket stays open, which keeps its player present.
		return k.write(&outgoing{Type: "error", Problem: errUnavailable})
	}
	if _, refused := errors.AsType[*table.Refusal](err); refused {
		_ = k.write(&outgoing{Type: "error", Problem: k.problemFor(k.ctx, err)})
	}
	if err != nil {
		return err
	}
	if k.withView {
		k.since = view.Seq
		return k.write(&outgoing{Type: "update", Events: events, Match: view})
	}
	k.since += len(events)
	for _, event := range events {
		if err := errors.Join(k.conn.Write(k.ctx, websocket.MessageText, event), k.wire.makeRoom()); err != nil {
			return err
		}
	}
	return nil
}

func (k *socket) write(message *outgoing) error { return wsjson.Write(k.ctx, k.conn, message) }
