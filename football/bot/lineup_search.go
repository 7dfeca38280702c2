package bot

import (
	"slices"

	"github.com/playfield/playfield/football/internal/board"
)

const (
	kickOffsWeighed = 12
	defencesWeighed = 24
	climbSteps      = 400
)

// team chooses a line-up. Only the best level gives it thought.
func (t *thought) team(state board.State) board.Team {
	if !t.allOut {
		return t.soundTeam(state)
	}
	s := newSearcher(t.searching, t.pitch, t.nodes, nil)
	if state.Teams[state.Turn.Other()].Placed() {
		return t.defendingTeam(s, state)
	}
	return t.kickingTeam(s, state)
}

// kickingTeam draws forward line-ups, and takes the one that does best against
// a quickly found defence.
func (t *thought) kickingTeam(s *searcher, state board.State) board.Team {
	us := state.Turn
	best, most := t.soundTeam(state), -goalValue
	for i := 0; i < kickOffsWeighed && !s.spent; i++ {
		state.Teams[us] = t.forwardTeam(us)
		state.Teams[us.Other()] = t.complete(board.Team{}, us.Other(), defending)
		if _, value := t.climb(s, state); value > most && (!s.spent || i == 0) {
			best, most = state.Teams[us], value
		}
	}
	return best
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

// defendingTeam improves a sound line-up in several ways, and searches the
// kick-off against each.
func (t *thought) defendingTeam(s *searcher, state board.State) board.Team {
	us, kickOff := state.Turn, state.After(board.Turn{})
	kickOff.Teams[us] = t.soundTeam(state)
	sound := option{next: kickOff, clock: t.clock}
	var options []option
	for len(options) < defencesWeighed && s.nodes < s.limit/2 && !s.spent {
		climbed, value := t.climb(s, kickOff)
		options = append(options, option{next: climbed, clock: t.clock, value: -value, whim: t.random.IntN(t.searchWhim)})
	}
	slices.SortStableFunc(options, func(a, b option) int { return b.value - a.value })
	crew := hire(s, t.threads)
	defer crew.dismiss()
	crew.deepen(options, 2, t.horizon)

	options = append(options, sound)
	proofs := newProver(t.checking, t.pitch)
	for turns := min(2, t.clock.spell(kickOff.Turn)); turns > 0; turns-- {
		for _, o := range options {
			if !proofs.wins(o.next, turns) && (turns == 1 || t.checking.Err() == nil) {
				return o.next.Teams[us]
			}
		}
	}
	return kickOff.Teams[us]
}

// climb moves defenders at random, keeping each change that does the kicker no
// good. It returns the kick-off, and its value to the kicker.
func (t *thought) climb(s *searcher, kickOff board.State) (board.State, int) {
	side := kickOff.Turn.Other()
	places := [...][]board.Cell{slices.Collect(t.Area[side].All()), slices.Collect(t.Half[side].All())}
	evaluate := func(state board.State) int { return s.search(&node{State: state, clock: t.clock, ply: 1}) }
	least := evaluate(kickOff)
	for range climbSteps {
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
