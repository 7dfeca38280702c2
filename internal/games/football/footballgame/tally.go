package footballgame

import (
	"encoding/json"
	"fmt"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/game"
)

func tallyOf(m football.Match) Tally {
	counted := m.Tally()
	tally := Tally{Turns: counted.TurnsPlayed, AttackTurns: counted.AttackTurns, TimeUp: counted.TimeUp, Round: RoundOf(m)}
	if counted.AttackTurns > 0 {
		tally.Attacker = counted.Attacker.String()
	}
	if left, limited := m.TurnsLeft(); limited {
		tally.TurnsLeft = &left
	}
	if _, left, running := m.ShotClock(); running {
		tally.ShotClock = left
	}
	return tally
}

// RoundOf returns nil for a match that is not played for rounds.
func RoundOf(m football.Match) *Round {
	r, left := m.Round()
	if r.Number == 0 {
		return nil
	}
	round := &Round{Number: r.Number, Second: r.Second, Kicker: r.Kicker.String(), Turns: r.Turns, GoalTurns: r.GoalTurns}
	if r.GoalTurns > 0 {
		round.Scorer = r.Scorer.String()
	}
	if !m.Over() {
		// The kicker moves whenever an even number of turns has been played.
		round.Clock = new((left + 1 - r.Turns%2) / 2)
	}
	return round
}

func storedTally(standing game.Standing) (football.Tally, error) {
	var stored Tally
	if err := json.Unmarshal(standing.Tally, &stored); err != nil {
		return football.Tally{}, fmt.Errorf("tally: %w", err)
	}
	tally := football.Tally{
		Score:       [2]int{standing.Score[home], standing.Score[away]},
		TurnsPlayed: stored.Turns, Attacker: sideOf(stored.Attacker), AttackTurns: stored.AttackTurns, TimeUp: stored.TimeUp,
	}
	if r := stored.Round; r != nil {
		tally.Round = football.Round{
			// A match that is arranged with a score starts after the rounds that were won.
			Number: max(r.Number, standing.Score[home]+standing.Score[away]+1),
			Second: r.Second, Kicker: sideOf(r.Kicker), Turns: r.Turns, GoalTurns: r.GoalTurns, Scorer: sideOf(r.Scorer),
		}
	}
	return tally, nil
}

// sideOf reads a side that is left out as home, the zero Side.
func sideOf(seat string) football.Side {
	if seat == away {
		return football.Away
	}
	return football.Home
}

// roundResult gives a [Detail]'s Round and ByTime for the move between two matches.
func roundResult(before, after football.Match, outcome football.Outcome) (taker string, byTime bool) {
	was, is := before.Tally(), after.Tally()
	byTime = was.Round.GoalTurns > 0 && outcome.Goal && outcome.Scorer != was.Round.Scorer
	switch {
	case is.Round.Number == was.Round.Number:
		return "", false
	case is.Score[football.Home] > was.Score[football.Home]:
		return home, byTime
	case is.Score[football.Away] > was.Score[football.Away]:
		return away, byTime
	}
	return "level", byTime
}
