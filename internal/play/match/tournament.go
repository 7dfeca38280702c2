package match

import (
	"cmp"
	"slices"
	"time"

	"github.com/playfield/playfield/internal/game"
)

// Tournament says where a match stands in the tournament that has made it.
type Tournament struct {
	ID          string `json:"id"`
	Name        string `json:"name,omitempty"`
	Round       int    `json:"round"`
	Table       int    `json:"table"`
	WaitSeconds int    `json:"wait_seconds,omitempty" doc:"How long the match waits for its people. It is also each seat's reserve for late turns."`
}

func (t *Tournament) wait() time.Duration { return time.Duration(t.WaitSeconds) * time.Second }

// Orders are what a tournament wants of one of its matches now.
type Orders struct {
	Entrants map[string]Entrant
	Paused   bool
	// Bell has the match decided as it stands.
	Bell bool
	// Closed ends it with the Places that were entered by hand, or with no result if there are none.
	Closed bool
	Places map[string]int
}

// Entrant is whom a tournament puts in a seat.
type Entrant struct {
	Sitter
	// Player is empty for a built-in bot.
	Player string
	// Left is set if they have left the tournament.
	Left bool
}

// CreateFor returns the first events of a tournament's match. It has no host, and the request's players are not read.
func (r Request) CreateFor(t Tournament, entrants map[string]Entrant, lot func(n int) int, now time.Time) ([]Event, error) {
	turnSeconds := r.TurnSeconds
	r.Players, r.TurnSeconds = map[string]string{}, 0
	for seat := range entrants {
		r.Players[seat] = string(Open)
	}
	created, err := r.Create("", lot, now)
	if err != nil {
		return nil, err
	}
	setup, events := created.Setup, []Event{created}
	setup.Tournament, setup.TurnSeconds, setup.Gather = &t, turnSeconds, t.WaitSeconds > 0
	for _, seat := range setup.Seats {
		events = withEvent(events, entrants[seat].seated(seat))
	}
	return events, nil
}

func (e Entrant) seated(seat string) Event {
	return Event{Type: Seated, Seat: seat, Sitter: &e.Sitter, Player: e.Player}
}

// Obey returns the next event that brings the match in line with its tournament's orders.
func (r Referee) Obey(o Orders) (e Event, due bool, err error) {
	if r.Result != nil {
		return Event{}, false, nil
	}
	state, err := r.State()
	if err != nil {
		return Event{}, false, err
	}
	if seat := r.staller(state); o.Bell && seat != "" {
		return r.stamp(r.timeOut(state, seat)), true, nil
	}
	e, due = r.obey(o, state)
	return r.stamp(e), due, nil
}

func (m *Match) obey(o Orders, state game.State) (Event, bool) {
	if o.Closed {
		return m.closing(o.Places), true
	}
	for _, s := range m.Seats {
		switch entrant := o.Entrants[s.ID]; {
		case s.Resigned, slices.Contains(state.Placed(), s.ID):
		case entrant.Left, o.Bell && s.awaited():
			return absence(s.ID), true
		case entrant.Sitter != s.Sitter, entrant.Player != s.Holder:
			return entrant.seated(s.ID), true
		}
	}
	if e, due := m.walkover(state); due {
		return e, true
	}
	switch {
	case o.Bell:
		return m.bell(state), true
	case o.Paused:
		return Event{Type: Paused}, m.pause == nil
	}
	return Event{Type: Resumed}, m.pause != nil
}

// closing puts a seat without a place last.
func (m *Match) closing(entered map[string]int) Event {
	if !slices.ContainsFunc(m.Seats, func(s Seat) bool { return entered[s.ID] > 0 }) {
		return endWithoutWinner(ByAbandonment)
	}
	places := map[string]int{}
	for _, s := range m.Seats {
		places[s.ID] = cmp.Or(max(0, entered[s.ID]), len(m.Seats)+1)
	}
	places = withoutGaps(places)
	return Event{Type: Ended, Places: places, Result: &Result{Winners: soleWinners(m.sides(), places), Reason: ByEntry}}
}

// awaited reports whether a seat's person has yet to come to a tournament's match.
func (s Seat) awaited() bool { return s.active() && !s.Outside && !s.arrived }

func absence(seat string) Event { return Event{Type: Resigned, Seat: seat, Auto: AutoAbsence} }

// dueInTournament notes who has come, rules out who has not in time, and then starts or ends the match.
// Arrivals are events, so that a restart forgets none.
func (r Referee) dueInTournament() (Event, bool, error) {
	awaited := r.Seats.names(Seat.awaited)
	for _, seat := range awaited {
		if r.present(r.Seats.Named(seat).Holder) {
			return Event{Type: Arrived, Seat: seat}, true, nil
		}
	}
	if r.gathering && len(awaited) > 0 && !r.Deadline().IsZero() && r.UntilDeadline() <= 0 {
		return absence(awaited[0]), true, nil
	}
	if slices.ContainsFunc(r.Seats, func(s Seat) bool { return s.Absent }) {
		state, err := r.State()
		if err != nil {
			return Event{}, true, err
		}
		if e, due := r.walkover(state); due {
			return e, true, nil
		}
	}
	return Event{Type: Started}, r.gathering && len(awaited) == 0, nil
}

// arrivalHold is the Hold of a tournament's match, which has none in a pause.
func (r Referee) arrivalHold() *Hold {
	awaited := r.Seats.names(Seat.awaited)
	if !r.gathering || len(awaited) == 0 || r.Deadline().IsZero() {
		return nil
	}
	return &Hold{awaited, r.Now.Add(r.UntilDeadline()).UTC().Round(time.Second)}
}

// walkover ends a match in which absences have left one side or none.
func (m *Match) walkover(state game.State) (Event, bool) {
	e, sides := endWithoutWinner(ByAbsence), m.contenders(state.Sides())
	if len(sides) == 1 {
		e.Result.Winners = sides[0]
	}
	return e, len(sides) <= 1
}

// bell gives the match to the side that leads alone.
func (m *Match) bell(state game.State) Event {
	winners := soleWinners(m.contenders(state.Sides()), m.placesByMerit(state, nil))
	return Event{Type: Ended, Result: &Result{Winners: winners, Reason: ByBell}}
}

// soleWinners returns the side in first place, or none if that is shared.
func soleWinners(sides [][]string, places map[string]int) []string {
	first := slices.DeleteFunc(sides, func(side []string) bool { return places[side[0]] != 1 })
	if len(first) != 1 {
		return []string{}
	}
	return first[0]
}

// placesByMerit puts the winners first, and then the sides by the game's own measure. Partners share a place,
// and those who are out share the last, so the places follow from a record too.
func (m *Match) placesByMerit(state game.State, winners []string) map[string]int {
	// ranks are by seat, and lower is better.
	ranks := map[string]int{}
	for _, side := range state.Sides() {
		rank := -state.Merit(side)
		if len(m.contenders([][]string{side})) == 0 {
			rank = 1
		} else if slices.Contains(side, cmp.Or(winners...)) {
			rank = -game.MaxMerit - 1
		}
		for _, seat := range side {
			ranks[seat] = rank
		}
	}
	return withoutGaps(ranks)
}

// reserve is what a seat may still take beyond its turns' time.
func (m *Match) reserve(s *Seat) time.Duration {
	if m.Setup.Tournament == nil {
		return 0
	}
	return max(0, m.Setup.Tournament.wait()-s.overtime)
}

// overtimeOf is what a move has taken of its seat's reserve.
func (m *Match) overtimeOf(e *Event) time.Duration {
	if m.Setup.Tournament == nil || e.Type != Moved {
		return 0
	}
	return max(0, m.times.turn+time.Duration(e.SpentMS)*time.Millisecond-time.Duration(m.Setup.TurnSeconds)*time.Second)
}
