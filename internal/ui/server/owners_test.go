package server

import (
	"fmt"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

func sharedTable(blue, green string) string {
	return fmt.Sprintf(`{"game":"aeroplane","options":"first=blue","players":{"blue":"me","green":"me"},
		"names":{"blue":"Bo","green":"Ada"},"profiles":{"blue":%q,"green":%q}}`, blue, green)
}

// blueResigns ends one of Ada's matches after a roll, so that a history has it.
func (f *fixture) blueResigns(m table.View) table.View {
	return f.ada.Act(f, f.ada.Act(f, m, roll), match.Action{Action: match.Resign, Seat: "blue"})
}

func (f *fixture) totals(c servertest.Client) (totals []string) {
	for _, o := range servertest.Call[club.History](f, c, "GET /site/history", nil).Opponents {
		totals = append(totals, fmt.Sprintf("%s %d:%d", o.Player.Name, o.Won, o.Lost))
	}
	return totals
}

func TestEachSeatedProfileHasTheResultAndTheRematchs(t *testing.T) {
	f := serve(t)
	m := f.blueResigns(f.ada.Create(f, sharedTable(boToken, adaToken)))
	again := f.ada.Get(f, f.ada.Act(f, m, match.Action{Action: match.Rematch}).Rematch)
	f.blueResigns(again)
	f.want("Ada's totals", f.totals(f.ada), []string{"Bo 2:0"})
	f.want("Bo's totals", f.totals(f.bo), []string{"Ada 0:2"})
	f.want("Bo's inbox", len(servertest.Call[club.MatchPage](f, f.bo, "GET "+inboxPath, nil).Matches), 0)
	public := f.anyone.Send(f, get(m, "/events"), nil).Body
	f.want("the events name Bo's player or token", strings.Contains(public, identity.Hash(boToken)) || strings.Contains(public, boToken), false)

	f.want("Ada's removal", f.ada.Send(f, "DELETE /site/matches/"+m.ID+"?expect=unlist", nil).Status, 204)
	f.want("Bo's totals after it", f.totals(f.bo), []string{"Ada 0:2"})
	f.want("Bo's removal", f.bo.Send(f, "DELETE /site/matches/"+again.ID+"?expect=unlist", nil).Status, 204)
	f.want("Bo's totals after his own", f.totals(f.bo), []string{"Ada 0:1"})
}

func TestOnlyATokenPutsAResultOnAProfile(t *testing.T) {
	f := serve(t)
	f.blueResigns(f.ada.Create(f, sharedTable(identity.Hash(boToken), adaToken)))
	f.want("Bo's totals", len(f.totals(f.bo)), 0)
	for _, request := range []string{
		sharedTable("short", ""), sharedTable(boToken, boToken),
		`{"game":"football","players":{"home":"me","away":"bot:1"},"profiles":{"away":""}}`,
		`{"game":"football","rated":true,"pace":"now","turn_seconds":60,"players":{"home":"me","away":"bot:1"},"profiles":{"home":""}}`,
	} {
		f.wantProblem(f.ada.Send(f, create, request), 422, "bad-players")
	}
}

func TestAnotherProfileAtTheHostsDeviceTakesAFreeSeat(t *testing.T) {
	f := serve(t)
	m := f.ada.Create(f, openTable)
	seats := "POST /site/matches/" + m.ID + "/seats"
	f.wantProblem(f.ada.Send(f, seats, seatRequest{Seat: "green", Token: adaToken}), 422, "bad-players")
	f.wantProblem(f.ada.Send(f, seats, seatRequest{Token: boToken}), 422, "bad-players")
	f.want("the seq after refusals", f.ada.Get(f, m.ID).Seq, m.Seq)
	for range 2 {
		f.want("seating Bo", f.ada.Send(f, seats, seatRequest{Seat: "green", Token: boToken, Name: "Bo"}).Status, 204)
	}
	m = f.ada.Get(f, m.ID)
	f.want("the device's seats", m.You, []string{"blue", "green"})
	f.blueResigns(m)
	f.want("Ada's totals", f.totals(f.ada), []string{"Bo 0:1"})
	f.want("Bo's totals", f.totals(f.bo), []string{" 1:0"})
}

func TestAnOpponentOnLinkedDevicesHasOneRow(t *testing.T) {
	f := serve(t)
	for _, device := range []servertest.Client{f.bo, f.anyone.As(cyToken)} {
		f.blueResigns(device.Act(f, f.ada.Create(f, openTable), match.Action{Action: match.Join, Name: "Bo"}))
	}
	f.want("Ada's totals", f.totals(f.ada), []string{"Bo 0:1", "Bo 0:1"})
	f.bo.Send(f, "POST /site/profile/links", linkRequest{cyToken})
	f.want("Ada's totals after the link", f.totals(f.ada), []string{"Bo 0:2"})
}

func TestALogWithCreditsHasTheSecondFormat(t *testing.T) {
	f := serve(t)
	for request, want := range map[string]int{openTable: 1, sharedTable(boToken, ""): 2} {
		header, _, err := f.config.Store.Read(f.Context(), f.ada.Create(f, request).ID, 0)
		f.must(err)
		f.want("the format", header.Format, want)
	}
}
