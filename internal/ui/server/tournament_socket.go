package server

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/playfield/playfield/internal/club/director"
	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/club/tournament"
)

const (
	// viewGap is the least time between two views on one socket.
	viewGap = 200 * time.Millisecond
	// viewBytesPerSecond bounds what a tournament sends of news about others, if all its entrants follow it.
	viewBytesPerSecond = 4 << 20
	// onlookerRate is how many times as often onlookers are sent a view, since they are few and one is the wall screen.
	onlookerRate = 10
)

func (s *server) addTournamentSocket(api huma.API, mux *http.ServeMux) {
	mux.HandleFunc("GET "+tournamentPath+"/live", func(w http.ResponseWriter, r *http.Request) {
		s.serveSocket(w, r, func() (func(context.Context, connection), error) {
			t, err := s.openTournament(r.Context(), r.PathValue("id"))
			if err != nil {
				return nil, err
			}
			return (&tournamentSocket{server: s, id: t.ID}).serve, nil
		})
	})
	api.OpenAPI().AddOperation(&huma.Operation{
		Method: http.MethodGet, Path: tournamentPath + "/live", OperationID: "followTournament",
		Summary:     "WebSocket: the tournament as it stands, and again after changes",
		Description: `It waits for a first message {"token": …}, and then sends {"type": "view", "view": …}.`,
		Parameters:  []*huma.Param{{Name: "id", In: "path", Required: true, Schema: &huma.Schema{Type: huma.TypeString}}},
		Responses:   map[string]*huma.Response{"101": {Description: "Switching Protocols"}},
	})
}

// tournamentSocket sends one viewer a tournament's views. It closes after any failure, since a client that connects again misses nothing.
type tournamentSocket struct {
	connection
	server *server
	id     string
	// stop ends the following for the last token, and waits for that. It is nil until the first message.
	stop func()
}

func (k *tournamentSocket) serve(ctx context.Context, c connection) {
	k.connection = c
	k.server.readUntilFailure(ctx, c, k.receive)
	if k.stop != nil {
		k.stop()
	}
}

func (k *tournamentSocket) receive(ctx context.Context, in ClientMessage) error {
	switch {
	case in.Token != nil:
		return k.follow(ctx, *in.Token)
	case k.stop == nil:
		return k.follow(ctx, callerOf(ctx).token)
	case in.Action.Action == "ping":
		return k.send(ctx, SocketMessage{Type: "pong", ID: in.ID})
	}
	return newProblem(http.StatusBadRequest, "bad-request", "this socket takes only a token or a ping")
}

func (k *tournamentSocket) follow(ctx context.Context, token string) error {
	players, err := actingPlayers(identity.Find(ctx, k.server.Store, token))
	if err != nil {
		return err
	}
	if k.stop != nil {
		k.stop()
	}
	var following sync.WaitGroup
	untilStop, cancel := context.WithCancel(ctx)
	k.stop = func() {
		cancel()
		following.Wait()
	}
	following.Go(func() {
		defer k.closeOnPanic()
		v := viewer{players: players}
		err := k.server.Tournaments.Follow(untilStop, k.id, func(t *director.Snapshot) (time.Duration, error) {
			message, wait, err := v.next(t)
			if message != nil && k.write(ctx, message) != nil {
				return 0, context.Canceled // The client has gone, which is no fault of the server's.
			}
			return wait, err
		})
		if untilStop.Err() == nil {
			k.fail(ctx, k.server, err)
		}
	})
	return nil
}

// viewer paces the views for one person. What concerns them goes at once, and in a large tournament the rest waits.
type viewer struct {
	players []string
	sentAt  time.Time
	// concern is what concerned them in the last view.
	concern string
}

// next returns the message to send now, or else how long to wait for it.
func (v *viewer) next(t *director.Snapshot) (message []byte, wait time.Duration, err error) {
	if wait = viewGap - time.Since(v.sentAt); wait > 0 {
		return nil, wait, nil
	}
	public, err := t.PublicJSON()
	if err != nil {
		return nil, 0, err
	}
	view := t.View(v.players)
	concern := concernOf(view)
	gap := time.Duration(len(public)*len(view.Entrants)) * time.Second / viewBytesPerSecond
	if len(view.You.Entrants) == 0 {
		gap /= onlookerRate
	}
	if wait = gap - time.Since(v.sentAt); wait > 0 && concern == v.concern && !view.You.Organiser {
		return nil, wait, nil
	}
	v.sentAt, v.concern = time.Now(), concern
	you, err := json.Marshal(view.You)
	// The shared part is encoded once for all sockets, and the viewer's goes in before its last brace.
	return slices.Concat([]byte(`{"type":"view","view":`), public[:len(public)-1], []byte(`,"you":`), you, []byte("}}")), 0, err
}

func concernOf(v tournament.View) string {
	return fmt.Sprint(v.Status, v.Round, v.Paused, v.You.Entrants, v.You.Matches, v.You.May, v.You.Claims)
}
