package server

import (
	"fmt"
	"testing"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

// ratedDuel plays until the match counts.
func (f *fixture) ratedDuel() table.View {
	m := f.bo.Act(f, f.ada.Create(f, `{"game":"aeroplane","options":"first=blue","players":{"blue":"me","green":"open"},
		"rated":true,"pace":"now","turn_seconds":300}`), join)
	for m.Policy.Abandoning {
		m = map[string]servertest.Client{"blue": f.ada, "green": f.bo}[m.Turn].Step(f, m)
	}
	return m
}

func (f *fixture) ratingsIn(m table.View) map[string]string {
	seats := map[string]string{}
	for seat, r := range servertest.Call[club.MatchRatings](f, f.anyone, get(m, "/ratings"), nil).Seats {
		if seats[seat] = fmt.Sprintf("%.0f", r.Mean); r.After != nil {
			seats[seat] += fmt.Sprintf(" to %.0f", r.After.Mean)
		}
	}
	return seats
}

func (f *fixture) ratingOf(c servertest.Client) string {
	own := servertest.Call[club.OwnRatings](f, c, "GET /api/v1/ratings", nil).Games["aeroplane"]
	return fmt.Sprintf("%.0f after %d", own.Mean, len(own.History))
}

func TestRemovingARatedMatchOrAProfileStillLosesIt(t *testing.T) {
	f := serve(t)
	m := f.ratedDuel()
	f.want("the seats", f.ratingsIn(m), map[string]string{"blue": "1200", "green": "1200"})
	f.ada.Send(f, "DELETE /site/matches/"+m.ID, nil)
	f.want("the changes", f.ratingsIn(m), map[string]string{"blue": "1200 to 976", "green": "1200 to 1424"})
	f.bo.Send(f, "DELETE /site/matches/"+m.ID, nil)
	f.wantProblem(f.bo.Send(f, get(m, "/ratings"), nil), 404, "no-such-match")
	f.want("Ada's rating", f.ratingOf(f.ada), "976 after 1")

	m = f.ratedDuel()
	f.want("the next seats", f.ratingsIn(m), map[string]string{"blue": "976", "green": "1424"})
	f.want("deleting", f.ada.Send(f, "DELETE /site/profile", nil).Status, 204)
	f.want("the seats after that", f.ratingsIn(m), map[string]string{"green": "1424 to 1492"})
	f.wantProblem(f.anyone.Send(f, "GET /api/v1/ratings", nil), 401, "token-needed")
}

func TestOnlyARatedMatchInWhichAllMovedCounts(t *testing.T) {
	f := serve(t)
	friendly := f.ada.Step(f, f.twoPlayers())
	f.want("a friendly match's seats", f.ratingsIn(friendly), map[string]string{})
	f.ada.Act(f, friendly, match.Action{Action: "resign"})

	early := f.ada.Create(f, `{"game":"aeroplane","options":"first=blue","players":{"blue":"me","green":"bot:3"},
		"rated":true,"pace":"now","turn_seconds":300}`)
	f.want("the seats with a bot", f.ratingsIn(early), map[string]string{"blue": "1200", "green": "1360"})
	f.ada.Act(f, early, match.Action{Action: "resign"})
	f.want("an abandoned match's seats", f.ratingsIn(early), map[string]string{})
	f.want("Ada's rating", f.ratingOf(f.ada), "1200 after 0")
}

func TestPartnersWinAndLoseTogether(t *testing.T) {
	f := serve(t)
	m := f.ada.Step(f, f.ada.Create(f, `{"game":"aeroplane","options":"first=blue,teams=on",
		"players":{"blue":"me","yellow":"bot:2","green":"bot:2","red":"bot:2"},"rated":true,"pace":"now","turn_seconds":300}`))
	f.ada.Send(f, "DELETE /site/matches/"+m.ID, nil)
	// Half of the team is hers, so c is 205.8, and the loss costs 400²/4c.
	f.want("Ada's rating", f.ratingOf(f.ada), "1006 after 1")
}
