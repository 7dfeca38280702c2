package bot

import (
	"context"
	"math"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/internal/board"
)

// These turn a search's value into the logarithm of the odds. They are fitted to matches at level 4.
const (
	valuePerOdds = 3000
	estimateOdds = 1.3 // the most without a forced goal
	kickOffOdds  = 1.0
)

// forcedOdds is for a goal in one, two, and three turns.
var forcedOdds = [...]float64{5, 2.1, 1.5}

// Advantage estimates the chance, from 0 to 1, that home scores the next goal,
// between players of about level 4. It considers the shot clock but not the score.
// It takes about a millisecond, and gives the same answer for the same match.
func Advantage(m football.Match) float64 {
	odds := moversOdds(m)
	if m.Position().Turn() == football.Away {
		odds = -odds
	}
	return 1 / (1 + math.Exp(-odds))
}

func moversOdds(m football.Match) float64 {
	const nodes = 4000
	p := pitchOf(m.Position().Pitch())
	n := node{State: p.state(m.Position()), clock: clockOf(m), alpha: -goalValue, beta: goalValue}
	switch {
	case m.Over():
		return 0
	case !n.Teams[n.Turn.Other()].Placed():
		return kickOffOdds
	case !n.Teams[n.Turn].Placed():
		return -kickOffOdds
	case p.canKick(&n.State):
		n.depth = 2
	}
	s := newSearcher(context.Background(), p, nodes, nil)
	defer s.release()
	s.limit = math.MaxInt // The depth bounds it.
	value := s.search(&n)
	if abs(value) >= decisive {
		laterTurns := (goalValue - 1 - abs(value)) / 2
		return math.Copysign(forcedOdds[min(laterTurns, len(forcedOdds)-1)], float64(value))
	}
	return max(-estimateOdds, min(float64(value)/valuePerOdds+restartOdds(n.clock, n.Turn), estimateOdds))
}

// restartOdds is what the mover gets from the chance that the shot clock runs out.
func restartOdds(c clock, mover board.Side) float64 {
	if !c.running {
		return 0
	}
	const whole = 16
	odds := kickOffOdds * float64(whole-scaleByTurnsLeft(whole, int(c.left))) / whole
	if c.attacker == mover {
		return -odds
	}
	return odds
}
