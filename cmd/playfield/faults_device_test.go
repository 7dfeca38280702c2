package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

// errLink is a lost connection, which a device gets over.
var errLink = errors.New("the link is down")

// device plays one seat at random over a bad connection.
type device struct {
	*network
	name, match, seat, token string
	chance                   *rand.Rand

	log  []match.Event
	view table.View
	// unanswered is sent again on each new connection.
	unanswered   *match.Action
	acknowledged []match.Action
	triedAt      int
}

func (d *device) play(ctx context.Context) error {
	for {
		if err := d.connect(ctx); !errors.Is(err, errLink) {
			return err
		}
		if ctx.Err() != nil {
			return fmt.Errorf("stopped at seq %d: %w", d.view.Seq, ctx.Err())
		}
	}
}

func (d *device) connect(ctx context.Context) error {
	conn, refusal, err := d.client(d.chance).Dial(ctx, d.match, fmt.Sprint("view=true&since=", len(d.log)))
	if refusal.Status == http.StatusServiceUnavailable {
		return d.backOff()
	}
	if refusal.Status != 0 {
		return fmt.Errorf("the socket is refused: %s", refusal.Body)
	}
	if err != nil {
		return errLink
	}
	defer func() { _ = conn.CloseNow() }()
	if wsjson.Write(ctx, conn, map[string]string{"token": d.token}) != nil {
		return errLink
	}
	if d.unanswered != nil {
		err = d.send(ctx, conn)
	}
	for err == nil && (d.view.Status != match.StatusOver || d.unanswered != nil) {
		if err = d.receive(ctx, conn); err == nil {
			err = d.takeTurn(ctx, conn)
		}
	}
	return err
}

func (d *device) receive(ctx context.Context, conn *websocket.Conn) error {
	var m servertest.Message
	if wsjson.Read(ctx, conn, &m) != nil || d.chance.IntN(25) == 0 {
		return errLink
	}
	switch {
	case m.Type == "update":
		d.log, d.view = append(d.log, m.Events...), m.Match
		if len(d.log) != d.view.Seq {
			return fmt.Errorf("%d events have come for seq %d", len(d.log), d.view.Seq)
		}
	case m.Problem.Code == "unavailable":
		return d.backOff()
	case m.Type == "error" && m.Problem.Code != "stale-seq":
		return fmt.Errorf("action %s is refused: %s", m.ID, m.Problem.Code)
	case d.unanswered != nil && d.unanswered.ID == m.ID:
		d.answered(m.Type == "ack")
	}
	return nil
}

func (d *device) answered(accepted bool) {
	if accepted {
		d.acknowledged = append(d.acknowledged, *d.unanswered)
		select {
		case d.acks <- struct{}{}:
		default:
		}
	}
	d.unanswered = nil
}

func (d *device) takeTurn(ctx context.Context, conn *websocket.Conn) error {
	if d.view.Turn != d.seat || d.unanswered != nil || d.triedAt == d.view.Seq {
		return nil
	}
	actions, err := d.client(d.chance).Legal(ctx, d.view)
	if len(actions) == 0 {
		return d.linkError(err)
	}
	d.unanswered, d.triedAt = &actions[d.chance.IntN(len(actions))], d.view.Seq
	d.unanswered.ID = fmt.Sprint(d.name, "-", d.view.Seq)
	return d.send(ctx, conn)
}

// send uses the socket once or twice, and sometimes HTTP as well.
func (d *device) send(ctx context.Context, conn *websocket.Conn) error {
	for range 1 + d.chance.IntN(2) {
		if wsjson.Write(ctx, conn, d.unanswered) != nil {
			return errLink
		}
	}
	if d.chance.IntN(4) > 0 {
		return nil
	}
	reply, err := d.client(d.chance).As(d.token).Try(ctx, servertest.Route("POST", d.match, "/actions"), d.unanswered)
	if err != nil {
		return errLink
	}
	if reply.Status == http.StatusServiceUnavailable {
		return d.backOff()
	}
	if reply.Status != http.StatusOK && reply.Status != http.StatusConflict {
		return fmt.Errorf("action %s is refused: %s", d.unanswered.ID, reply.Body)
	}
	d.answered(reply.Status == http.StatusOK)
	return nil
}

// linkError tells a broken connection from a wrong answer.
func (d *device) linkError(err error) error {
	if err != nil && strings.HasPrefix(err.Error(), "status 503") {
		return d.backOff()
	}
	if _, broken := errors.AsType[net.Error](err); broken || errors.Is(err, io.ErrUnexpectedEOF) {
		return errLink
	}
	return err
}

// backOff keeps devices from taking the processor that the database needs to recover.
func (d *device) backOff() error {
	d.outages.Add(1)
	time.Sleep(100 * time.Millisecond)
	return errLink
}
