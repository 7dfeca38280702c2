package server

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/club/identity"
)

// inboxSocket sends one person their list and its changes. It closes after any
// failure, since a client that connects again misses nothing.
type inboxSocket struct {
	connection
	server *server
	// open is set if the open tables are wanted too.
	open bool
	// player is empty until the first message.
	player    string
	sight     sight
	following sync.WaitGroup
}

func (s *server) serveInbox(w http.ResponseWriter, r *http.Request) {
	k := &inboxSocket{server: s, open: s.OpenTables && r.URL.Query().Get("open") == "true"}
	s.serveSocket(w, r, func() (func(context.Context, connection), error) { return k.serve, nil })
}

func (k *inboxSocket) serve(ctx context.Context, c connection) {
	k.connection = c
	defer k.following.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer k.sight.end()
	k.server.readUntilFailure(ctx, c, k.receive)
}

// readUntilFailure closes a connection at its first failure, or if its first message is long in coming.
func (s *server) readUntilFailure(ctx context.Context, c connection, receive func(context.Context, ClientMessage) error) {
	noToken := time.AfterFunc(clientTimeout, c.close)
	defer noToken.Stop()
	c.read(ctx, func(text []byte) {
		noToken.Stop()
		in, err := s.readMessage(ctx, text)
		if err == nil {
			err = receive(ctx, in)
		}
		if err != nil {
			c.fail(ctx, s, err)
		}
	})
}

func (k *inboxSocket) receive(ctx context.Context, in ClientMessage) (err error) {
	switch {
	case k.player == "":
		err = k.start(ctx, in.Token)
	case in.Action.Action == "ping":
		err = k.send(ctx, SocketMessage{Type: "pong", ID: in.ID})
	case in.Looking == nil:
		err = newProblem(http.StatusBadRequest, "bad-request", "after the token, this socket takes only a ping or looking")
	}
	if err == nil && in.Looking != nil {
		k.sight.update(k.server.Hall, k.player, "", in.Looking)
	}
	return err
}

// start takes the request's own token if the message has none.
func (k *inboxSocket) start(ctx context.Context, token *string) error {
	if token == nil {
		token = new(callerOf(ctx).token)
	}
	findPlayers := func(ctx context.Context) ([]string, error) {
		return playersOf(identity.Find(ctx, k.server.Store, *token))
	}
	players, err := findPlayers(ctx)
	if err != nil {
		return err
	}
	k.player = players[0]
	k.following.Go(func() {
		defer k.closeOnPanic()
		k.fail(ctx, k.server, k.server.Follow(ctx, findPlayers, k.open, func(news club.InboxNews) error {
			if k.send(ctx, news) != nil {
				return context.Canceled // The client has gone, which is no fault of the server's.
			}
			return nil
		}))
	})
	return nil
}
