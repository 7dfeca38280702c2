package tournament

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/check"
)

// kinds are the ways to fill a table.
var kinds = []Request{
	{Game: "football"}, {Game: "aeroplane"}, {Game: "aeroplane", TableSize: 3}, {Game: "aeroplane", TableSize: 4}, {Game: "aeroplane", Teams: true},
}

func TestTheFirstOffer(t *testing.T) {
	for _, c := range []struct {
		request  Request
		entrants int
		want     string
	}{
		{Request{Game: "football"}, 16, "swiss: 4 rounds of 577 s, contest,rounds=1, 40 min"},
		{Request{Game: "football", Minutes: 90}, 16, "swiss: 4 rounds of 1327 s, contest, 90 min"},
		{Request{Game: "football"}, 6, "round-robin: 5 rounds of 456 s, contest,rounds=1, 40 min"},
		{Request{Game: "football", Minutes: 15}, 30, "swiss: 3 rounds of 280 s, contest,rounds=1, 15 min"},
		{Request{Game: "football", Minutes: 15, Format: Knockout}, 30, "knockout: 5 rounds of 270 s, contest,rounds=1, 25 min"},
		{Request{Game: "aeroplane"}, 24, "swiss: 5 rounds of 456 s, planes=2, 40 min"},
		{Request{Game: "aeroplane", TableSize: 4}, 16, "swiss: 2 rounds of 1185 s, planes=2, 40 min"},
		{Request{Game: "aeroplane", Pace: match.PaceDays}, 6, "round-robin: 5 rounds of 604800 s, planes=4, 50400 min"},
	} {
		plans, err := Offers(c.request, c.entrants)
		check.NoError(t, err)
		p := plans[0]
		check.Equal(t, fmt.Sprint(c.request), fmt.Sprintf("%s: %d rounds of %d s, %s, %d min", p.Format, p.Rounds, p.RoundSeconds, p.Options, p.Minutes), c.want)
	}
}

func TestItEndsOnTimeThoughEveryMatchMeetsTheBell(t *testing.T) {
	for _, request := range kinds {
		for _, request.Minutes = range []int{5, 25, 45} {
			for _, children := range []int{3, 7, 16, 31} {
				r := begin(t, request, children)
				for r.status != StatusOver {
					r.waitForDeadline()
					r.playRound(lowestWins)
				}
				if took := r.now.Sub(morning); !r.plan.Fits || took > time.Duration(request.Minutes)*time.Minute {
					t.Errorf("%+v took %v for %d: %+v", request, took, children, r.plan)
				}
			}
		}
	}
}

func TestALeaguesRoundsHaveDeadlinesAndNoTimers(t *testing.T) {
	r := begin(t, Request{Game: "football", Pace: match.PaceDays, RoundDays: 3}, 4)
	check.Equal(t, "a turn's seconds", r.Orders()[0].TurnSeconds, 0)
	r.waitForDeadline()
	check.Equal(t, "the order", r.Orders()[0].Want, WantBell)
	r.playRound(lowestWins)
	deadline, _ := r.Deadline()
	check.Equal(t, "the second deadline", deadline, morning.AddDate(0, 0, 6))
}

func TestBadRequestsNameTheirFault(t *testing.T) {
	for want, request := range map[string]Request{
		"unknown game":      {Game: "chess"},
		"at most 60":        {Game: "football", Name: strings.Repeat("a", 61)},
		"at most 2":         {Game: "football", TableSize: 3},
		"has no teams":      {Game: "football", Teams: true},
		"two teams":         {Game: "aeroplane", Teams: true, TableSize: 4},
		"not \"ladder\"":    {Game: "football", Format: "ladder"},
		"minutes is 5":      {Game: "football", Minutes: 4},
		"round_days with":   {Game: "football", RoundDays: 2},
		"round_days is 1":   {Game: "football", Pace: match.PaceDays, RoundDays: 29},
		"needs the format":  {Game: "football", Rounds: 3},
		"planes":            {Game: "aeroplane", Options: "planes=9"},
		"ask for teams":     {Game: "aeroplane", Options: "teams=on"},
		"by minutes cannot": {Game: "football", Pace: match.PaceDays, Options: "minutes=5"},
		"at most 200":       {Game: "football", Format: RoundRobin},
	} {
		_, err := Offers(request, 201)
		if _, refused := errors.AsType[*match.Refusal](err); !refused || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", request, err, want)
		}
	}
}
