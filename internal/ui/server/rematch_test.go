package server

import (
	"fmt"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

func TestARematchTakesTheAbsentOnlyWhereTheyAreWilling(t *testing.T) {
	open, seated := match.Sitter{Kind: match.Open}, match.Sitter{Kind: match.Person, Name: "Bo"}
	invited := match.Sitter{Kind: match.Open, Name: "Bo", Invitation: match.InvitationPending}
	rematch := match.Action{Action: match.Rematch}
	for name, c := range map[string]struct {
		before          func(*fixture, table.View)
		paced, paceless match.Sitter
	}{
		"absent":   {func(*fixture, table.View) {}, invited, seated},
		"declined": {func(f *fixture, m table.View) { f.bo.Act(f, f.ada.Act(f, m, rematch), decline) }, open, open},
		"removed":  {func(f *fixture, m table.View) { f.bo.Send(f, "DELETE /site/matches/"+m.ID, nil) }, open, open},
		"deleted":  {func(f *fixture, _ table.View) { f.bo.Send(f, "DELETE /site/profile", nil) }, open, open},
		"blocked": {func(f *fixture, m table.View) {
			f.bo.Send(f, servertest.Route("POST", f.ada.Create(f, inviting(m.ID, "green")).ID, "/block"), nil)
		}, open, open},
		"invited often": {func(f *fixture, m table.View) {
			for range 10 {
				f.ada.Create(f, inviting(m.ID, "green"))
			}
		}, open, seated},
	} {
		for pace, want := range map[string]match.Sitter{`"pace":"now",`: c.paced, "": c.paceless} {
			t.Run(name+pace, func(t *testing.T) {
				inFakeTime(t, func(f *fixture) {
					m := f.ada.Create(f, fmt.Sprintf(`{"game":"aeroplane","options":"first=blue",%s"players":{"blue":"me","green":"open"}}`, pace))
					m = f.blueResigns(f.bo.Act(f, m, match.Action{Action: match.Join, Name: "Bo"}))
					c.before(f, m)
					time.Sleep(5 * time.Minute)
					f.ada.Act(f, f.ada.Get(f, m.ID), rematch)
					time.Sleep(90 * time.Second) // A server that has just read the match waits a minute for Bo.
					next := f.ada.Get(f, m.ID).Rematch
					f.want("Bo's seat", f.ada.Get(f, next).Players["green"].Sitter, want)
				})
			})
		}
	}
}

func TestARematchGivesADeletedProfileNoResult(t *testing.T) {
	f := serve(t)
	m := f.blueResigns(f.ada.Create(f, sharedTable(boToken, adaToken)))
	f.bo.Send(f, "DELETE /site/profile", nil)
	f.blueResigns(f.ada.Get(f, f.ada.Act(f, m, match.Action{Action: match.Rematch}).Rematch))
	kept, err := f.config.Store.MatchesOf(f.Context(), identity.Hash(boToken))
	f.must(err)
	f.want("the deleted profile's matches", len(kept), 0)
}
