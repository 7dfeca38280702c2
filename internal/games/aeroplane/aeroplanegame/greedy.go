package aeroplanegame

import (
	"math"
	"math/rand/v2"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games/aeroplane/spec"
)

// greedyFlight plays for the greatest lead after its own move, and breaks ties at random.
func greedyFlight(s game.State, roll int, chance *rand.Rand) (string, error) {
	if err := checkRoll(roll); err != nil {
		return "", err
	}
	position := s.(state).match.Position()
	var best []aeroplane.Move
	most := math.MinInt
	for _, move := range position.AppendMoves(nil, roll) {
		next, err := position.Play(move)
		if err != nil {
			return "", err
		}
		if lead := greedyLead(next, position.Turn()); lead > most {
			best, most = append(best[:0], move), lead
		} else if lead == most {
			best = append(best, move)
		}
	}
	return best[chance.IntN(len(best))].String(), nil
}

// greedyLead is the mean worth of the mover's side less that of its enemies,
// multiplied by the number of seats in each so that ties are exact.
func greedyLead(p aeroplane.Position, mover aeroplane.Seat) int {
	var ours, theirs struct{ worth, seats int }
	for _, seat := range p.Options().Seats() {
		side := &theirs
		if spec.SideOf(p, seat) == spec.SideOf(p, mover) {
			side = &ours
		}
		side.seats++
		for _, step := range p.Planes(seat) {
			side.worth += greedyWorth(step)
		}
	}
	return ours.worth*theirs.seats - theirs.worth*ours.seats
}

func greedyWorth(step aeroplane.Step) int {
	switch {
	case step == aeroplane.Base:
		return 0
	case step <= spec.LastRingStep:
		return 12 + int(step)
	case step < aeroplane.Finish:
		return 66
	}
	return 80
}
