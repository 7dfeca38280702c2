package tournament

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/check"
)

func TestOnlyTheOrganiserRunsIt(t *testing.T) {
	r := begin(t, football(Swiss), 4)
	for _, verb := range organisersVerbs {
		r.expect("not-organiser", "p1", Action{Action: verb, Entrant: 1, Name: "A", Round: 1, Table: 1, Places: []int{1, 2}})
	}
	r.expect("not-your-entrant", "p1", Action{Action: Leave, Entrant: 2})
	r.expect("token-needed", "", Action{Action: Join, Name: "A"})
	r.expect("bad-action", teacher, Action{Action: "win"})
	check.Equal(t, "a child's verbs", r.you("p1").May, []Verb{Join, AskClaim, Leave})
	r.do(teacher, Action{Action: Remove, Entrant: 1})
	r.expect("entrant-removed", "p1", Action{Action: Return, Entrant: 1})
	r.do(teacher, Action{Action: Return, Entrant: 1})
	r.do(teacher, Action{Action: Lock})
	r.expect("tournament-locked", "new", Action{Action: Join, Name: "A"})
	r.do(teacher, Action{Action: Add, Name: "A"})
}

func TestNamesCanBeSeenAndToldApart(t *testing.T) {
	r := gather(t, football(Swiss), 1)
	r.do("zoe", Action{Action: Join, Name: " Zoë \u202eB "})
	check.Equal(t, "the name", r.entrant(2).Name, "Zoë B")
	for name, code := range map[string]string{
		"ZOË b": "name-taken", "Zoe\u0308B": "name-taken", "Ｚo\u200bë B\ufe0f": "name-taken",
		"": "no-name", "\u200b \u3164": "no-name", strings.Repeat("a", match.MaxName+1): "bad-name",
	} {
		r.expect(code, "new", Action{Action: Join, Name: name})
		r.expect(code, teacher, Action{Action: Add, Name: name})
		r.expect(code, teacher, Action{Action: Rename, Entrant: 1, Name: name})
	}
	r.expect("already-joined", "zoe", Action{Action: Join, Name: "zoë b"})
	r.expect("bad-picture", "new", Action{Action: Join, Name: "Zoe B", Picture: "dragon"})
	r.do(teacher, Action{Action: Rename, Entrant: 2, Name: "ZOË B"})
	r.do("zoe", Action{Action: Leave, Entrant: 2})
	r.do("new", Action{Action: Join, Name: "Zoë B"})
	check.Equal(t, "the list", ids(r.entrants), []int{1, 3})
}

func TestLimits(t *testing.T) {
	r := gather(t, Request{Game: "aeroplane", Format: RoundRobin, TableSize: 4}, 32)
	for i := range maxOwnEntrants {
		r.do("tablet", Action{Action: Join, Name: fmt.Sprint(i)})
	}
	r.expect("too-many-own", "tablet", Action{Action: Join, Name: "A"})
	r.expect("tournament-full", "new", Action{Action: Join, Name: "A"})
	for i := range maxClaims {
		r.do(fmt.Sprint("new", i), Action{Action: AskClaim, Entrant: 1})
	}
	r.expect("too-many-claims", "new", Action{Action: AskClaim, Entrant: 1})
	r.byOthers = maxActions
	r.expect("too-many-changes", "p1", Action{Action: Leave, Entrant: 1})
	r.do(teacher, Action{Action: Start})
	month := Action{Action: Extend, Minutes: 30 * 24 * 60}
	r.do(teacher, month)
	r.expect("bad-action", teacher, month)
}

func TestBuiltInBotsAreFew(t *testing.T) {
	r := gather(t, football(RoundRobin), 0)
	for range 32 {
		r.do(teacher, Action{Action: Add, Level: 5})
	}
	r.expect("too-many-built-in", teacher, Action{Action: Add, Level: 5})
	r.arrive()
}

func TestTheStartMayChangeTheFormatAndTheMinutes(t *testing.T) {
	r := gather(t, Request{Game: "football", Format: Swiss, Rounds: 9}, 1)
	r.expect("too-few-entrants", teacher, Action{Action: Start})
	for range 200 {
		r.arrive()
	}
	r.expect("long-round-robin", teacher, Action{Action: Start, Format: RoundRobin})
	r.expect("bad-minutes", teacher, Action{Action: Start, Minutes: 1})
	r.do(teacher, Action{Action: Start, Format: Knockout, Minutes: 60})
	check.Equal(t, "the plan", []any{r.plan.Format, r.plan.Entrants, r.plan.Rounds, r.plan.Minutes}, []any{Knockout, 201, 8, 60})
}

func TestARepeatIsKnownByItsPlayerAndID(t *testing.T) {
	r := gather(t, football(Swiss), 0)
	join, add := Action{Action: Join, Name: "A", ID: "1"}, Action{Action: Add, Bot: "Robo", BotPlayer: "robo", ID: "2"}
	r.do("a", join)
	r.do(teacher, add)
	check.Equal(t, "repeats", []bool{
		r.Repeats([]string{"a"}, join), r.Repeats([]string{"b"}, join), r.Repeats([]string{teacher}, add), r.Repeats([]string{"a"}, Action{}),
	}, []bool{true, false, true, false})
	check.Equal(t, "the players", r.Players(), []string{"a", "robo", teacher})
}

func TestALateArrivalTakesAByeWhileThereIsTime(t *testing.T) {
	for _, format := range formats {
		r := begin(t, football(format), 3)
		r.arrive()
		check.Equal(t, "the matches", len(r.Orders()), 2)
		check.Equal(t, "where the newcomer plays", r.you("p4").Matches[0].Match, r.tableOf(4).Match)
		check.Equal(t, "joinable", r.Public().Joinable, format == Swiss)
		r.playOut(lowestWins)
		check.Equal(t, "the winner", r.Public().Podium[0].Side, 1)

		r = begin(t, football(format), 3)
		r.wait(seconds(r.plan.RoundSeconds/2 + 1))
		if format == Knockout {
			r.expect("no-place", "p4", Action{Action: Join, Name: "Late"})
			continue
		}
		r.arrive()
		check.Equal(t, "matches in the first round", len(r.Orders()), 1)
		r.playRound(lowestWins)
		check.Equal(t, "matches in the second", len(r.Orders()), 2)
	}
}

func TestALeaverForfeitsAndIsNotPairedUntilBack(t *testing.T) {
	r := begin(t, Request{Game: "football", Format: Swiss, Rounds: 3}, 6)
	table := r.tableOf(1)
	r.do("p1", Action{Action: Leave, Entrant: 1})
	for _, seat := range r.orderOf(table.Match).Seats {
		check.Equal(t, "forfeit", seat.Forfeit, seat.Entrant.ID == 1)
	}
	r.playRound(lowestWins)
	check.Equal(t, "paired after leaving", r.tableOf(1) != nil, false)
	r.wait(seconds(r.plan.RoundSeconds - 1))
	r.do("p1", Action{Action: Return, Entrant: 1})
	r.playRound(lowestWins)
	check.Equal(t, "matches after the return", len(r.you("p1").Matches), 1)
}

func TestWhoMissesTwoRoundsKeepsNobodyElseWaiting(t *testing.T) {
	r := begin(t, Request{Game: "football", Format: Swiss, Rounds: 4}, 8)
	firstIsAway := func(side int) (int, int) { return side - 1, 0 }
	r.playRound(firstIsAway)
	check.Equal(t, "after one round", r.entrant(1).Exit, "")
	r.playRound(firstIsAway)
	check.Equal(t, "after two", r.entrant(1).Exit, ExitAbsent)
	r.do("p1", Action{Action: Return, Entrant: 1})
	r.playRound(firstIsAway)
	check.Equal(t, "after coming back", r.entrant(1).Exit, "")
}

func TestAFlatBatteryMovesTheSeatOnceTheOrganiserAgrees(t *testing.T) {
	r := begin(t, football(Knockout), 4)
	seats := r.you("p1").Matches
	r.expect("name-taken", "spare", Action{Action: Join, Name: "Child 1"})
	r.do("joker", Action{Action: AskClaim, Entrant: 1})
	r.do("spare", Action{Action: AskClaim, Entrant: 1})
	check.Equal(t, "claims in sight", []int{len(r.you(teacher).Claims), len(r.you("spare").Claims), len(r.you("p2").Claims)}, []int{2, 1, 0})
	check.Equal(t, "matches before the answer", r.you("spare").Matches, nil)
	other := r.you("joker").Claims[0].ID
	r.do(teacher, Action{Action: Confirm, Claim: r.you("spare").Claims[0].ID})
	r.expect("no-such-claim", teacher, Action{Action: Confirm, Claim: other})
	check.Equal(t, "the new device's matches", r.you("spare").Matches, seats)
	check.Equal(t, "the old device's", r.you("p1").Matches, nil)
	for _, seat := range r.orderOf(seats[0].Match).Seats {
		check.Equal(t, "the seat is the new device's", seat.Player == "spare", seat.Entrant.ID == 1)
	}
}

func TestALateArrivalMayTakeABotsPlace(t *testing.T) {
	r := gather(t, football(Knockout), 1)
	r.do(teacher, Action{Action: Add, Level: 2})
	r.do(teacher, Action{Action: Start})
	r.expect("no-name", "late", Action{Action: AskClaim, Entrant: 2})
	r.do("late", Action{Action: AskClaim, Entrant: 2, Name: "Late"})
	r.do(teacher, Action{Action: Confirm, Claim: r.claims[0].ID})
	e := r.Public().Entrants[1]
	check.Equal(t, "the entrant", []any{e.Kind, e.Name, e.Level, len(r.you("late").Matches)}, []any{Person, "Late", 0, 1})
}

func TestChildrenAtOneTabletGetMoreTime(t *testing.T) {
	r := gather(t, football(RoundRobin), 5)
	r.do("p6", Action{Action: Join, Name: "Sibling", With: 5})
	r.do(teacher, Action{Action: Start})
	for _, o := range r.Orders() {
		want := 60
		if o.Seats[0].Entrant.ID >= 5 || o.Seats[1].Entrant.ID >= 5 {
			want = 120
		}
		check.Equal(t, "a turn's seconds", o.TurnSeconds, want)
	}
}

func TestAFillerPlaysEachByeAndHasNoRank(t *testing.T) {
	for _, format := range []Format{Swiss, RoundRobin} {
		r := gather(t, football(format), 5)
		r.do(teacher, Action{Action: Add, Level: 1, Filler: true})
		r.do(teacher, Action{Action: Start})
		met := map[int]bool{}
		for range r.plan.Rounds {
			met[r.tableOf(6).Sides[0]+r.tableOf(6).Sides[1]] = true
			r.playRound(lowestWins)
		}
		check.Equal(t, "the filler's opponents", len(met), r.plan.Rounds)
		check.Equal(t, "the ranked", len(r.Public().Standings), 5)
	}
}

func TestCardboardCountsAsDrawnSoonAfterTheBell(t *testing.T) {
	for _, format := range []Format{Swiss, RoundRobin} {
		r := gather(t, football(format), 1)
		r.do(teacher, Action{Action: Add, Name: "No tablet"})
		r.do(teacher, Action{Action: Start})
		r.waitForDeadline()
		r.wait(time.Minute)
		r.do(teacher, Action{Action: Pause})
		r.wait(time.Hour)
		r.do(teacher, Action{Action: Resume})
		r.wait(59 * time.Second)
		check.Equal(t, "within the grace", r.status, StatusBell)
		r.waitForDeadline()
		check.Equal(t, "after it", []any{r.status, r.latest()[0].Result}, []any{StatusOver, &Result{Places: []int{1, 1}, Source: FromMissing}})
		r.do(teacher, entered(r.latest()[0], 1, 2))
		check.Equal(t, "the ranks", ranks(r.Public().Podium), map[int]int{r.latest()[0].Sides[0]: 1, r.latest()[0].Sides[1]: 2})
	}
}

func TestCardboardInAKnockoutWaitsForTheOrganiser(t *testing.T) {
	r := gather(t, football(Knockout), 1)
	r.do(teacher, Action{Action: Add, Name: "No tablet"})
	r.do(teacher, Action{Action: Start})
	r.waitForDeadline()
	r.wait(time.Hour)
	table := r.tableOf(2)
	_, timed := r.Deadline()
	check.Equal(t, "after the bell", []any{r.status, timed, len(r.Orders()), r.Results()[0].Cardboard}, []any{StatusBell, false, 0, true})
	for _, bad := range [][]int{nil, {1}, {1, 3}, {-1, 1}} {
		r.expect("bad-result", teacher, entered(table, bad...))
	}
	r.do(teacher, entered(table, 2, 1))
	check.Equal(t, "the podium", ranks(r.Public().Podium), map[int]int{table.Sides[1]: 1, table.Sides[0]: 2})
}

func TestAnEnteredResultOutranksTheMatchsAndEachCountsOnce(t *testing.T) {
	r := begin(t, football(Swiss), 4)
	first, second := r.Orders()[0], r.Orders()[1]
	r.do(teacher, entered(r.latest()[0], 2, 1))
	o := r.orderOf(first.Match)
	check.Equal(t, "the order", []any{o.Want, o.Places}, []any{WantClose, map[string]int{"home": 2, "away": 1}})
	for range 2 {
		r.report(first, func(int) (int, int) { return 1, 0 })
		r.report(second, lowestWins)
	}
	check.Equal(t, "the result", r.latest()[0].Result, &Result{Places: []int{2, 1}, Source: FromOrganiser})
	check.Equal(t, "results in the log", len(where(r.log, func(e Event) bool { return e.Type == Decided })), 2)
	check.Equal(t, "open matches", len(r.Orders()), 0)
}

func TestACorrectionReseatsAKnockoutUntilItHasPlayedOn(t *testing.T) {
	r := begin(t, football(Knockout), 4)
	semi := r.tableOf(1)
	loser := semi.Sides[0] + semi.Sides[1] - 1
	oneLoses, oneWins := entered(semi, 1, 1), entered(semi, 1, 1)
	oneLoses.Places[slices.Index(semi.Sides, 1)], oneWins.Places[slices.Index(semi.Sides, loser)] = 2, 2
	r.playRound(lowestWins)
	final := r.tableOf(1).Match
	check.Equal(t, "what it would do", r.Results()[semi.Number-1].Correction, Reseats)
	r.do(teacher, oneLoses)
	check.Equal(t, "who plays for third", []bool{r.tableOf(1).ThirdPlace, r.tableOf(loser).ThirdPlace}, []bool{true, false})
	check.Equal(t, "the first final", r.orderOf(final).Want, WantClose)
	r.report(r.orderOf(r.tableOf(loser).Match), lowestWins)
	r.expect("played-on", teacher, oneWins)
	oneLoses.Scores = []int{1, 1}
	r.do(teacher, oneLoses)
}

func TestTheClockStandsInAPauseAndInDowntime(t *testing.T) {
	r := begin(t, football(Swiss), 4)
	left := r.plan.RoundSeconds - 60
	r.wait(time.Minute)
	r.do(teacher, Action{Action: Pause})
	r.wait(time.Hour)
	_, givenBack := r.Downtime(time.Hour, r.now)
	check.Equal(t, "in the pause", []any{r.you("p1").SecondsLeft, r.Orders()[0].Want, givenBack}, []any{left, WantPause, false})
	r.do(teacher, Action{Action: Resume})
	r.now = r.now.Add(time.Hour)
	down, _ := r.Downtime(time.Hour, r.now)
	r.append(down)
	r.do(teacher, Action{Action: Extend, Minutes: 2})
	check.Equal(t, "afterwards", []any{r.you("p1").SecondsLeft, r.Orders()[0].Want}, []any{left + 120, WantPlay})
	r.do(teacher, Action{Action: Ring, Round: 1})
	for _, o := range r.Orders() {
		r.report(o, lowestWins)
	}
	check.Equal(t, "the source", r.latest()[0].Result.Source, FromBell)
	r.do(teacher, Action{Action: Next})
	r.expect("moved-on", teacher, Action{Action: Ring, Round: 1})
	r.do(teacher, Action{Action: Finish})
	check.Equal(t, "after the end", r.Orders()[0].Want, WantClose)
	r.expect("tournament-over", teacher, Action{Action: Pause})
}

func TestPartnersStayTogetherAndOneAlonePlaysBothSeats(t *testing.T) {
	r := gather(t, Request{Game: "aeroplane", Format: RoundRobin, Teams: true}, 4)
	r.do(teacher, Action{Action: Team, Entrant: 1, With: 4})
	r.do("p3", Action{Action: Leave, Entrant: 3})
	r.do(teacher, Action{Action: Start})
	holders := func() (all []string) {
		for _, seat := range r.Orders()[0].Seats {
			all = append(all, fmt.Sprint(seat.Seat, " ", seat.Player, " ", seat.Forfeit))
		}
		return all
	}
	check.Equal(t, "the seats", holders(), []string{"blue p2 false", "green p2 false", "yellow p1 false", "red p4 false"})
	r.do("p1", Action{Action: Leave, Entrant: 1})
	check.Equal(t, "the seats", holders()[2:], []string{"yellow p4 false", "red p4 false"})
	check.Equal(t, "who is left plays", r.you("p4").Matches, []Sitting{{Entrant: 4, Table: 1, Match: "m1", Seats: []string{"yellow", "red"}}})
}
