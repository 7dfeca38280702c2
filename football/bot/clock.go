package bot

import (
	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/internal/board"
)

// maxClockTurns is more turns than any search looks ahead.
const maxClockTurns = 64

// A clock follows the limits that can stop an attack: the shot clock, the round clock
// and the match's turns. It ignores the score, so a bot that leads still attacks.
type clock struct {
	allowed  int16 // the turns of an attack
	left     int16 // those that the attacker has left
	turns    int16 // those that both sides have left in the match, or in a round's kick-off
	attacker board.Side
	running  bool
}

func clockOf(m football.Match) clock {
	c := clock{allowed: maxClockTurns, turns: 2 * maxClockTurns}
	if limit := m.Options().ShotClock; limit > 0 {
		c.allowed = int16(min(limit, maxClockTurns))
	}
	if attacker, left, running := m.ShotClock(); running {
		c.attacker, c.left, c.running = board.Side(attacker), int16(min(left, maxClockTurns)), true
	}
	if turns, limited := m.TurnsLeft(); limited {
		c.turns = int16(min(turns, 2*maxClockTurns))
	}
	if _, turns := m.Round(); turns > 0 {
		c.turns = min(c.turns, int16(min(turns, 2*maxClockTurns)))
	}
	return c
}

func (c clock) after(mover board.Side, t board.Turn) clock {
	c.turns--
	switch {
	case c.running && c.attacker == mover:
		c.left--
	case t.Kick != board.None:
		c.attacker, c.left, c.running = mover, c.allowed-1, true
	}
	return c
}

func (c clock) expired() bool { return c.turns <= 0 || c.running && c.left <= 0 }

// turnsToScore returns how many turns the side to move has to score in.
func (c clock) turnsToScore(mover board.Side) int {
	if c.running && c.attacker == mover {
		return int(min(c.left, (c.turns+1)/2))
	}
	return int(min(c.allowed, (c.turns+1)/2))
}

// depth returns the deepest useful search, in turns of both sides. It ends at the
// attacker's last turn but one, where the static evaluation finds any goal.
func (c clock) depth(attacker board.Side) int { return 2 * (c.turnsToScore(attacker) - 2) }

// allowsAnother reports whether the mover is sure of one more turn after t.
func (c clock) allowsAnother(mover board.Side, t board.Turn) bool {
	c = c.after(mover, t)
	return !c.expired() && !c.after(mover.Other(), board.Turn{}).expired()
}
