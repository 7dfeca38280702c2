package server

import (
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

const fourSeats = `{"game":"aeroplane","options":"first=green","names":{"blue":"Ada"},
	"players":{"blue":"me","yellow":"open","green":"open","red":"open"}}`

// siblings has Bo sit at Ada's table, and give green to Cy at his device.
func (f *fixture) siblings() (m table.View, seats string) {
	m = f.bo.Act(f, f.ada.Create(f, fourSeats), match.Action{Action: match.Join, Seat: "yellow", Name: "Bo"})
	seats = "POST /site/matches/" + m.ID + "/seats"
	f.want("seating Cy", f.bo.Send(f, seats, seatRequest{Seat: "green", Token: cyToken, Name: "Cy"}).Status, 204)
	return f.bo.Get(f, m.ID), seats
}

func TestAGuestSeatsOthersAtTheirDevice(t *testing.T) {
	f := serve(t)
	m, seats := f.siblings()
	cy := f.anyone.As(cyToken)
	for _, seated := range []string{boToken, cyToken} {
		f.wantProblem(f.bo.Send(f, seats, seatRequest{Seat: "red", Token: seated}), 422, "bad-players")
	}
	for _, seated := range []servertest.Client{f.bo, cy} {
		f.wantProblem(seated.Send(f, "POST /api/v1/matches/"+m.ID+"/actions", match.Action{Seq: m.Seq, Action: match.Join, Seat: "red"}), 422, "seated-already")
	}
	for range 2 {
		f.want("seating a guest", f.bo.Send(f, seats, seatRequest{Seat: "red", Name: "Gran"}).Status, 204)
	}
	f.want("the device's seats", f.bo.Get(f, m.ID).You, []string{"yellow", "green", "red"})
	parts := servertest.Call[[]Part](f, f.anyone, "POST /site/matches/"+m.ID+"/people", household{[]string{adaToken, boToken, cyToken, "bad", ""}})
	f.want("the parts", parts, []Part{
		{Host: true, Holds: []string{"blue"}, Seat: "blue"}, {Holds: []string{"yellow", "green", "red"}, Seat: "yellow"}, {Seat: "green"}, {}, {},
	})
	f.want("Cy's roll", f.bo.Act(f, f.bo.Get(f, m.ID), roll).Started, true)
}

func TestAGivenSeatIsOnItsOwnersListAndAwaitsThem(t *testing.T) {
	f := serve(t)
	m, _ := f.siblings()
	cy := f.anyone.As(cyToken)
	inbox := func() []club.Listing { return servertest.Call[club.MatchPage](f, cy, "GET "+inboxPath, nil).Matches }
	awaited := func() []Awaiting {
		return servertest.Call[[]Awaiting](f, f.anyone, "POST /site/awaited", household{[]string{adaToken, cyToken, "bad"}})
	}
	listed := inbox()[0]
	f.want("Cy's listing", []any{listed.Given, listed.You}, []any{"green", []string{}})
	f.want("who is awaited in the lobby", awaited(), make([]Awaiting, 3))
	f.ada.Act(f, m, match.Action{Action: match.SeatBot})
	f.want("who is awaited at green's turn", awaited(), []Awaiting{{}, {Matches: []string{m.ID}}, {}})

	f.ada.Act(f, f.ada.Get(f, m.ID), match.Action{Action: match.Unseat, Seat: "green"})
	f.want("Cy's list without the seat", len(inbox()), 0)
	f.want("Bo, who still sits, is told that he was put off", f.bo.Get(f, m.ID).Unseated, false)

	cy.Send(f, "DELETE /site/profile", nil)
	f.want("a deleted profile", awaited()[1], Awaiting{Deleted: true})
	f.wantProblem(f.anyone.Send(f, "POST /site/awaited", household{make([]string, maxHousehold+1)}), 400, "bad-request")
}

// siblingsHaveMoved plays a round at the siblings' table, where Ada has red too, up to Cy's next turn.
func (f *fixture) siblingsHaveMoved() table.View {
	m, _ := f.siblings()
	m = f.ada.Act(f, m, match.Action{Action: match.Join, Seat: "red"})
	for moved := map[string]bool{}; !moved["yellow"] || m.Turn != "green"; {
		mover := map[string]servertest.Client{"blue": f.ada, "red": f.ada, "yellow": f.bo, "green": f.bo}[m.Turn]
		moved[m.Turn] = true
		m = mover.Step(f, mover.Get(f, m.ID))
	}
	return m
}

func TestASiblingPlaysOnWhenTheHolderGoes(t *testing.T) {
	for _, going := range []string{"DELETE /site/profile", "DELETE /site/matches/ID?expect=bot-plays-on"} {
		f := serve(t)
		m, cy := f.siblingsHaveMoved(), f.anyone.As(cyToken)
		f.want(going, f.bo.Send(f, strings.Replace(going, "ID", m.ID, 1), nil).Status, 204)
		m = cy.Get(f, m.ID)
		f.want("whether Bo and Cy have resigned", []bool{m.Players["yellow"].Resigned, m.Players["green"].Resigned}, []bool{true, false})
		f.want("Cy's seats", m.You, []string{"green"})
		f.want("what awaits Cy", servertest.Call[club.MatchPage](f, cy, "GET "+inboxPath, nil).Matches[0].Awaits, match.AwaitedTurn)
		f.want("Cy's roll is taken", cy.Act(f, m, roll).Seq > m.Seq, true)
	}
}

func TestNoSeatPassesToASiblingWhoWentFirst(t *testing.T) {
	for _, going := range []string{"DELETE /site/profile", "DELETE /site/matches/ID?expect=unlist"} {
		f := serve(t)
		m := f.siblingsHaveMoved()
		f.want(going, f.anyone.As(cyToken).Send(f, strings.Replace(going, "ID", m.ID, 1), nil).Status, 204)
		f.want("the device's seats", f.bo.Get(f, m.ID).You, []string{"yellow", "green"})
		f.want("Bo's removal", f.bo.Send(f, "DELETE /site/matches/"+m.ID+"?expect=bot-plays-on", nil).Status, 204)
		f.want("whether green has resigned", f.ada.Get(f, m.ID).Players["green"].Resigned, true)
	}
}

func TestARatedSeatIsTakenOnlyForOneself(t *testing.T) {
	f := serve(t)
	m := f.bo.Act(f, f.ada.Create(f, `{"rated":true,"pace":"now","turn_seconds":60,`+fourSeats[1:]), match.Action{Action: match.Join})
	cy, seats, red := f.anyone.As(cyToken), "POST /site/matches/"+m.ID+"/seats", seatRequest{Seat: "red", Token: cyToken}
	f.wantProblem(f.bo.Send(f, seats, red), 422, "bad-players")
	cy.Send(f, seats, red)
	f.want("Cy's own seats", cy.Get(f, m.ID).You, []string{"red"})
}
