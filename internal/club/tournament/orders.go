package tournament

import (
	"slices"
	"time"

	"github.com/playfield/playfield/internal/play/match"
)

// Want is what a match should be doing.
type Want int

// The wants.
const (
	WantPlay Want = iota
	WantPause
	// WantBell has the match decided as it stands, by its game's rule.
	WantBell
	// WantClose ends a match whose result will not count. If it does not exist, it need not be made.
	WantClose
)

// Order is how a match should be. The runner makes it so, as often as it likes, until it has reported the match.
type Order struct {
	Match        string
	Round, Table int
	Want         Want
	// Options says who starts, too.
	Game, Options string
	Seats         []OrderSeat
	// TurnSeconds is the time for a turn, and ShowUpSeconds the wait for somebody who has not come.
	// Over days both are 0: only the bell ends a match.
	TurnSeconds, ShowUpSeconds int
	// Places is, with WantClose, the result that the organiser entered, if any. 0 is for an absent seat.
	Places map[string]int
}

// OrderSeat is who should sit in a seat.
type OrderSeat struct {
	Seat string
	// Entrant has the name and picture, and a built-in bot's level.
	Entrant Entrant
	// Player is empty for a built-in bot. It changes when the entrant moves to another device.
	Player string
	// Forfeit is set once the side has left.
	Forfeit bool
}

// Report is how a match ended, by seat. That of a match that was closed needs only Match.
type Report struct {
	Match string
	// Places are as in match.Facts. A seat without one has lost, as one that did not show up.
	Places map[string]int
	Scores map[string]int
	// Absent lists the seats that never showed up.
	Absent []string
	// Bell is set if the match was decided as it stood.
	Bell bool
}

const turnSeconds, showUpSeconds = 60, 120

// Orders has one for each match that has not been reported.
func (t *Tournament) Orders() (orders []Order) {
	devices := t.sharedDevices()
	for _, open := range t.open {
		orders = append(orders, t.order(open, devices))
	}
	return orders
}

func (t *Tournament) order(table *Table, sharedDevices map[int]bool) Order {
	o := Order{Match: table.Match, Round: table.Round, Table: table.Number, Game: t.Request.Game}
	current := t.table(table.Round, table.Number)
	switch {
	case current.Match != table.Match, current.Result != nil, t.status == StatusOver:
		o.Want = WantClose
	case t.status == StatusBell:
		o.Want = WantBell
	case t.paused():
		o.Want = WantPause
	}
	if current.Match == table.Match && current.Result != nil {
		o.Places = map[string]int{}
	}
	shared := false
	for i, side := range table.Sides {
		for j, seat := range t.seats(i, len(table.Sides)) {
			holder := t.holder(side, table.Round, j)
			o.Seats = append(o.Seats, OrderSeat{Seat: seat, Entrant: *holder, Player: t.playerOf(holder), Forfeit: !takesPart(holder)})
			shared = shared || sharedDevices[holder.Device]
			if o.Places != nil {
				o.Places[seat] = current.Result.Places[i]
			}
		}
	}
	o.Options = t.Request.spell(t.plan.Options, o.Seats[0].Seat)
	if t.Request.Pace != match.PaceDays {
		o.TurnSeconds, o.ShowUpSeconds = turnSeconds, min(showUpSeconds, t.plan.RoundSeconds/2)
		if shared {
			o.TurnSeconds *= 2
		}
	}
	return o
}

// sharedDevices has those at which two or more entrants still play.
func (t *Tournament) sharedDevices() map[int]bool {
	seen, shared := map[int]bool{}, map[int]bool{}
	for _, e := range t.entrants {
		if e.Device != 0 && takesPart(e) {
			shared[e.Device], seen[e.Device] = seen[e.Device], true
		}
	}
	return shared
}

// Report returns the event for a match's end, or false if the log has it already.
func (t *Tournament) Report(r Report, now time.Time) (Event, bool) {
	i := slices.IndexFunc(t.open, func(table *Table) bool { return table.Match == r.Match })
	if i < 0 {
		return Event{}, false
	}
	table := t.open[i]
	if t.order(table, nil).Want == WantClose {
		return t.stamp(Event{Type: Closed, Match: r.Match}, now), true
	}
	result := Result{Places: make([]int, len(table.Sides)), Scores: make([]int, len(table.Sides)), Source: FromMatch}
	if r.Bell {
		result.Source = FromBell
	}
	for i := range table.Sides {
		for _, seat := range t.seats(i, len(table.Sides)) {
			result.Scores[i] += r.Scores[seat]
			if place := r.Places[seat]; place > 0 && !slices.Contains(r.Absent, seat) && (result.Places[i] == 0 || place < result.Places[i]) {
				result.Places[i] = place
			}
		}
	}
	result.Places = closeRanks(result.Places)
	return t.stamp(Event{Type: Decided, Round: table.Round, Table: table.Number, Result: &result, Match: r.Match}, now), true
}
