package football

const (
	defaultRoundClock = 10
	// extraRounds bounds the tie-break, so that every match ends.
	extraRounds = 2
)

// A Round is the state of a match played by [Options.Rounds], and otherwise zero.
//
// In a round each side kicks off once. A kick-off ends with a goal for either
// side, or when its clock runs out. More goals take the round and, at one each,
// the quicker goal. The sides open the rounds by turns. If they are level after
// the last one, up to two more are played, until one is won.
type Round struct {
	Number int  // from 1
	Second bool // the round's first kick-off is over
	Kicker Side // the side whose kick-off this is
	Turns  int  // of both sides, in this kick-off

	// GoalTurns is the Turns that the first kick-off took if it ended with a goal, and otherwise 0.
	GoalTurns int
	Scorer    Side // of that goal
}

// Round returns the round in play, and how many turns both sides have left
// together in its kick-off. Both are zero without [Options.Rounds].
func (m Match) Round() (round Round, turnsLeft int) {
	if m.options.Rounds == 0 {
		return Round{}, 0
	}
	return m.round, m.round.turnLimit(m.options) - m.round.Turns
}

// firstRound starts a round at any position. One that is in play counts as the mover's kick-off.
func firstRound(p Position) Round {
	if p.NeedsLineUp() && !p.kicksOff() {
		return Round{Number: 1, Kicker: p.Turn().Other()}
	}
	return Round{Number: 1, Kicker: p.Turn()}
}

// turnLimit ends a kick-off with the kicker's last turn. After a goal it is
// that goal's time, since a slower goal could not change who takes the round.
func (r Round) turnLimit(o Options) int {
	if r.GoalTurns > 0 {
		return r.GoalTurns
	}
	return 2*o.RoundClock - 1
}

func (r Round) possible(o Options, roundsWon int) bool {
	if o.Rounds == 0 {
		return r == Round{}
	}
	return r.Number > roundsWon && r.Number <= o.Rounds+extraRounds+1 && max(r.Kicker, r.Scorer) <= Away &&
		r.Turns >= 0 && r.Turns < r.turnLimit(o) &&
		(r.GoalTurns == 0 || r.Second && r.GoalTurns > 0 && r.GoalTurns < 2*o.RoundClock)
}

// winner returns who takes the round, given how its second kick-off ended.
func (r Round) winner(last Outcome) (winner Side, ok bool) {
	switch {
	case !last.Goal:
		return r.Scorer, r.GoalTurns > 0
	case r.Turns == r.GoalTurns && last.Scorer != r.Scorer:
		return Home, false
	}
	return last.Scorer, true
}

// afterRoundTurn counts a turn, and goes on to the next kick-off if it has ended this one.
func (m Match) afterRoundTurn(outcome Outcome) (Match, Outcome) {
	m.round.Turns++
	r := m.round
	if !outcome.Goal && !outcome.ShotClock && r.Turns < r.turnLimit(m.options) {
		return m, outcome
	}
	outcome.ShotClock = !outcome.Goal
	if r.Second {
		if winner, ok := r.winner(outcome); ok {
			m.score[winner]++
		}
		m.round = Round{Number: r.Number + 1, Kicker: r.Kicker}
	} else {
		m.round = Round{Number: r.Number, Second: true, Kicker: r.Kicker.Other()}
		if outcome.Goal {
			m.round.GoalTurns, m.round.Scorer = r.Turns, outcome.Scorer
		}
	}
	m.position, m.attack = emptyPitch(m.position.pitch, m.round.Kicker), attack{}
	return m, outcome
}

// roundsDecided reports whether a lead is more than the rounds left, or the tie-break is spent.
func (m Match) roundsDecided(lead int) bool {
	left := m.options.Rounds - (m.round.Number - 1)
	return lead > max(left, 0) || left == -extraRounds
}
