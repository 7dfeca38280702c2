package connect

import (
	"os"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/club/outside"
	"github.com/playfield/playfield/internal/club/rating"
	"github.com/playfield/playfield/internal/club/tournament"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

const toTheEnd = 1000

func football(options string) match.Request {
	return match.Request{Game: "football", Options: "pitch=junior," + options, Players: map[string]string{"home": "me", "away": "bot:Kicker"}}
}

func (s *site) bots() []outside.ConnectedBot {
	return servertest.Call[[]outside.ConnectedBot](s, s.ada, "GET /api/v1/bots", nil)
}

func wantPlayedOut(t *testing.T, views ...table.View) {
	t.Helper()
	for _, view := range views {
		if view.Result == nil || view.Result.Reason != match.ByPlay {
			t.Errorf("%s ended with %+v, and has the players %+v", view.Options, view.Result, view.Players)
		}
	}
}

func TestOneCopyOfAProgramPlaysAllKindsOfMatchAtOnce(t *testing.T) {
	s := newSite(t)
	s.connect("engine")
	drawing, err := os.ReadFile("../../games/testdata/park.pitch")
	check.NoError(t, err)
	ownPitch, arranged := football("turns=3"), football("turns=3")
	ownPitch.Pitch, arranged.Origin = string(drawing), game.Origin{Position: "d2,b4,c4,e6,g4/e10,b8,c8,g8,h8/e6/home"}
	race := s.ada.Create(t, `{"game":"aeroplane","options":"planes=1,takeoff=246,finish=over,first=red","await_seeds":true,
		"players":{"blue":"me","green":"bot:kicker","red":"bot:Kicker"}}`)
	byMinutes := s.ada.Create(t, football("minutes=10"))
	s.ada.Act(t, race, match.Action{Action: match.Seed, Seed: "first"}) // It would be too late after a roll.

	wantPlayedOut(t, s.play(toTheEnd, s.ada.Create(t, ownPitch), s.ada.Create(t, arranged), race)...)
	check.Equal(t, "the match by minutes", s.play(3, byMinutes)[0].Status, match.StatusPlaying)
}

func TestAProgramFollowsATakeBackAndPlaysTheRematch(t *testing.T) {
	s := newSite(t)
	owner := s.connect("engine")
	view := s.play(2, s.ada.Create(t, football("turns=3")))[0]
	view = s.play(toTheEnd, s.ada.Act(t, view, match.Action{Action: match.TakeBack}))[0]
	owner.read("match " + view.ID + ": football, ")
	rematch := s.play(toTheEnd, s.ada.Get(t, s.ada.Act(t, view, match.Action{Action: match.Rematch}).Rematch))[0]
	wantPlayedOut(t, view, rematch)

	owner.stop()
	refused := s.ada.Send(t, servertest.Route("POST", rematch.ID, "/actions"), match.Action{Seq: rematch.Seq, Action: match.Rematch})
	check.Equal(t, "a rematch with a bot that has gone is refused", strings.Contains(refused.Body, `"bot-away"`), true)
}

func TestARatedMatchOutlastsRestartsOfBothSides(t *testing.T) {
	s := newSite(t)
	owner := s.connect("engine")
	request := football("turns=6,goals=none")
	request.Rated, request.Pace, request.TurnSeconds = true, match.PaceNow, 300
	view := s.play(2, s.ada.Create(t, request))[0]

	owner.stop()
	check.Equal(t, "the bots on the list", len(s.bots()), 0)
	s.ada.Step(t, view)
	owner = s.connect("engine")
	view = s.await(view.ID)

	s.restart()
	s.ada.Step(t, view)
	owner.read("not connected")
	owner.read("connected as Kicker")
	view = s.play(toTheEnd, view)[0]
	wantPlayedOut(t, view)
	check.Equal(t, "the match counts", view.Facts.Rated, true)
	ratings := s.bots()[0].Ratings
	check.Equal(t, "football's rating is surer", ratings["football"].Deviation < rating.Start.Deviation, true)
	check.Equal(t, "the other rating", ratings["aeroplane"], rating.Start)
}

func TestABotThatTheOrganiserAddsPlaysItsTournament(t *testing.T) {
	s := newSite(t)
	owner := s.connect("engine")
	cup := servertest.Call[tournament.View](t, s.ada, "POST /api/v1/tournaments", `{"game":"football","format":"knockout","options":"pitch=junior,turns=3"}`)
	for _, a := range []tournament.Action{{Action: tournament.Add, Bot: "kicker"}, {Action: tournament.Join, Name: "Ada"}, {Action: tournament.Start}} {
		cup = servertest.Call[tournament.View](t, s.ada, "POST /api/v1/tournaments/"+cup.ID+"/actions", a)
	}
	check.Equal(t, "the entrant", []any{cup.Entrants[0].Kind, cup.Entrants[0].Name}, []any{tournament.OutsideBot, "Kicker"})
	final := s.play(toTheEnd, table.View{ID: cup.You.Matches[0].Match})[0]
	wantPlayedOut(t, final)
	owner.read("match " + final.ID)
}

func TestAFaultForfeitsAndBothSidesAreTold(t *testing.T) {
	for forfeit, cause := range map[match.Forfeit]string{
		match.ForfeitHung:     "gave no reply within 50ms",
		match.ForfeitDied:     `Kicker forfeits: it was sent "go" and died (exit status 3)`,
		match.ForfeitNonsense: `answered "thinking\x1b[2J", not "best"`,
		match.ForfeitIllegal:  `played the illegal move "=a1" in `,
	} {
		t.Run(string(forfeit), func(t *testing.T) {
			s := newSite(t)
			owner := s.connect(string(forfeit))
			for range 2 { // The program is started afresh.
				view := s.play(1, s.ada.Create(t, football("goals=1")))[0]
				check.Equal(t, "the result", view.Result, &match.Result{Winners: []string{"home"}, Reason: match.ByResignation})
				check.Equal(t, "the forfeit", view.Players["away"].Forfeit, forfeit)
				owner.read(cause)
				owner.read("lost, by forfeit")
			}
		})
	}
}

func TestTheOwnerIsToldOfAResultThatCameWhileTheBotWasAway(t *testing.T) {
	s := newSite(t)
	owner := s.connect("engine")
	view := s.ada.Create(t, football("goals=1"))
	owner.stop()
	s.ada.Act(t, view, match.Action{Action: match.Resign})
	s.connect("engine").read("match " + view.ID + ": football, won")
}

func TestARefusalEndsTheRun(t *testing.T) {
	s := newSite(t)
	config := s.botConfig("engine")
	config.Key = "barley"
	if err := Run(t.Context(), config); err == nil || !strings.Contains(err.Error(), "give its key") {
		t.Errorf("got %v", err)
	}
}
