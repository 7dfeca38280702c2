package server

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"runtime"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/live/table"
)

// incoming is a token, a ping or an action.
type incoming struct {
	Token *string `json:"token"`
	table.Action
}

func (k *socket) answerInTime() (open bool) {
	ctx, cancel := context.WithTimeout(k.ctx, patience)
	defer cancel()
	return k.answerNext(ctx)
}

func (k *socket) answerNext(ctx context.Context) (open bool) {
	defer k.survive()
	_, message, err := k.conn.Reader(ctx)
	if err != nil {
		return false
	}
	growStack()
	text := buffers.Get().(*bytes.Buffer)
	defer giveBack(text)
	if _, err := text.ReadFrom(message); err != nil {
		return false
	}
	k.putOffPing()
	k.answerMessage(text.Bytes())
	return true
}

// growStack gives a new goroutine the stack that an answer takes. Left to itself
// it would double twice, and each time move all the frames that it had by then.
//
//go:noinline
func growStack() {
	var frame [10 << 10]byte
	runtime.KeepAlive(&frame)
}

func (k *socket) answerMessage(text []byte) {
	ctx := k.ctx
	k.answering.Store(true)
	var in incoming
	var out *outgoing
	var err error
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
	k.answering.Store(false)
	if out != nil {
		k.send(out)
	} else if k.following {
		k.wake()
	}
	if err != nil && in.Token != nil && isTemporary(out.Problem) {
		_ = k.conn.CloseNow() // Or its player would stay an onlooker.
	}
}

// isTemporary reports whether the same message could succeed later.
func isTemporary(refusal *Problem) bool {
	return refusal.Status == http.StatusTooManyRequests || refusal.Status >= http.StatusInternalServerError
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
	if err := k.checkLimits(ctx, k.table, k.player, in.Action); err != nil {
		return nil, err
	}
	return &outgoing{Type: "ack", ID: in.ID}, k.table.Submit(ctx, k.player, in.Action)
}
