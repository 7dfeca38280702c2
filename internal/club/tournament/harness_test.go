package tournament

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/check"
)

const teacher = "teacher"

var morning = time.Date(2026, 9, 1, 9, 0, 0, 0, time.UTC)

// room runs a tournament as a server would, with a clock that the test moves. Entrant n is the player "pn", named "Child n".
type room struct {
	*Tournament
	tb      testing.TB
	now     time.Time
	log     []Event
	matches int
}

func player(id int) string { return fmt.Sprint("p", id) }

func gather(tb testing.TB, request Request, children int) *room {
	tb.Helper()
	r := &room{Tournament: new(Tournament), tb: tb, now: morning}
	created, err := request.Create(teacher, 1, r.now)
	check.NoError(tb, err)
	r.append(created)
	for range children {
		r.arrive()
	}
	return r
}

func begin(tb testing.TB, request Request, children int) *room {
	tb.Helper()
	r := gather(tb, request, children)
	r.do(teacher, Action{Action: Start})
	return r
}

func football(format Format) Request { return Request{Game: "football", Format: format} }

// append stores an event as a store does, and then all that is due.
func (r *room) append(e Event) {
	r.tb.Helper()
	for due := true; due; e, due = r.Due(r.now, r.newID) {
		body, err := json.Marshal(e)
		check.NoError(r.tb, err)
		stored := Event{Player: e.Player, ActionID: e.ActionID}
		check.NoError(r.tb, json.Unmarshal(body, &stored))
		r.Tournament, err = r.Apply(stored)
		check.NoError(r.tb, err)
		if r.log = append(r.log, stored); len(r.log) > 3*maxActions {
			r.tb.Fatalf("events fall due without end: %s", body)
		}
	}
}

func (r *room) newID() string {
	r.matches++
	return fmt.Sprint("m", r.matches)
}

// try returns the code of a refusal, or "".
func (r *room) try(player string, a Action) string {
	r.tb.Helper()
	e, err := r.Decide([]string{player}, a, r.now)
	if refusal, refused := errors.AsType[*match.Refusal](err); refused {
		return refusal.Code
	}
	check.NoError(r.tb, err)
	r.append(e)
	return ""
}

func (r *room) expect(code, player string, a Action) {
	r.tb.Helper()
	if got := r.try(player, a); got != code {
		r.tb.Fatalf("%s asked for %+v: the refusal is %q, want %q", player, a, got, code)
	}
}

func (r *room) do(player string, a Action) {
	r.tb.Helper()
	r.expect("", player, a)
}

func (r *room) newcomer() (string, Action) {
	return player(r.lastID + 1), Action{Action: Join, Name: fmt.Sprint("Child ", r.lastID+1)}
}

func (r *room) arrive() {
	r.tb.Helper()
	r.do(r.newcomer())
}

func (r *room) wait(d time.Duration) {
	r.tb.Helper()
	r.now = r.now.Add(d)
	if e, due := r.Due(r.now, r.newID); due {
		r.append(e)
	}
}

func (r *room) waitForDeadline() {
	r.tb.Helper()
	deadline, running := r.Deadline()
	if !running {
		r.tb.Fatalf("nothing is to happen at the status %s", r.status)
	}
	r.wait(max(0, deadline.Sub(r.now)))
}

// report ends a match with each side's place and score. Place 0 is absent.
func (r *room) report(o Order, outcome func(side int) (place, score int)) {
	r.tb.Helper()
	report := Report{Match: o.Match, Places: map[string]int{}, Scores: map[string]int{}, Bell: o.Want == WantBell}
	for _, seat := range o.Seats {
		report.Places[seat.Seat], report.Scores[seat.Seat] = outcome(seat.Entrant.Side)
		if seat.Forfeit || report.Places[seat.Seat] == 0 {
			report.Places[seat.Seat], report.Absent = MaxEntrants, append(report.Absent, seat.Seat)
		}
	}
	if e, isNew := r.Report(report, r.now); isNew {
		r.append(e)
	}
}

func lowestWins(side int) (place, score int) { return side, 0 }

// playRound reports every open match, and sits out the break.
func (r *room) playRound(outcome func(side int) (place, score int)) {
	r.tb.Helper()
	for _, o := range r.Orders() {
		r.report(o, outcome)
	}
	if r.status == StatusBreak {
		r.waitForDeadline()
	}
}

func (r *room) playOut(outcome func(side int) (place, score int)) {
	r.tb.Helper()
	for range r.plan.Rounds {
		r.playRound(outcome)
	}
	check.Equal(r.tb, "the status", r.status, StatusOver)
}

// tableOf returns a side's table in the latest round, or nil.
func (r *room) tableOf(side int) *Table {
	if i := slices.IndexFunc(r.latest(), func(table *Table) bool { return slices.Contains(table.Sides, side) }); i >= 0 {
		return r.latest()[i]
	}
	return nil
}

func (r *room) orderOf(match string) Order {
	orders := r.Orders()
	return orders[slices.IndexFunc(orders, func(o Order) bool { return o.Match == match })]
}

func (r *room) you(player string) You { return r.You([]string{player}, r.now) }

// ranks are by side.
func ranks(standings []Standing) map[int]int {
	ranks := map[int]int{}
	for _, s := range standings {
		ranks[s.Side] = s.Rank
	}
	return ranks
}

func entered(table *Table, places ...int) Action {
	return Action{Action: Enter, Round: table.Round, Table: table.Number, Places: places}
}
