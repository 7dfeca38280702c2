package footballcoach

import (
	"context"
	"math"

	"github.com/playfield/playfield/football"
)

const (
	// leadWeight makes a lead of one about 0.69, and of two 0.83.
	leadWeight = 0.8
	// kickerChance is the chance that the side that kicks off scores next.
	kickerChance = 0.73
	// kickOffWorth is in goals. It makes the advantage before a kick-off the mean of those after the next goal.
	kickOffWorth = 1 - 1/(2*kickerChance)
	// lastRoundWorth is a lead of one round, in goals, with one round left. With more left it is worth less.
	lastRoundWorth = 2
)

// Outlook gives home's advantage from 0 to 1. It lies between the advantages that
// the next goal would leave, so a goal never lowers its scorer's.
func Outlook(ctx context.Context, m football.Match) (float64, error) {
	return outlook(m, evaluate(ctx, m)), ctx.Err()
}

// outlook takes the evaluation for the side to move.
func outlook(m football.Match, e evaluation) float64 {
	if m.Over() || m.Position().NeedsLineUp() {
		return outlookAtStop(m)
	}
	// A round can hang on the turn in which a forced goal comes.
	wait := max(2*e.scoresIn-2, 2*e.concedesIn-1, 0)
	if m.Position().Turn() == football.Away {
		e = e.reversed()
	}
	return weighEndings(advanceRoundClock(m, wait), e)
}

// weighEndings gives home's mean advantage after the ways in which play can stop next.
func weighEndings(m football.Match, home evaluation) float64 {
	best, worst := outlooksAfterGoal(m)
	value := home.chance*best + (1-home.chance)*worst
	if goalless := home.goalless(m); goalless > 0 {
		value += goalless * (outlookAtStop(afterRoundClock(m)) - value)
	}
	return value
}

// outlooksAfterGoal gives home's advantage if it scores in this turn, and if it concedes.
func outlooksAfterGoal(m football.Match) (best, worst float64) {
	return outlookAtStop(afterGoal(m, football.Home)), outlookAtStop(afterGoal(m, football.Away))
}

// outlookAtStop gives home's advantage before a kick-off or after the end, whatever the line-ups.
func outlookAtStop(m football.Match) float64 {
	home, away := m.Score()
	lead := float64(home - away)
	switch round, _ := m.Round(); {
	case m.Over():
		return (1 + max(-1, min(lead, 1))) / 2
	case round.Second && round.Kicker == football.Home:
		return weighEndings(m, evaluation{chance: kickerChance})
	case round.Second:
		return weighEndings(m, evaluation{chance: 1 - kickerChance})
	case round.Number > 0:
		lead *= lastRoundWorth / math.Sqrt(float64(max(m.Options().Rounds-round.Number+1, 1)))
	case kicker(m.Position()) == football.Home:
		lead += kickOffWorth
	default:
		lead -= kickOffWorth
	}
	return 1 / (1 + math.Exp(-leadWeight*lead))
}

// kicker returns the side that will kick off, which lines up first.
func kicker(p football.Position) football.Side {
	if other := p.Turn().Other(); len(p.Pawns(other)) > 0 {
		return other
	}
	return p.Turn()
}
