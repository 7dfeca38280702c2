package aeroplanecoach

import (
	"cmp"
	"math"
	"slices"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/game/coach"
)

// difference is one way in which a good move beats a worse one, with a reason for
// each move. Its weight, roughly in steps, only decides which difference is reported.
type difference struct {
	weight        float64
	praise, fault coach.Reason
}

// mainDifference returns the difference of greatest weight between two moves.
func mainDifference(p aeroplane.Position, goodMove, badMove aeroplane.Move, isRace bool) difference {
	good, bad := factsOf(p, goodMove), factsOf(p, badMove)
	all := []difference{{1, reasonOf(bestChances), reasonOf(weakerPosition)}, captureDifference(good, bad), safetyDifference(p, good, bad), chaseDifference(good, bad)}
	for _, d := range []struct {
		holds         bool
		weight        float64
		praise, fault string
	}{
		{isRace, 7, race, slowerRace},
		{bad.Crashed && !good.Crashed, worth(badMove.From()), avoidCrash, crashed},
		{goodMove.To() == aeroplane.Finish && badMove.To() != aeroplane.Finish, 8, finish, missedFinish},
		{good.entersColumn() && !bad.entersColumn(), 5, reachColumn, missedColumn},
		{good.travels(aeroplane.Takeoff) && !bad.travels(aeroplane.Takeoff), 6, takeOff, missedTakeOff},
		{good.travels(aeroplane.Flight) && !good.Crashed && !bad.travels(aeroplane.Flight), 12, shortcut, missedShortcut},
		{good.travels(aeroplane.Jump) && !good.Crashed && !bad.travels(aeroplane.Jump), 4, jump, missedJump},
		{good.formsSquadron() && !bad.formsSquadron(), 4.5, squadron, missedSquadron},
		{bad.travels(aeroplane.Back) && !good.travels(aeroplane.Back), 3.5, useRoll, wastedRoll},
	} {
		if d.holds {
			all = append(all, difference{d.weight, reasonOf(d.praise), reasonOf(d.fault)})
		}
	}
	return slices.MaxFunc(all, func(a, b difference) int { return cmp.Compare(a.weight, b.weight) })
}

func captureDifference(good, bad facts) difference {
	if good.capturedWorth() <= bad.capturedWorth() {
		return difference{}
	}
	victim := values{"seat": good.captured[len(good.captured)-1].Seat.String()}
	d := difference{good.capturedWorth() - bad.capturedWorth(), coach.Reason{Code: capture, Values: victim}, coach.Reason{Code: missedCapture, Values: victim}}
	if good.Crashed {
		d.praise.Code = crash
	}
	if len(bad.captured) > 0 {
		d.fault = reasonOf(smallerCapture)
	}
	return d
}

func safetyDifference(p aeroplane.Position, good, bad facts) difference {
	if good.risk() >= bad.risk() {
		return difference{}
	}
	d := difference{weight: bad.risk() - good.risk(), praise: reasonOf(staySafe)}
	before, after := percent(chanceOn(Danger(p, good.Seat), good.move.From())), percent(chanceOn(good.threats, good.move.To()))
	if before >= after+10 && !good.Crashed && !good.Perched {
		d.praise = coach.Reason{Code: escape, Values: values{"before": before, "after": after}}
	}

	added := func(t Threat) float64 { return worth(t.Step) * (t.Chance - chanceOn(good.threats, t.Step)) }
	worst := slices.MaxFunc(bad.threats, func(a, b Threat) int { return cmp.Compare(added(a), added(b)) })
	switch pursuers, distance := bad.pursuers(worst.Step); len(pursuers) {
	case 0:
		d.fault = coach.Reason{Code: withinReach, Values: values{"percent": percent(worst.Chance)}}
	case 1:
		d.fault = coach.Reason{Code: aheadOfEnemy, Values: values{"count": distance, "seat": pursuers[0].Seat.String()}}
	default:
		d.fault = coach.Reason{Code: aheadOfEnemies, Values: values{"count": distance, "enemies": len(pursuers)}}
	}
	return d
}

func chaseDifference(good, bad facts) difference {
	target, chases := good.bestTarget()
	if _, also := bad.bestTarget(); !chases || also {
		return difference{}
	}
	victim := values{"seat": target.Seat.String()}
	return difference{worth(target.Step) / 12, coach.Reason{Code: chase, Values: victim}, coach.Reason{Code: missedChase, Values: victim}}
}

func percent(chance float64) int { return int(math.Round(100 * chance)) }
