package server

import (
	"context"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/playfield/playfield/internal/play/match"

	"github.com/coder/websocket"

	"github.com/playfield/playfield/internal/ui/server/servertest"
)

func TestASocketGivesEveryEventAfterItsSeqInOrder(t *testing.T) {
	f := serve(t)
	match := f.ada.Step(t, f.ada.Step(t, f.ada.Create(t, oneDevice)))
	sockets := map[int]servertest.Socket{
		0: f.anyone.Follow(t, match.ID, ""), 2: f.anyone.Follow(t, match.ID, "since=2"),
		3: f.anyone.Follow(t, match.ID, "since=3"), 6: f.anyone.Follow(t, match.ID, "since=6"),
	}
	for range 10 {
		match = f.ada.Step(t, match)
	}
	for since, socket := range sockets {
		for seq := since + 1; seq <= match.Seq; seq++ {
			f.want("the next seq", socket.Next().Seq, seq)
		}
	}
}

func TestASocketGivesALongLog(t *testing.T) {
	f := serve(t)
	match := f.ada.Create(t, oneDevice)
	for range 160 {
		match = f.ada.Step(t, match)
	}
	socket := f.anyone.Follow(t, match.ID, "")
	for seq := 1; seq <= match.Seq; seq++ {
		f.want("the next seq", socket.Next().Seq, seq)
	}
}

func TestASocketTakesActionsAfterItsToken(t *testing.T) {
	f := serve(t)
	created := f.twoPlayers()
	const rollOnce = `{"seq":2,"action":"roll","id":"r"}`
	socket := f.anyone.Follow(t, created.ID, "")
	f.want("without a token", socket.Ask(rollOnce).Problem.Code, "token-needed")
	f.want("with a bad token", socket.Ask(`{"token":"x"}`).Problem.Code, "bad-token")
	f.want("for nonsense", socket.Ask("roll").Problem.Code, "bad-request")
	f.want("for the other player", f.bo.Follow(t, created.ID, "").Ask(rollOnce).Problem.Code, "not-your-seat")

	socket.Send(`{"token":"` + adaToken + `"}`)
	for range 2 {
		ack := socket.Ask(rollOnce)
		f.want("the answer", []any{ack.Type, ack.ID, f.ada.Get(t, created.ID).Seq}, []any{match.EventType("ack"), "r", 3})
	}
	stale := socket.Ask(`{"seq":2,"action":"roll","id":"s"}`)
	f.want("the answer", []any{stale.Type, stale.ID, stale.Problem.Code}, []any{match.EventType("error"), "s", "stale-seq"})
}

func TestAViewSocketGivesUpdatesForItsPlayer(t *testing.T) {
	f := serve(t)
	created := f.twoPlayers()
	socket := f.bo.Follow(t, created.ID, "since=1&view=true")
	update := socket.Next()
	f.want("the first update", []any{update.Type, len(update.Events), update.Match.You}, []any{match.EventType("update"), 1, []string{"green"}})
	rolled := f.ada.Act(t, created, roll)
	for update.Match.Seq < rolled.Seq {
		update = socket.Next()
	}
	f.want("the next", []int{len(update.Events), update.Events[0].Roll}, []int{1, rolled.Roll})
}

func TestAnOverlongMessageClosesTheSocket(t *testing.T) {
	f := serve(t)
	socket := f.anyone.Follow(t, f.twoPlayers().ID, "since=2")
	socket.Send(strings.Repeat(" ", maxMessage+1))
	_, _, err := socket.Read(t.Context())
	f.want("the close status", websocket.CloseStatus(err), websocket.StatusMessageTooBig)
}

func TestASocketIsToldWhenItsMatchIsDeleted(t *testing.T) {
	f := serve(t)
	match := f.ada.Create(t, oneDevice)
	socket := f.anyone.Follow(t, match.ID, "")
	socket.Next()
	f.ada.Send(t, "DELETE /site/matches/"+match.ID, nil)
	f.want("the problem", socket.Next().Problem.Code, "no-such-match")
}

// closedAfterDraining reports whether the server has closed a socket.
func closedAfterDraining(socket servertest.Socket) bool {
	messages := socket.Drain()
	synctest.Wait()
	for len(messages) > 0 {
		<-messages
	}
	select {
	case <-messages:
		return true
	default:
		return false
	}
}

func TestAnActionTakesEffectThoughItsSocketClosesAtOnce(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		for range 20 {
			created := f.anyone.Create(f, `{"game":"aeroplane","players":{"blue":"me","green":"me"}}`)
			socket := f.anyone.Follow(f, created.ID, "view=true")
			socket.Send(map[string]any{"token": created.Token, "action": "resign", "seq": 1})
			f.must(socket.CloseNow())
			synctest.Wait()
			f.want("the status", f.anyone.Get(f, created.ID).Status, match.StatusOver)
		}
	})
}

func TestASlowReaderIsCutOffAndHoldsNobodyUp(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		match := f.ada.Create(f, oneDevice)
		slow, quick := f.anyone.Follow(f, match.ID, ""), f.anyone.Follow(f, match.ID, "").Drain()
		start := time.Now()
		for range 20 {
			match = f.ada.Step(f, match)
		}
		synctest.Wait()
		f.want("the quick reader's events", len(quick), match.Seq)
		f.want("the fake time spent waiting", time.Since(start), time.Duration(0))
		time.Sleep(clientTimeout + time.Second)
		f.want("cut off", closedAfterDraining(slow), true)
	})
}

func TestAPingDoesNotPutOffAStuckWritesDeadline(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		match := f.ada.Create(f, oneDevice)
		slow := f.anyone.Follow(f, match.ID, "since=1")
		time.Sleep(pingInterval/2 - time.Millisecond) // The first ping comes while the write is stuck.
		f.ada.Step(f, match)
		time.Sleep(clientTimeout)
		synctest.Wait()
		f.want("cut off", closedAfterDraining(slow), true)
	})
}

func TestAViewSocketThatSaysNothingIsClosed(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		silent := f.anyone.Follow(f, f.twoPlayers().ID, "view=true")
		time.Sleep(clientTimeout + time.Second)
		f.want("closed", closedAfterDraining(silent), true)
	})
}

func TestADeadConnectionDoesNotKeepTheSeatFromItsOwner(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		created := f.twoPlayers()
		f.ada.Follow(f, created.ID, "since=2") // Never read, as on a sleeping phone.
		second := f.ada.Follow(f, created.ID, "since=2")
		f.want("the answer beside a dead connection", second.Ask(`{"seq":2,"action":"roll"}`).Type, match.EventType("ack"))
	})
}

func TestOnlyASilentSocketIsPinged(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		var pings atomic.Int64
		count := func(context.Context, []byte) bool { return pings.Add(1) > 0 }
		url := f.anyone.URL + servertest.Matches + "/" + f.twoPlayers().ID + "/live"
		conn, _, err := websocket.Dial(f.Context(), url, &websocket.DialOptions{HTTPClient: f.anyone.HTTP, OnPingReceived: count}) //nolint:bodyclose // The socket owns it.
		f.must(err)
		defer func() { _ = conn.CloseNow() }()
		servertest.Socket{Conn: conn}.Drain()
		for range 9 {
			time.Sleep(pingInterval / 3)
			f.must(conn.Write(f.Context(), websocket.MessageText, []byte(`{"action":"ping"}`)))
		}
		f.want("the pings while it talks", pings.Load(), int64(0))
		time.Sleep(pingInterval)
		synctest.Wait()
		f.want("the pings after a silence", pings.Load(), int64(1))
	})
}

func TestTheHeartbeatFindsWhoHasGoneAndTheyCanReturn(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		view := f.twoPlayers()
		f.ada.Follow(f, view.ID, "since=2").Drain()
		f.bo.Follow(f, view.ID, "since=2")
		time.Sleep(2 * time.Minute)
		players := f.anyone.Get(f, view.ID).Players
		f.want("who is present", []bool{players["blue"].Present, players["green"].Present}, []bool{true, false})

		view = f.ada.Act(f, view, match.Action{Action: "handover", Seat: "green"})
		f.want("a stand-in", view.Players["green"].StandIn, true)
		f.want("a stand-in after the return", f.bo.Follow(f, view.ID, "view=true").Next().Match.Players["green"].StandIn, false)
	})
}
