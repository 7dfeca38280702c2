package bot

import (
	"math"

	"github.com/playfield/playfield/aeroplane"
)

// judge rates the moves of one position for the seat whose turn it is.
type judge struct {
	position     aeroplane.Position
	ours, theirs side
	seesDanger   bool
}

func newJudge(p aeroplane.Position, seesDanger bool) judge {
	j := judge{position: p, seesDanger: seesDanger}
	for _, s := range p.Options().Seats() {
		// Partners sit opposite, two seats apart.
		if s == p.Turn() || p.Options().Teams() && s%2 == p.Turn()%2 {
			j.ours = append(j.ours, s)
		} else {
			j.theirs = append(j.theirs, s)
		}
	}
	return j
}

func (j judge) rate(m aeroplane.Move) float64 { return j.value(after(j.position, m)) }

// value is our lead in worth, less what we expect to lose before our next turn.
func (j judge) value(p aeroplane.Position) float64 {
	if _, perched := p.Perched(); perched && j.seesDanger {
		return j.valueOfPerch(p)
	}
	return j.ours.worth(p) - j.theirs.worth(p) - j.risk(p)
}

// valueOfPerch averages over the roll that must follow, since the plane will
// not be there when the enemies move. Each further perch is further along the
// ring, so the recursion ends.
func (j judge) valueOfPerch(p aeroplane.Position) float64 {
	var buf [maxMoves]aeroplane.Move
	total := 0.0
	for roll := 1; roll <= dieFaces; roll++ {
		best := math.Inf(-1)
		for _, m := range p.AppendMoves(buf[:0], roll) {
			best = max(best, j.value(after(p, m)))
		}
		total += best
	}
	return total / dieFaces
}

// risk is the worth that we expect to lose if each enemy rolls once and does
// us the most harm it can. Asking the rules for the enemies' moves makes it
// right for jumps, flights, squadrons and every option.
func (j judge) risk(p aeroplane.Position) float64 {
	if !j.seesDanger {
		return 0
	}
	var buf [maxMoves]aeroplane.Move
	worth, total := j.ours.worth(p), 0.0
	for _, enemy := range j.theirs {
		theirTurn, ok := p.WithTurn(enemy)
		if !ok {
			continue
		}
		for roll := 1; roll <= dieFaces; roll++ {
			worst := 0.0
			for _, m := range theirTurn.AppendMoves(buf[:0], roll) {
				worst = max(worst, worth-j.ours.worth(after(theirTurn, m)))
			}
			total += worst
		}
	}
	return total / dieFaces
}

// after plays a move that p itself has listed.
func after(p aeroplane.Position, m aeroplane.Move) aeroplane.Position {
	next, err := p.Play(m)
	if err != nil {
		panic("bot: the rules refuse a move that they listed: " + err.Error())
	}
	return next
}
