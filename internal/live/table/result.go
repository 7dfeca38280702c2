package table

import (
	"slices"

	"github.com/playfield/playfield/internal/game"
)

// resultOf returns nil while the game goes on. A seat that has resigned cannot
// win, though its bot may come first.
func (m *match) resultOf(state game.State, reason string) *Result {
	winners, over := state.Winners()
	if !over {
		return nil
	}
	if len(winners) == 0 {
		return &Result{Winners: []string{}, Reason: reason}
	}
	return &Result{Winners: m.contenders(append([][]string{winners}, state.Sides()...), nil)[0], Reason: reason}
}

// contenders drops from sides the seats that have resigned or are leaving, and
// then the sides that are empty.
func (m *match) contenders(sides [][]string, leaving *seat) [][]string {
	var left [][]string
	for _, side := range sides {
		side = slices.DeleteFunc(slices.Clone(side), func(name string) bool {
			return m.seat(name).resigned || m.seat(name) == leaving
		})
		if len(side) > 0 {
			left = append(left, side)
		}
	}
	return left
}

// resign ends the match if one side or no person is left. Otherwise a bot plays on.
func (t *Table) resign(player string, a Action) (Event, error) {
	// Who has played cannot leave, and so may resign even while another's seat is open.
	if err := t.checkUnderWay(); err != nil && (t.result != nil || !t.hasPlayed(player)) {
		return Event{}, err
	}
	leaving, err := t.seatFor(player, a.Seat)
	if err != nil {
		return Event{}, err
	}
	state, err := t.rules()
	if err != nil {
		return Event{}, err
	}
	if slices.Contains(state.Placed(), leaving.name) {
		return Event{}, refuse(Invalid, "seat-finished", "%s has finished, and keeps its place", leaving.name)
	}
	e := Event{Type: Resigned, Seat: leaving.name}
	sides := t.contenders(state.Sides(), leaving)
	personLeft := slices.ContainsFunc(t.seats, func(s *seat) bool { return s != leaving && s.plays(s.holder) })
	if len(sides) == 1 || !personLeft {
		e.Result = &Result{Winners: t.bestOpponents(sides, state, leaving), Reason: byResignation}
		if !slices.ContainsFunc(e.Result.Winners, func(name string) bool { return t.seat(name).Kind != Open }) {
			e.Result = ending(byAbandonment).Result // Nobody loses to an empty seat.
		}
	}
	return e, nil
}

// bestOpponents is the best placed side left, unless that is the resigner's own
// team: resigning while ahead must not win the match for a partner.
func (m *match) bestOpponents(sides [][]string, state game.State, leaving *seat) []string {
	all := state.Sides()
	team := all[slices.IndexFunc(all, func(side []string) bool { return slices.Contains(side, leaving.name) })]
	for _, side := range sides {
		if !slices.Contains(team, side[0]) {
			return side
		}
	}
	return sides[0]
}

// checkDraw speaks for the bots, who agree unless they lead.
func (m *match) checkDraw() error {
	if err := m.checkUnderWay(); err != nil {
		return err
	}
	state, err := m.rules()
	if err != nil {
		return err
	}
	ahead := state.Ahead()
	if len(ahead) > 0 && !slices.ContainsFunc(ahead, func(name string) bool { return m.seat(name).Kind != Bot }) {
		return refuse(Invalid, "bot-declines", "a bot is ahead, and plays on")
	}
	return nil
}

func ending(reason string) Event {
	return Event{Type: Ended, Result: &Result{Winners: []string{}, Reason: reason}}
}
