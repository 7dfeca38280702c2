package bot

import (
	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/internal/board"
)

// ample is more turns than any search looks ahead.
const ample = 64

// A clock follows the limits that can stop an attack: the shot clock and the
// match's turns. It knows nothing of the score, so no lead is ever sat on.
type clock struct {
	allowed  int16 // the turns of an attack
	left     int16 // those that the attacker has left
	turns    int16 // those that both sides have left in the match
	attacker board.Side
	running  bool
}

func clockOf(m football.Match) clock {
	c := clock{allowed: ample, turns: 2 * ample}
	if limit := m.Options().ShotClock; limit > 0 {
		c.allowed = int16(min(limit, ample))
	}
	if attacker, left, running := m.ShotClock(); running {
		c.attacker, c.left, c.running = board.Side(attacker), int16(min(left, ample)), true
	}
	if turns, limited := m.TurnsLeft(); limited {
		c.turns = int16(min(turns, 2*ample))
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

// spell returns how many turns the side to move has to score in.
func (c clock) spell(mover board.Side) int {
	if c.running && c.attacker == mover {
		return int(min(c.left, (c.turns+1)/2))
	}
	return int(min(c.allowed, (c.turns+1)/2))
}

// depth returns how many turns of both sides lead to the attacker's last but
// one, where a look without a search tells whether it scores.
func (c clock) depth(attacker board.Side) int { return 2 * (c.spell(attacker) - 2) }

// allowsAnother reports whether the mover is sure of one more turn after t.
func (c clock) allowsAnother(mover board.Side, t board.Turn) bool {
	c = c.after(mover, t)
	return !c.expired() && !c.after(mover.Other(), board.Turn{}).expired()
}
