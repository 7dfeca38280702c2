// Package footballcoach explains football: who has the advantage, what to play, and what
// was wrong with a move. What it says of goals is proved; the rest is the bots'
// estimate. It counts nodes and never time, so its answers can be repeated.
package footballcoach

import (
	"context"
	"math"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
	"github.com/playfield/playfield/internal/games/football/tactics"
)

const (
	// proofTurns is how far ahead every position is solved. One more would cost a second a move.
	proofTurns = 2
	// turnDiscount is subtracted from a forced goal's chance for each turn before it.
	turnDiscount = 0.02
	// estimateMargin keeps an estimate further from 0 and 1 than any proof.
	estimateMargin = 0.1
	// goalRate is the chance that a turn brings a goal, where none is forced.
	goalRate = 0.07
)

// An evaluation is what one side can expect of the next goal.
type evaluation struct {
	// chance is that of the side's scoring it.
	chance float64
	// scoresIn and concedesIn count the scorer's turns from now, if the goal is forced.
	scoresIn, concedesIn int
	// unproved is set if every defence that was tried failed, but there were too many to try all.
	unproved bool
}

func forced(turns int) evaluation {
	return evaluation{chance: 1 - turnDiscount*float64(turns), scoresIn: turns}
}

func (e evaluation) reversed() evaluation {
	return evaluation{1 - e.chance, e.concedesIn, e.scoresIn, e.unproved}
}

// goalless is the chance that the round clock runs out before any goal.
func (e evaluation) goalless(m football.Match) float64 {
	_, left := m.Round()
	if left == 0 || e.scoresIn > 0 || e.concedesIn > 0 {
		return 0
	}
	return math.Pow(1-goalRate, float64(left))
}

// evaluate gives the evaluation for the side to move.
func evaluate(ctx context.Context, m football.Match) evaluation {
	position := m.Position()
	mover := position.Turn()
	if m.Over() {
		return evaluation{chance: 0.5}
	}
	if turns, _ := tactics.Quickest(ctx, position, horizon(m, mover)); turns > 0 {
		return forced(turns)
	}
	for turns := 1; turns <= horizon(m, mover.Other()); turns++ {
		if _, found, exhaustive := tactics.Escape(ctx, position, turns); exhaustive {
			return forced(turns).reversed()
		} else if !found {
			return evaluation{chance: estimateMargin, unproved: true}
		}
	}
	estimate := evaluation{chance: min(max(bot.Advantage(m), estimateMargin), 1-estimateMargin)}
	if mover == football.Away {
		return estimate.reversed()
	}
	return estimate
}

// horizon is how many turns a proof for a side may take. The solver knows
// nothing of the limit on turns or the clocks, which could come first.
func horizon(m football.Match, side football.Side) int {
	if m.Position().NeedsLineUp() {
		return 0
	}
	turns, waits := proofTurns, 0
	if side != m.Position().Turn() {
		waits = 1
	}
	if left, limited := m.TurnsLeft(); limited {
		turns = min(turns, (left+1-waits)/2)
	}
	if _, left := m.Round(); left > 0 {
		turns = min(turns, (left+1-waits)/2)
	}
	if clock := m.Options().ShotClock; clock > 0 {
		attacker, left, running := m.ShotClock()
		if !running {
			attacker, left = m.Position().Turn(), clock
		}
		if attacker != side {
			left -= waits
		}
		turns = min(turns, left)
	}
	return turns
}
