package bot

import (
	"context"
	"math"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/internal/board"
)

// These turn a search's value into the logarithm of the odds, fitted to matches at level 3.
const (
	valuePerOdds = 1800
	kickOffOdds  = 0.5 // for the side that kicks off
	goalOdds     = 5.0 // for a goal in one
	delayOdds    = 0.8 // is lost for each turn of either side that a forced goal is further away
)

// Advantage estimates the chance, from 0 to 1, that home scores the next goal,
// between players of about level 3. It heeds the shot clock but not the score.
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
	s.limit = math.MaxInt // The depth bounds it.
	value := s.search(&n)
	if abs(value) >= decisive {
		delay := float64(goalValue - 1 - abs(value))
		return math.Copysign(goalOdds-delayOdds*delay, float64(value))
	}
	const estimateOdds = 1.6 // keeps an estimate below a forced goal
	return max(-estimateOdds, min(float64(value)/valuePerOdds+restartOdds(n.clock, n.Turn), estimateOdds))
}

// restartOdds is what the mover gets from the chance that the shot clock runs out.
func restartOdds(c clock, mover board.Side) float64 {
	if !c.running {
		return 0
	}
	const whole = 16
	odds := kickOffOdds * float64(whole-hurried(whole, int(c.left))) / whole
	if c.attacker == mover {
		return -odds
	}
	return odds
}
