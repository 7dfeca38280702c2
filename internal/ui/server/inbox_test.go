package server

import (
	"testing"
	"testing/synctest"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

func TestTheInboxIsPagedAndDropsNothing(t *testing.T) {
	f := serve(t)
	awaited := f.twoPlayers()
	for range club.PageLength + 1 {
		f.ada.Create(f, oneDevice)
	}
	first := servertest.Call[club.MatchPage](f, f.ada, "GET "+inboxPath, nil)
	rest := servertest.Call[club.MatchPage](f, f.ada, "GET "+inboxPath+"?after="+first.Next, nil)
	ids := map[string]bool{}
	for _, l := range append(first.Matches, rest.Matches...) {
		ids[l.ID] = true
	}
	f.want("the matches listed", len(ids), club.PageLength+2)
	f.want("the first match and the last page's next", []string{first.Matches[0].ID, rest.Next}, []string{awaited.ID, ""})

	next := f.followInbox(`{"token":"` + adaToken + `"}`).next
	f.want("more after each part of the streamed list", []bool{next().More, next().More}, []bool{true, false})

	f.wantProblem(f.anyone.Send(f, "GET "+inboxPath, nil), 401, "token-needed")
	f.wantProblem(f.ada.Send(f, "GET "+inboxPath+"?after=x", nil), 422, "bad-page")
}

type inboxClient struct {
	f    *fixture
	conn *websocket.Conn
}

type inboxMessage struct {
	club.InboxNews
	Problem Problem
}

func (f *fixture) followInbox(first string) inboxClient {
	f.Helper()
	conn, _, err := websocket.Dial(f.Context(), f.anyone.URL+inboxPath+"/live", &websocket.DialOptions{HTTPClient: f.anyone.HTTP}) //nolint:bodyclose // The library closes it.
	f.must(err)
	f.Cleanup(func() { _ = conn.CloseNow() })
	conn.SetReadLimit(-1)
	c := inboxClient{f, conn}
	c.send(first)
	return c
}

func (c inboxClient) send(text string) {
	c.f.must(c.conn.Write(c.f.Context(), websocket.MessageText, []byte(text)))
}

func (c inboxClient) next() (m inboxMessage) {
	c.f.must(wsjson.Read(c.f.Context(), c.conn, &m))
	return m
}

func TestTheInboxSocketSendsAResultUntilItIsSeen(t *testing.T) {
	f := serve(t)
	m := f.twoPlayers()
	bo := f.followInbox(`{"token":"` + boToken + `"}`)
	f.want("Bo's seats", bo.next().Matches[0].You, []string{"green"})
	f.ada.Act(f, m, match.Action{Action: match.Resign})
	f.want("unseen", bo.next().Matches[0].Unseen, true)
	f.want("the status", f.bo.Send(f, servertest.Route("POST", m.ID, "/seen"), nil).Status, 204)
	f.want("the matches removed", bo.next().Removed, []string{m.ID})
	bo.send(`{"action":"ping"}`)
	f.want("the answer to a ping", bo.next().Type, "pong")

	for first, code := range map[string]string{`{}`: "token-needed", `{"token":"short"}`: "bad-token", `[`: "bad-request"} {
		f.want("the refusal of "+first, f.followInbox(first).next().Problem.Code, code)
	}
}

func TestAPageCountsAsLookingOnlyWhileItSaysSo(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		m := f.twoPlayers()
		ada, err := identity.Find(f.Context(), f.config.Store, adaToken)
		f.must(err)
		want := func(when string, want bool) {
			synctest.Wait()
			looking, err := f.config.Hall.Looking(f.Context(), ada.Players, m.ID)
			f.must(err)
			f.want("looking "+when, looking, want)
		}
		socket := f.ada.Follow(f, m.ID, "view=true")
		socket.Drain()
		want("as a program", false)
		socket.Send(`{"looking":true}`)
		want("at the match", true)
		socket.Send(`{"looking":false}`)
		want("from another tab", false)

		front := f.followInbox(`{"token":"` + adaToken + `","looking":true}`)
		front.next()
		want("at the front page", true)
		f.must(front.conn.CloseNow())
		want("after closing it", false)
	})
}
