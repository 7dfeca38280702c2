package match

import (
	"slices"
	"time"
)

// Pace says whether a match is played at one sitting. It is empty if the host did not say.
type Pace string

// The paces.
const (
	PaceNow  Pace = "now"
	PaceDays Pace = "days"
)

// Penalty is what a late turn costs.
type Penalty string

// The penalties.
const (
	BotPlaysTurn Penalty = "bot"
	SeatLoses    Penalty = "loss"
)

const (
	// usualTurnTime keeps a leader from sitting out an online match's clock. No log
	// holds it, so a change would reach the matches that are under way.
	usualTurnTime = time.Minute
	// linkGrace is how long after a clock's zero an action may arrive. It counts from the
	// server's own zero, so nothing that a client sends can stretch it.
	linkGrace = 2 * time.Second
)

// Policy is what a match allows its players. It follows from the set-up and from who sits where.
type Policy struct {
	Pace        Pace    `json:"pace,omitempty" enum:"now,days"`
	Rated       bool    `json:"rated,omitempty"`
	TurnSeconds int     `json:"turn_seconds,omitempty" doc:"The time for each turn."`
	Late        Penalty `json:"late,omitempty" enum:"bot,loss" doc:"What a late turn costs: a bot plays it, or the seat loses."`
	Hints       bool    `json:"hints"`
	TakeBacks   bool    `json:"take_backs"`
	StandIns    bool    `json:"stand_ins" doc:"A bot may come to play for somebody who is away."`
	Pauses      bool    `json:"pauses"`
	Draws       bool    `json:"draws" doc:"A draw may be agreed."`
	Abandoning  bool    `json:"abandoning" doc:"The match may be ended without a result."`

	grace time.Duration
	// oneSeatEach holds for the host too, and fixedSeats from the first roll or move.
	oneSeatEach, fixedSeats bool
	// guestsSeatBots is false where a host who is away for a minute has not gone.
	guestsSeatBots bool
	// teamsLoseTogether keeps a bot from playing on for somebody's partner.
	teamsLoseTogether bool
	// void is set while to resign or to be late ends the match without a result.
	void bool
}

// Policy returns what the match allows now.
func (m *Match) Policy() Policy {
	s, bots := &m.Setup, 0
	for _, seat := range m.Seats {
		if seat.IsBot() {
			bots++
		}
	}
	p := Policy{Pace: s.Pace, Rated: s.Rated, TurnSeconds: s.TurnSeconds, guestsSeatBots: s.Pace != PaceDays}
	if s.Rated {
		p.Late, p.grace, p.void = SeatLoses, linkGrace, !m.everybodyPlayed()
		p.Draws, p.Abandoning = bots == 0, p.void
		p.oneSeatEach, p.fixedSeats, p.teamsLoseTogether = true, true, true
		return p
	}
	if s.Tournament != nil {
		p.grace = linkGrace
		if s.TurnSeconds > 0 {
			p.Late = SeatLoses
		}
		return p
	}
	p.Hints = s.Help || len(m.Seats)-bots < 2
	p.TakeBacks, p.StandIns, p.Pauses, p.Draws, p.Abandoning = true, true, true, true, true
	if (s.TurnSeconds > 0 || s.Minutes > 0) && m.Seats.Online() {
		p.grace = linkGrace
		if s.TurnSeconds == 0 {
			p.TurnSeconds = int(usualTurnTime.Seconds())
		}
	}
	if p.TurnSeconds > 0 {
		p.Late = BotPlaysTurn
	}
	return p
}

func (p Policy) turnTime() time.Duration { return time.Duration(p.TurnSeconds) * time.Second }

// check refuses an action that the policy rules out.
func (p Policy) check(action Verb) error {
	var lacking string
	switch {
	case action == Hint && !p.Hints:
		return invalid("no-hints", "hints are not allowed in this match")
	case action == TakeBack && !p.TakeBacks:
		lacking = "take-backs"
	case action == HandOver && !p.StandIns:
		lacking = "stand-ins"
	case action == Pause && !p.Pauses:
		lacking = "pauses"
	case action == Draw && !p.Draws:
		lacking = "agreed draws if a bot plays"
	case action == Abandon && !p.Abandoning:
		lacking = "end without a result once everybody has moved"
	default:
		return nil
	}
	return invalid("rated-match", "a rated match has no %s", lacking)
}

func (m *Match) everybodyPlayed() bool {
	return !slices.ContainsFunc(m.Seats, func(s Seat) bool { return s.Kind != Bot && !s.played })
}
