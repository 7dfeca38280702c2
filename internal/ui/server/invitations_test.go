package server

import (
	"fmt"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

const cyToken = "cy-cy-cy-cy-cy-cy-cy-cy"

var decline = match.Action{Action: match.Decline}

// played returns a match in which Ada, as blue, has rolled against Bo.
func (f *fixture) played() table.View {
	return f.ada.Act(f, f.bo.Act(f, f.ada.Create(f, openTable), match.Action{Action: match.Join, Name: "Bo", Picture: "owl"}), roll)
}

func inviting(past, seat string) string {
	return fmt.Sprintf(`{"game":"football","players":{"home":"me","away":"open"},"names":{"home":"Ada"},"public":true,
		"invite":{"away":{"match":%q,"seat":%q}}}`, past, seat)
}

// invitations lists the matches that a client is asked to join.
func (f *fixture) invitations(c servertest.Client) (ids []string) {
	for _, l := range servertest.Call[club.MatchPage](f, c, "GET "+inboxPath, nil).Matches {
		if l.Game == "football" && len(l.You) == 0 {
			f.want("what is awaited, and by whom", []any{l.Awaits, l.Inviter}, []any{match.AwaitedGuest, "home"})
			ids = append(ids, l.ID)
		}
	}
	return ids
}

func TestASeatIsKeptForAPastOpponentOnAnyOfTheirDevices(t *testing.T) {
	f := serve(t, func(c *Config) { c.OpenTables = true })
	f.played()
	past := f.played()
	known := servertest.Call[[]club.Acquaintance](f, f.ada, "GET /api/v1/opponents", nil)
	f.want("Ada's opponents", []any{len(known), known[0].Seat, known[0].Name, known[0].Picture}, []any{1, "green", "Bo", "owl"})

	m := f.ada.Create(f, inviting(past.ID, "green"))
	f.want("the seat", m.Players["away"].Sitter, match.Sitter{Kind: match.Open, Name: "Bo", Picture: "owl", Invitation: match.InvitationPending})
	f.want("open tables", len(servertest.Call[Lobby](f, f.anyone, "GET /site/lobby", nil).Open), 0)
	f.want("Bo's first match", servertest.Call[club.MatchPage](f, f.bo, "GET "+inboxPath, nil).Matches[0].ID, m.ID)
	tablet := f.anyone.As(cyToken)
	for _, seat := range []string{"", "away"} {
		f.wantProblem(tablet.Send(f, actions(m), match.Action{Seq: m.Seq, Action: match.Join, Seat: seat}), 422, "seat-taken")
	}
	f.wantProblem(tablet.Send(f, actions(m), match.Action{Seq: m.Seq, Action: match.Decline}), 403, "not-a-player")

	f.want("linking", f.bo.Send(f, "POST /site/profile/links", linkRequest{cyToken}).Status, 204)
	f.want("the invitations on the tablet", f.invitations(tablet), []string{m.ID})
	f.want("the seat offered there", tablet.Get(f, m.ID).Invited, "away")
	f.want("the status", tablet.Act(f, m, join).Status, match.StatusPlaying)
	f.want("Bo's seat", f.bo.Get(f, m.ID).You, []string{"away"})
}

func TestAnInvitationLeavesTheInboxHoweverItEnds(t *testing.T) {
	f := serve(t)
	request := inviting(f.played().ID, "green")
	for how, end := range map[string]func(table.View){
		"declined": func(m table.View) {
			m = f.bo.Act(f, m, decline)
			f.want("the answer", f.ada.Get(f, m.ID).Players["away"].Invitation, match.InvitationDeclined)
			f.want("who may join once it is opened",
				f.anyone.As(cyToken).Act(f, f.ada.Act(f, m, match.Action{Action: match.Unseat, Seat: "away"}), join).You, []string{"away"})
		},
		"removed": func(m table.View) {
			f.bo.Send(f, "DELETE /site/matches/"+m.ID, nil)
			f.want("the answer", f.ada.Get(f, m.ID).Players["away"].Invitation, match.InvitationDeclined)
		},
		"given to a bot": func(m table.View) { f.ada.Act(f, m, match.Action{Action: match.SeatBot, Level: 1}) },
		"deleted":        func(m table.View) { f.ada.Send(f, "DELETE /site/matches/"+m.ID, nil) },
		"abandoned and rematched": func(m table.View) {
			next := f.ada.Act(f, f.ada.Act(f, m, match.Action{Action: match.Abandon}), match.Action{Action: match.Rematch}).Rematch
			f.want("the rematch's seat", f.ada.Get(f, next).Players["away"].Sitter, match.Sitter{Kind: match.Open})
		},
	} {
		end(f.ada.Create(f, request))
		f.want("invitations when "+how, len(f.invitations(f.bo)), 0)
	}
}

func TestOnlyAnOpponentCanBeInvited(t *testing.T) {
	f := serve(t)
	past := f.played().ID
	for _, request := range []string{inviting(past, "blue"), inviting(past, "red"), inviting("nowhere", "green"), inviting(f.twoPlayers().ID, "green")} {
		f.wantProblem(f.ada.Send(f, create, request), 403, "not-an-opponent")
	}
	f.wantProblem(f.anyone.As(cyToken).Send(f, create, inviting(past, "green")), 403, "not-an-opponent")
	bo := match.PastSeat{Match: past, Seat: "green"}
	r := match.Request{Game: "aeroplane", Players: map[string]string{"blue": "me", "green": "open", "red": "open"}}
	r.Invite = map[string]match.PastSeat{"green": bo, "red": bo}
	f.wantProblem(f.ada.Send(f, create, r), 422, "invited-twice")
	r.Invite = map[string]match.PastSeat{"blue": bo}
	f.wantProblem(f.ada.Send(f, create, r), 422, "bad-players")

	f.ada.Act(f, f.ada.Get(f, past), match.Action{Action: match.Resign})
	f.bo.Send(f, "DELETE /site/profile", nil)
	f.wantProblem(f.ada.Send(f, create, inviting(past, "green")), 403, "not-invitable")
	f.want("Ada's opponents", f.ada.Send(f, "GET /api/v1/opponents", nil).Body, "[]\n")
}

func TestNobodyCanFloodAnotherWithInvitations(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		past := f.played().ID
		request := inviting(past, "green")
		for range 10 {
			f.ada.Create(f, request)
		}
		f.wantProblem(f.ada.Send(f, create, request), 429, "too-many-invitations")
		time.Sleep(24 * time.Hour)
		block := servertest.Route("POST", f.ada.Create(f, request).ID, "/block")
		f.wantProblem(f.ada.Send(f, block, nil), 403, "not-invited")
		f.want("blocking", f.bo.Send(f, block, nil).Status, 204)
		f.wantProblem(f.ada.Send(f, create, request), 403, "not-invitable")
		f.bo.Create(f, inviting(past, "blue"))
		f.want("after Bo has invited Ada", f.ada.Send(f, create, request).Status, 201)
	})
}

func TestAnInvitationGoesToTheProfileThatHadTheSeat(t *testing.T) {
	f := serve(t)
	past := f.ada.Act(f, f.ada.Create(f, `{"game":"aeroplane","options":"first=blue","players":{"blue":"me","green":"me","red":"me"},
		"profiles":{"green":"`+boToken+`","red":""}}`), roll).ID
	known := servertest.Call[[]club.Acquaintance](f, f.ada, "GET /api/v1/opponents", nil)
	f.want("Ada's opponents", known, []club.Acquaintance{{PastSeat: match.PastSeat{Match: past, Seat: "green"}}})
	m := f.ada.Create(f, inviting(past, "green"))
	f.want("Bo's invitations", f.invitations(f.bo), []string{m.ID})
	f.wantProblem(f.ada.Send(f, create, inviting(past, "red")), 403, "not-an-opponent")
}
