package football

import "errors"

// A Match is a position with the score and the limits. It comes from [NewMatch]
// or [MatchFrom]; the zero Match is not usable. It keeps no history: to take a
// move back, keep the earlier value.
type Match struct {
	options  Options
	position Position
	score    [2]int
	played   int // turns, without line-ups
	attack   attack
	round    Round
	timeUp   bool
}

// NewMatch starts a match on the empty pitch. It refuses options that are out
// of range, and [CoinToss]: the caller tosses the coin.
func NewMatch(o Options) (Match, error) {
	if o.First == CoinToss {
		return Match{}, errors.New("option first: toss the coin before the match starts")
	}
	o = o.withDefaults()
	return MatchFrom(o, emptyPitch(o.Pitch, Side(o.First)))
}

// MatchFrom starts a match at a position, with no goals and no turns played.
// The position decides who moves, and the pitch if the options have none. It
// refuses options that are out of range or have another pitch.
func MatchFrom(o Options, p Position) (Match, error) {
	if p.pitch == nil {
		return Match{}, errors.New("no position is given")
	}
	if o.Pitch != nil && o.Pitch != p.pitch && o.Pitch.draw() != p.pitch.draw() {
		return Match{}, errors.New("option pitch: the position is on another pitch")
	}
	if err := o.check(); err != nil {
		return Match{}, err
	}
	o.Pitch = p.pitch
	m := Match{options: o.withDefaults(), position: p}
	if o.Rounds > 0 {
		m.round = firstRound(p)
	}
	return m, nil
}

// Play returns the match after a move. After a goal, or when a clock
// of turns runs out, its position is the empty pitch. An illegal move, or any move once
// the match is over, gives m itself and a [*RuleError].
func (m Match) Play(move Move) (Match, Outcome, error) {
	if m.Over() {
		return m, Outcome{}, matchOver.at(Field{})
	}
	mover := m.position.Turn()
	next, outcome, err := m.position.Play(move)
	if err != nil {
		return m, Outcome{}, err
	}
	m.position = next
	if move.lineUp {
		return m, outcome, nil
	}
	m.played++
	m.attack = m.attack.after(mover, move)
	outcome.ShotClock = !outcome.Goal && m.options.ShotClock > 0 && m.attack.turns == m.options.ShotClock
	switch {
	case m.options.Rounds > 0:
		m, outcome = m.afterRoundTurn(outcome)
	case outcome.Goal:
		m.score[outcome.Scorer]++
		m.attack = attack{}
	case outcome.ShotClock:
		m.position, m.attack = emptyPitch(next.pitch, mover.Other()), attack{}
	}
	return m, outcome, nil
}

// TimeUp returns the match ended at its present score. The caller keeps the
// clock for [Options.Minutes], stopping it during line-ups, and calls TimeUp
// when it runs out.
func (m Match) TimeUp() Match {
	m.timeUp = true
	return m
}

// Position returns the present position.
func (m Match) Position() Position { return m.position }

// Options returns the options, with their defaults filled in.
func (m Match) Options() Options { return m.options }

// Score returns each side's goals or, with [Options.Rounds], the rounds that it has won.
func (m Match) Score() (home, away int) { return m.score[Home], m.score[Away] }

// TurnsPlayed counts the turns of both sides so far, without line-ups.
func (m Match) TurnsPlayed() int { return m.played }

// TurnsLeft returns how many turns both sides have left together, and whether
// [Options.Turns] limits them at all.
func (m Match) TurnsLeft() (turns int, limited bool) {
	if m.options.Turns == 0 {
		return 0, false
	}
	return 2*m.options.Turns - m.played, true
}

// Over reports whether the match has reached one of its limits.
func (m Match) Over() bool {
	if left, limited := m.TurnsLeft(); m.timeUp || limited && left == 0 {
		return true
	}
	home, away := m.Score()
	most, fewest := max(home, away), min(home, away)
	if m.options.Rounds > 0 {
		return m.roundsDecided(most - fewest)
	}
	return m.options.Goals > 0 && most >= m.options.Goals && most-fewest >= m.options.Margin
}

// Winner returns the side that has won. There is none while the match goes on,
// nor after a draw; [Match.Over] tells the two apart.
func (m Match) Winner() (winner Side, ok bool) {
	switch home, away := m.Score(); {
	case !m.Over() || home == away:
		return Home, false
	case home > away:
		return Home, true
	}
	return Away, true
}
