package tournament

import (
	"slices"
	"time"
)

// Deadline is when time alone next makes an event due.
func (t *Tournament) Deadline() (time.Time, bool) {
	return t.until, !t.paused() && (t.status == StatusPlaying || t.status == StatusBreak || t.unentered() != nil)
}

// unentered returns a table on cardboard that has no result after the bell, or nil. A knockout needs a winner, and so waits for it.
func (t *Tournament) unentered() *Table {
	i := slices.IndexFunc(t.latest(), func(table *Table) bool { return table.Result == nil && table.Match == "" })
	if i < 0 || t.status != StatusBell || t.plan.Format == Knockout {
		return nil
	}
	return t.latest()[i]
}

// Downtime returns the event that gives back a time in which no server ran, or false if no clock was running.
func (t *Tournament) Downtime(d time.Duration, now time.Time) (Event, bool) {
	_, running := t.Deadline()
	return t.stamp(Event{Type: Delayed, Seconds: int((d + time.Second - 1) / time.Second)}, now), running && d > 0
}

// Due returns the next event that needs nobody's action, if there is one. NewID names a match.
func (t *Tournament) Due(now time.Time, newID func() string) (Event, bool) {
	e := t.due(now, newID)
	return t.stamp(e, now), e.Type != ""
}

func (t *Tournament) due(now time.Time, newID func() string) Event {
	switch {
	case !t.underWay():
		return Event{}
	case t.status == StatusBreak:
		return t.dueInBreak(now, newID)
	}
	if table, found := t.reseating(now); found {
		return Event{Type: Reseated, Tables: []Table{t.lay(table, t.history(len(t.rounds)-1), newID)}}
	}
	waiting := where(t.latest(), func(table *Table) bool { return table.Result == nil })
	for _, table := range waiting {
		if result := t.walkover(table.Sides); result != nil && table.Match == "" {
			return Event{Type: Decided, Round: table.Round, Table: table.Number, Result: result}
		}
	}
	switch unentered := t.unentered(); {
	case t.paused():
	case len(waiting) == 0 && len(t.rounds) >= t.plan.Rounds:
		return Event{Type: Finished}
	case len(waiting) == 0:
		return Event{Type: Rested}
	case t.status == StatusPlaying && !now.Before(t.until):
		return Event{Type: Rang}
	case unentered != nil && !now.Before(t.until):
		return Event{Type: Decided, Round: unentered.Round, Table: unentered.Number, Result: t.drawAmong(unentered.Sides, FromMissing)}
	}
	return Event{}
}

func (t *Tournament) dueInBreak(now time.Time, newID func() string) Event {
	if gone := t.absentee(); gone != nil {
		return Event{Type: Exited, ID: gone.ID, Exit: ExitAbsent}
	}
	switch {
	case t.paused() || now.Before(t.until):
		return Event{}
	case len(where(t.draw, t.present)) < 2 && t.plan.Format != Knockout:
		return Event{Type: Finished}
	}
	return Event{Type: Paired, Tables: t.nextRound(newID)}
}

// absentee returns somebody who has missed two rounds of a Swiss in a row, and would keep one more opponent waiting.
func (t *Tournament) absentee() *Entrant {
	n := len(t.rounds)
	if t.plan.Format != Swiss || n < 2 {
		return nil
	}
	missed := map[int]int{}
	for _, table := range slices.Concat(t.rounds[n-2:]...) {
		for i, side := range table.Sides {
			if table.Result != nil && table.Result.Places[i] == 0 {
				missed[side]++
			}
		}
	}
	for _, e := range t.entrants {
		if missed[e.Side] == 2 && takesPart(e) && max(e.returned, e.since) <= n-2 {
			return e
		}
	}
	return nil
}

// reseating returns a table of the running round that is to have other sides: a bye that a late arrival takes,
// or one to which a corrected result sends somebody else.
func (t *Tournament) reseating(now time.Time) (Table, bool) {
	if t.status != StatusPlaying {
		return Table{}, false
	}
	// A knockout admits a late arrival only to a bye, and so must give it to them.
	if late, byes := t.unseated(), t.freeByes(); len(late) > 0 && len(byes) > 0 && (t.plan.Format == Knockout || t.early(now)) {
		return Table{Round: byes[0].Round, Number: byes[0].Number, Sides: []int{byes[0].Sides[0], late[0]}}, true
	}
	if t.plan.Format == Knockout && len(t.rounds) > 1 {
		for i, wanted := range t.bracketRound(len(t.rounds)) {
			if !slices.Equal(slices.Sorted(slices.Values(wanted.Sides)), slices.Sorted(slices.Values(t.latest()[i].Sides))) {
				return wanted, true
			}
		}
	}
	return Table{}, false
}

// freeByes lists the latest round's byes that a late arrival may take.
func (t *Tournament) freeByes() []*Table {
	if t.plan.Format == Knockout && len(t.rounds) > 1 {
		return nil
	}
	return where(t.latest(), func(table *Table) bool { return len(table.Sides) == 1 && t.present(table.Sides[0]) })
}

// unseated lists the sides that take part and have no table in the latest round.
func (t *Tournament) unseated() []int {
	seated := map[int]bool{}
	for _, table := range t.latest() {
		for _, side := range table.Sides {
			seated[side] = true
		}
	}
	return where(t.draw, func(side int) bool { return !seated[side] && t.present(side) })
}
