package bot

import (
	"slices"

	"github.com/playfield/playfield/football/internal/board"
)

const (
	kickOffsWeighed = 32
	defencesWeighed = 24
	maxDefences     = 8 * defencesWeighed
	climbSteps      = 400
)

// team chooses a line-up.
func (t *thought) team(state board.State) board.Team {
	defends := state.Teams[state.Turn.Other()].Placed()
	var search func(*searcher, board.State) board.Team
	switch {
	case defends && t.horizon > 0:
		search = t.defendingTeam
	case t.allOut:
		search = t.kickingTeam
	default:
		return t.soundTeam(state)
	}
	s := newSearcher(t.searching, t.pitch, t.nodes, nil)
	defer s.release()
	return search(s, state)
}

// kickingTeam draws forward line-ups and holds a knock-out: in each round it
// looks for another defence against each, and drops the half that do worst.
func (t *thought) kickingTeam(s *searcher, state board.State) board.Team {
	us := state.Turn
	state.Teams[us.Other()] = t.complete(board.Team{}, us.Other(), defending)
	options := make([]option, max(min(s.limit/(2*climbSteps), kickOffsWeighed), 1))
	for i := range options {
		state.Teams[us] = t.forwardTeam(us)
		options[i] = option{next: state, value: goalValue}
	}
	for ; len(options) > 1 && !s.spent; options = options[:len(options)/2] {
		for i := range options {
			_, value := t.climb(s, options[i].next)
			options[i].value = min(options[i].value, value)
		}
		slices.SortStableFunc(options, byValue)
	}
	return options[0].next.Teams[us]
}

// forwardTeam draws a kicking side's line-up with its pawns near the halfway line.
func (t *thought) forwardTeam(side board.Side) board.Team {
	f := attacking
	for pawn := range f {
		f[pawn].across = 2*t.random.Float64() - 1
		if pawn != board.Keeper {
			f[pawn].back = 0.2 * t.random.Float64()
		}
	}
	return t.complete(board.Team{board.None, t.Centre}, side, f)
}

// defendingTeam searches the kick-off against several line-ups, and against
// more for as long as all are found to concede.
func (t *thought) defendingTeam(s *searcher, state board.State) board.Team {
	us, kickOff := state.Turn, state.After(board.Turn{})
	kickOff.Teams[us] = t.soundTeam(state)
	crew := hire(s, t.threads)
	defer crew.dismiss()
	var options []option
	for len(options) == 0 || options[0].value <= -decisive && !crew.spent() && len(options) < maxDefences {
		batch := t.climbs(s, kickOff)
		crew.deepen(batch, 2, t.horizon, t.clock.depth(kickOff.Turn))
		// The best batch goes first.
		if len(options) == 0 || batch[0].value > options[0].value && !crew.spent() {
			batch, options = options, batch
		}
		options = append(options, batch...)
	}

	options = append(options, option{next: kickOff})
	proofs := newProver(t.checking, t.pitch)
	defer proofs.release()
	for turns := min(2, t.clock.spell(kickOff.Turn)); turns > 0; turns-- {
		for _, o := range options {
			if !proofs.mayWin(o.next, turns) {
				return o.next.Teams[us]
			}
		}
	}
	return kickOff.Teams[us]
}

// climbs improves a line-up in several ways, with up to half the nodes that are left.
func (t *thought) climbs(s *searcher, kickOff board.State) []option {
	var options []option
	for limit := (s.nodes + s.limit) / 2; len(options) == 0 || len(options) < defencesWeighed && s.nodes < limit && !s.spent; {
		climbed, value := t.climb(s, kickOff)
		options = append(options, option{next: climbed, clock: t.clock, value: -value, whim: t.random.IntN(t.searchWhim)})
	}
	slices.SortStableFunc(options, byValue)
	return options
}

// climb moves defenders at random, keeping each change that does the kicker no
// good. It returns the kick-off, and its value to the kicker.
func (t *thought) climb(s *searcher, kickOff board.State) (board.State, int) {
	side := kickOff.Turn.Other()
	places := [...][]board.Cell{slices.Collect(t.Area[side].All()), slices.Collect(t.Half[side].All())}
	evaluate := func(state board.State) int { return s.search(&node{State: state, clock: t.clock, ply: 1}) }
	least := evaluate(kickOff)
	for step := 0; step < climbSteps && !s.spent; step++ {
		pawn, changed := t.random.IntN(board.TeamSize), kickOff
		team, free := &changed.Teams[side], places[min(pawn, 1)]
		if to := free[t.random.IntN(len(free))]; !team.Has(to) {
			team.Move(team[pawn], to)
			if value := evaluate(changed); value <= least && !s.spent {
				kickOff, least = changed, value
			}
		}
	}
	return kickOff, least
}
